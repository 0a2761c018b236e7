//! The marks that a merge leaves in a workbook, which stop every build until they are settled.

use std::{collections::HashSet, ops::ControlFlow};

use sheetbake_types::{Message, message};

use crate::{
    Code, Diagnostic, Place,
    cell::Cell,
    formats::{Book, guarded},
    value::trim,
};

/// How the text of a cell that marks a conflict starts.
pub const CONFLICT_MARK: &str = "<<<<<<<";

/// The error for a conflict, with how to settle it.
///
/// ```
/// use sheetbake_import::{CONFLICT_MARK, Place, unsettled_conflict};
/// use sheetbake_types::message;
///
/// let both = message!("both sides changed the price", "雙方都修改了價格");
/// let error = unsettled_conflict(both, Place::file("shop.xlsx".as_ref()));
/// assert!(error.help.unwrap().en().contains(CONFLICT_MARK));
/// ```
pub fn unsettled_conflict(message: Message, place: Place) -> Diagnostic {
    Diagnostic::error(Code::MergeConflict, message, place).with_help(message!(
        "find {CONFLICT_MARK} in the workbook: give a marked cell its right value, or act on a marked row and delete it",
        "請在活頁簿中尋找 {CONFLICT_MARK}：在標記的儲存格填入正確的值，或處理標記的資料列所說的事再刪除該列"
    ))
}

/// The text of a cell that marks a conflict. A longer run of `<` is a designer's arrow.
pub(crate) fn mark_in<'a>(cell: &'a Cell) -> Option<&'a str> {
    let Cell::Text(text) = cell else { return None };
    // Every cell of every table comes here, so most are turned away by one byte.
    let text = text.trim_ascii_start();
    (!text.strip_prefix(CONFLICT_MARK)?.starts_with('<')).then(|| trim(text))
}

/// An error for each mark in a sheet, as far as the sheet can be read.
pub(crate) fn marks(book: &dyn Book, sheet: usize, place: &Place) -> Vec<Diagnostic> {
    let mut marks = Vec::new();
    if !book.may_hold_conflict_mark(sheet) {
        return marks;
    }
    // Damage is reported only of a sheet that holds a table, and by that table's reader.
    let _ = guarded(|| {
        book.cells(sheet, &mut |address, cell, _| {
            marks.extend(mark_in(&cell).map(|text| {
                let text = text.escape_debug().to_string().replace("\\\"", "\"");
                let message =
                    message!("a merge conflict is not settled: {text}", "合併衝突尚未解決：{text}");
                unsettled_conflict(message, place.at(address))
            }));
            ControlFlow::Continue(())
        })
    });
    marks
}

/// Puts the marks first, and drops the faults that they have caused in their rows.
pub(crate) fn put_marks_first(diagnostics: &mut Vec<Diagnostic>) {
    let marks: Vec<_> = diagnostics.extract_if(.., |it| it.code == Code::MergeConflict).collect();
    let row = |it: &Place| (it.file.clone(), it.sheet.clone(), it.cell.map(|cell| cell.row));
    let marked_rows: HashSet<_> = marks.iter().map(|mark| row(&mark.place)).collect();
    diagnostics.retain(|fault| !marked_rows.contains(&row(&fault.place)));
    diagnostics.splice(..0, marks);
}
