//! What a schema cannot say: rules that span columns, rows and tables.

mod effects;
mod enemies;
mod goods;
mod map;
mod progress;
mod waves;
mod weapons;
mod wording;

use sheetbake_types::{Finding, Message, Row, Table, message};

use super::{Content, UiKey};
use crate::required_rows::{missing_choices, one_settings_row};

/// Every fault that the game's own checks find. The tables may lack rows and hold dangling references.
pub fn check(content: &Content) -> Vec<Finding> {
    let mut findings = Vec::new();
    findings.extend(one_settings_row(content.settings, "player_size"));
    findings.extend(missing_choices(content.rarities));
    findings.extend(missing_choices(content.stats));
    findings.extend(missing_choices(content.phrases));
    findings.extend(missing_choices(content.trigger_phrases));
    findings.extend(missing_choices(content.action_phrases));
    findings.extend(missing_choices(content.goal_phrases));
    findings.extend(weapons::check(content));
    findings.extend(effects::check(content));
    findings.extend(goods::check(content));
    findings.extend(enemies::check(content));
    findings.extend(waves::check(content));
    findings.extend(map::check(content));
    findings.extend(progress::check(content));
    findings.extend(wording::check(content));
    findings.extend(crate::texts::check::<UiKey>(content.texts));
    findings
}

/// A row's first fault: its column, and what is wrong.
type Verdict = Result<(), (&'static str, Message)>;

fn each_row<T: Row>(table: Table<T>, judge: impl Fn(&T) -> Verdict) -> Vec<Finding> {
    let faults = table.iter().enumerate().filter_map(|(row, it)| Some((row, judge(it).err()?)));
    faults.map(|(row, (column, message))| Finding::in_cell::<T>(row, column, message)).collect()
}

fn require(holds: bool, column: &'static str, message: Message) -> Verdict {
    if holds { Ok(()) } else { Err((column, message)) }
}

/// A cell that a choice in the same row depends on.
fn needed(holds: bool, column: &'static str, choice: impl crate::Choice) -> Verdict {
    let (key, label) = (choice.key(), choice.label());
    require(holds, column, message!("{key} needs a value here", "「{label}」必須填寫這一格"))
}

fn not_empty<T: Row>(table: Table<T>) -> Vec<Finding> {
    let fault = message!("the game needs at least one row here", "這張表至少要有一列");
    Vec::from_iter(table.is_empty().then(|| Finding::in_table::<T>(fault)))
}
