//! Checks that judge a table one row at a time.

use sheetbake_types::{Finding, Message, Row, Table};

use super::Column;
use crate::Choice;

/// A row's first fault: its column, and what is wrong.
pub type Verdict = Result<(), (Column, Message)>;

pub fn each_row<T: Row>(table: Table<T>, judge: impl Fn(&T) -> Verdict) -> Vec<Finding> {
    let faults = table.iter().enumerate().filter_map(|(row, it)| Some((row, judge(it).err()?)));
    faults.map(|(row, (column, message))| column.finding::<T>(row, message)).collect()
}

/// Fails at a column unless the condition holds: `require!(row.from < end, row.from, "en", "zh")`.
/// The column may also be given as a [`Column`], and the fault as a `Message`.
#[macro_export]
macro_rules! require {
    ($holds:expr, $row:ident.$field:ident, $($fault:tt)+) => {
        $crate::require!($holds, $crate::column_of!($row.$field), $($fault)+)
    };
    ($holds:expr, $column:expr, $en:literal, $zh:literal $(,)?) => {
        $crate::require!($holds, $column, sheetbake_types::message!($en, $zh))
    };
    ($holds:expr, $column:expr, $fault:expr $(,)?) => {
        match $holds {
            true => $crate::checks::Verdict::Ok(()),
            false => Err(($column, $fault)),
        }
    };
}

/// A cell that a choice in the same row depends on.
pub fn needed(holds: bool, column: Column, choice: impl Choice) -> Verdict {
    let (key, label) = (choice.key(), choice.label());
    require!(holds, column, "{key} needs a value here", "「{label}」必須填寫這一格")
}
