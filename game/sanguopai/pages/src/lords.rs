//! 主公數值表: the ways to start a run.

use sanguopai_schema::describe::lord_lines;

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("主公數值表", "Lords"),
    english_file: "lords.md",
    workbook: Some("lords.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "每局開始時選一位主公，他的牌堆與規則整局有效。排在最前面的是預設的主公。",
        "A run starts with one lord, whose deck and rules last all of it. The first is the usual start.",
    ));
    let lords = content.lords_in_order();
    table!(page, &lords, |lord| {
        let mut lines = lord_lines(content, lord, page.lang).into_iter().map(|line| escape(&line));
        Text("頭像", "Portrait") => pictures::portrait(page, *lord),
        Text("主公", "Lord") => page.name_and_id(lord.name, lord.id),
        Text("牌堆", "Deck") => page.list(lines.next()),
        Text("規則", "Rules") => page.list(lines),
        Text("解鎖成就", "Unlocked by") => unlocked_by(page, content, *lord),
    });
    page.histories(LIVES, lords.iter().map(|lord| (lord.name, lord.history)));
}
