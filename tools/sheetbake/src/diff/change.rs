//! What a comparison finds.

use serde::Serialize;
use serde_json::Value;
use sheetbake_model::workbook::CellAddress;

/// Of one table, or of one sheet that is no table.
pub(crate) struct Changes {
    pub name: String,
    /// In the sheet's order.
    pub(super) entries: Vec<Entry>,
}

/// A row of a table, or a cell that is in no such row.
pub(super) struct Entry {
    pub kind: EntryKind,
    pub status: Status,
    /// A row's key, or `#` and its position if it has none. A cell's address.
    pub key: String,
    /// A row's `name`, or the label at the left of a cell.
    pub name: Option<String>,
    /// It is the one row that vertical settings make, and a reader needs no name for it.
    pub is_alone: bool,
    pub cells: Vec<CellChange>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum EntryKind {
    Row,
    Cell,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Added,
    Removed,
    Changed,
    /// One version has the row, and the other may have it among those that cannot be read.
    Unknown,
}

pub(super) struct CellChange {
    pub kind: CellKind,
    /// The name in the schema of its column or part, or else its header or its letters.
    pub column: String,
    /// The column as a reader knows it. Empty where the entry's key says it all.
    pub label: String,
    /// Where the cell now is, or last was.
    pub address: Option<CellAddress>,
    /// The sheet of that address, if the table has several.
    pub sheet: Option<String>,
    pub old: Option<Contents>,
    pub new: Option<Contents>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum CellKind {
    /// In one of a table's columns.
    Value,
    /// Any other cell.
    Note,
    /// The comment that hangs on a cell.
    Comment,
    /// No cell, but the sheet that a row has moved out of and the one that it has moved into.
    Sheet,
}

pub(super) struct Contents {
    /// As its column's type, or else its text.
    pub value: Value,
    /// As the designer wrote it.
    pub text: String,
}

impl Contents {
    pub fn of_text(text: &str) -> Self {
        Self { value: text.into(), text: text.to_owned() }
    }
}
