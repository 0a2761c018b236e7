//! Checks that judge a table one row at a time.

use sheetbake_types::{Finding, Message, Row, Table, message};

use crate::Choice;

/// A row's first fault: its column, and what is wrong.
pub type Verdict = Result<(), (&'static str, Message)>;

pub fn each_row<T: Row>(table: Table<T>, judge: impl Fn(&T) -> Verdict) -> Vec<Finding> {
    let faults = table.iter().enumerate().filter_map(|(row, it)| Some((row, judge(it).err()?)));
    faults.map(|(row, (column, message))| Finding::in_cell::<T>(row, column, message)).collect()
}

pub fn require(holds: bool, column: &'static str, message: Message) -> Verdict {
    if holds { Ok(()) } else { Err((column, message)) }
}

/// A cell that a choice in the same row depends on.
pub fn needed(holds: bool, column: &'static str, choice: impl Choice) -> Verdict {
    let (key, label) = (choice.key(), choice.label());
    require(holds, column, message!("{key} needs a value here", "「{label}」必須填寫這一格"))
}
