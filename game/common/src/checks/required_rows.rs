//! Checks for tables whose rows the game counts on.

use sheetbake_types::{Finding, Row, Table, message};

use super::Column;
use crate::Choice;

/// A second row is pointed at by its cell in `first_column`.
pub fn one_settings_row<T: Row>(settings: Table<T>, first_column: Column) -> Option<Finding> {
    let rows = settings.len();
    let message = message!(
        "the settings need exactly one row, and have {rows}",
        "設定必須剛好有一列，現在有 {rows} 列",
    );
    match rows {
        0 => Some(Finding::in_table::<T>(message)),
        1 => None,
        _ => Some(first_column.finding::<T>(1, message)),
    }
}

/// A table that is keyed by a choice has a row for each.
pub fn missing_choices<T: Row<Key: Choice>>(table: Table<T>) -> impl Iterator<Item = Finding> {
    T::Key::ALL.iter().filter(move |&choice| table.find(choice).is_none()).map(|choice| {
        let (key, label) = (choice.key(), choice.label());
        Finding::in_table::<T>(message!(
            "there is no row for {key} ({label})",
            "缺少「{label}」這一列"
        ))
        .with_help(message!("add a row with the id {key}", "請新增一列，並在第一欄選「{label}」"))
    })
}

pub fn not_empty<T: Row>(table: Table<T>) -> Vec<Finding> {
    let fault = message!("the game needs at least one row here", "這張表至少要有一列");
    Vec::from_iter(table.is_empty().then(|| Finding::in_table::<T>(fault)))
}
