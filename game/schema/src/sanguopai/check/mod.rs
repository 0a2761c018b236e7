//! What a schema cannot say: rules that span columns, rows and tables.

mod chronicle;
mod generals;
mod grammar;
mod progress;
mod reach;
mod skill;

use sheetbake_types::{Finding, Row, Table, message};

use self::reach::Reach;
use super::{Content, Settings};
use crate::Choice;

/// Every fault that the game's own checks find. The tables may lack rows and hold dangling references.
pub fn check(content: &Content) -> Vec<Finding> {
    let mut findings = Vec::new();
    findings.extend(one_settings_row(content));
    findings.extend(missing_choices(content.rarities));
    findings.extend(missing_choices(content.factions));
    findings.extend(missing_choices(content.temperaments));
    let reach = &Reach::of(content);
    findings.extend(skill::check(content.generals, reach));
    findings.extend(skill::check(content.bonds, reach));
    findings.extend(skill::check(content.schemes, reach));
    findings.extend(skill::check(content.relics, reach));
    findings.extend(skill::check(content.boss_rules, reach));
    findings.extend(skill::check(content.tier_rules, reach));
    findings.extend(generals::check(content));
    findings.extend(progress::check(content, reach));
    findings.extend(chronicle::check(content));
    findings.extend(missing_choices(content.phrases));
    findings.extend(missing_choices(content.trigger_phrases));
    findings.extend(missing_choices(content.target_phrases));
    findings.extend(missing_choices(content.stat_phrases));
    findings.extend(super::describe::check(content));
    findings.extend(super::ui_text::check(&content.texts));
    findings
}

fn one_settings_row(content: &Content) -> Option<Finding> {
    let rows = content.settings.len();
    let message = message!(
        "the settings need exactly one row, and have {rows}",
        "設定必須剛好有一列，現在有 {rows} 列",
    );
    match rows {
        0 => Some(Finding::in_table::<Settings>(message)),
        1 => None,
        _ => Some(Finding::in_cell::<Settings>(1, "hands", message)),
    }
}

fn missing_choices<T: Row<Key: Choice>>(table: Table<T>) -> impl Iterator<Item = Finding> {
    T::Key::ALL.iter().filter(move |&choice| table.find(choice).is_none()).map(|choice| {
        let (key, label) = (choice.key(), choice.label());
        Finding::in_table::<T>(message!(
            "there is no row for {key} ({label})",
            "缺少「{label}」這一列"
        ))
        .with_help(message!("add a row with the id {key}", "請新增一列，並在第一欄選「{label}」"))
    })
}
