//! 技能搭配表: what a skill's columns may hold together, from the rules that check them.

use game_common::Choice;
use sanguopai_schema::{
    Effect, Stat, Target,
    grammar::{self, Per},
};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("技能搭配表", "What combines in a skill"),
    english_file: "skills.md",
    workbook: None,
    write,
};

fn write(page: &mut Page, _: &Content) {
    page.say((
        "每張表的技能，以及技能的每一項追加效果，都照這一頁搭配；錦囊的觸發時機固定是「使用錦囊時」。\
         標了 † 的只有武將能用。「這張牌」與「敵將持有時」只有銘文能用；「離去」只有武將與寶物能用；錦囊沒有標記。\
         每個選項的意思見[欄位說明](欄位說明.md#選項trigger)，\
         條件的寫法見[設計師指南](../../設計師指南.md#條件的寫法)。",
        "This holds for the skills of every table, and for each of their further effects. A scheme's \
         trigger is always `scheme_used`. What is marked † is for generals only. `this_card` and \
         `enemy_holds` are for inscriptions, `leave` is for generals and relics, and a scheme has no counter. The \
         [column reference](columns.md#choices-trigger) explains each choice, and the guide has the \
         [notation of conditions](../../designing.md#write-a-condition).",
    ));
    effects(page);
    stats(page);
}

fn effects(page: &mut Page) {
    let uses = |&effect: &Effect| {
        let rules = |&it: &_| (grammar::triggers(effect, it), grammar::value(effect, it));
        grouped(grammar::targets(effect), rules).into_iter().map(move |group| (effect, group))
    };
    let target = |page: &Page, target: Option<Target>| match target {
        Some(target) => marked(page, target, grammar::target_needs_a_slot(target)),
        None => page.pick(("（留空）", "(blank)")).into(),
    };
    page.section(page.pick(("效果、對象與觸發時機", "Effects, targets and triggers")));
    table!(page, Effect::ALL.iter().flat_map(uses), |(effect, ((triggers, value), targets))| {
        let (english, chinese) = value.in_words();
        Text("效果", "Effect") => typed(page, effect),
        Text("對象", "Target") => series(page, targets.iter().map(|&it| target(page, it))),
        Text("觸發時機", "Trigger") => choices(page, &triggers),
        Text("數值", "Value") => escape(page.pick((chinese, english))),
        Text("每單位", "Per") => page.pick(per(effect)).into(),
    });
}

fn per(effect: Effect) -> Words<'static> {
    match grammar::per(effect) {
        Per::Required => ("必填", "required"),
        Per::Optional => ("可填", "optional"),
        Per::Unused => ("空白", "blank"),
    }
}

fn stats(page: &mut Page) {
    page.section(page.pick(("條件與「每單位」能用的項目", "Stats, for conditions and per")));
    let groups = grouped(Stat::ALL.iter().copied(), |&stat| grammar::triggers_that_know(stat));
    table!(page, groups, |(triggers, stats)| {
        let stats = stats.iter().map(|&it| marked(page, it, grammar::stat_needs_a_slot(it)));
        Text("項目", "Stat") => series(page, stats),
        Text("觸發時機", "Trigger") => choices(page, &triggers),
    });
}

fn marked(page: &Page, choice: impl Choice, is_for_generals: bool) -> String {
    typed(page, choice) + if is_for_generals { "†" } else { "" }
}

fn series(page: &Page, items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(page.pick(("、", ", ")))
}
