//! 效果搭配表: what an effect's columns may hold together, from what the checks know of each choice.

use game_common::Choice;
use survivors_schema::{Action, Trigger};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("效果搭配表", "What combines in an effect"),
    english_file: "effects.md",
    workbook: None,
    write,
};

fn write(page: &mut Page, _: &Content) {
    page.say((
        "角色、升級卡、遺物與進化的效果都照這一頁搭配。每個選項的意思見[欄位說明](欄位說明.md)。",
        "This holds for characters, cards, relics and evolutions. The [column reference](columns.md) explains \
         each choice.",
    ));
    table!(page, grouped(Trigger::ALL.iter().copied(), |it| it.is_moment()), |(is_moment, all)| {
        let takes = match is_moment {
            true => (
                "任何動作，或填了持續秒數的屬性變化。可再填機率、間隔與次數。",
                "Any action, or changes with a duration. It may have a chance, an interval and a limit.",
            ),
            false => ("只能是屬性變化，在這段期間有效。", "Changes only, which hold meanwhile."),
        };
        Text("時機", "Trigger") => choices(page, &all),
        Text("可搭配", "Takes") => page.pick(takes).into(),
    });
    let needs =
        |action: &Action| (action.counts_points(), action.needs_radius(), action.makes_several());
    table!(page, grouped(Action::ALL.iter().copied(), needs), |((is_whole, has_radius, has_count), all)| {
        let amount = match is_whole {
            true => ("大於 0 的整數", "a whole number above 0"),
            false => ("大於 0 的數字", "a number above 0"),
        };
        let radius = if has_radius { ("必填", "required") } else { ("不必填", "not needed") };
        Text("動作", "Action") => choices(page, &all),
        Text("動作數值", "Amount") => page.pick(amount).into(),
        Text("動作範圍", "Radius") => page.pick(radius).into(),
        Text("動作個數", "Count") =>
            page.pick(if has_count { ("可填", "optional") } else { ("留空", "blank") }).into(),
    });
}
