//! What could not be merged, and how a workbook shows it.

use std::path::Path;

use sheetbake_edit::{EditError, Position, Value, Workbook};
use sheetbake_types::{Message, message};

/// How the text of a cell that marks a conflict starts.
pub const MARK: &str = "<<<<<<< ";

/// Something that a person must settle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conflict {
    /// The sheet. Empty if the conflict concerns the whole workbook.
    pub sheet: String,
    /// The cell that is marked. Without one, a marked row under a table tells of the conflict.
    pub cell: Option<Position>,
    /// The row, the column and what each side did.
    pub message: Message,
}

impl Conflict {
    pub(crate) fn in_sheet(sheet: &str, message: Message) -> Self {
        Self { sheet: sheet.to_owned(), cell: None, message }
    }
}

/// Whose version the guest is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Ours,
    Theirs,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Ours { Self::Theirs } else { Self::Ours }
    }

    /// In English and in Chinese.
    pub fn names(self) -> (&'static str, &'static str) {
        if self == Self::Ours { ("our side", "我方") } else { ("their side", "對方") }
    }

    pub fn not_carried(self, what: &Message) -> Message {
        let ((en, zh), what_en, what_zh) = (self.names(), what.en(), what.zh());
        message!(
            "a change on {en} could not be carried over: {what_en}",
            "{zh}的變更無法併入：{what_zh}"
        )
    }
}

/// The sheet, position and text of each cell that still marks a conflict.
pub fn marked_cells(path: &Path) -> Result<Vec<(String, Position, String)>, EditError> {
    let (workbook, mut marked) = (Workbook::open(path)?, Vec::new());
    for sheet in workbook.sheet_names() {
        marked.extend(workbook.cells(&sheet)?.into_iter().filter_map(|(at, it)| match it.value {
            Value::Text(text) if text.starts_with(MARK) => Some((sheet.clone(), at, text)),
            _ => None,
        }));
    }
    Ok(marked)
}
