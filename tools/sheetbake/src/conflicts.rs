//! The marks that a merge leaves in a workbook, which stop every build until they are settled.

use std::{collections::BTreeSet, path::Path};

use sheetbake_import::Import;
use sheetbake_merge::{MARK, marked_cells};
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Message, message};

use crate::{Code, Diagnostic, Place};

pub(crate) fn place(file: &Path, sheet: String, cell: Option<CellAddress>) -> Place {
    let mut place = Place::file(file);
    place.sheet = Some(sheet).filter(|sheet| !sheet.is_empty());
    place.cell = cell;
    place
}

pub(crate) fn unsettled(message: Message, place: Place) -> Diagnostic {
    Diagnostic::error(Code::MergeConflict, message, place).with_help(message!(
        "find {MARK}in the workbook: give a marked cell its right value, or act on a marked row and delete it",
        "請在活頁簿中尋找 {MARK}：在標記的儲存格填入正確的值，或處理標記的資料列所說的事再刪除該列"
    ))
}

/// Reports each mark in the place of the faults that it has caused in its row.
pub(crate) fn report_marks(import: &mut Import) {
    // Reading a workbook again is slow, so only those that show a sign of a mark are searched.
    let mark = MARK.trim_end();
    let tables = import.tables.iter().filter(|table| table.snapshot().json().contains(mark));
    let faults = import.diagnostics.iter().filter(|it| {
        it.code == Code::BadNotation
            || it.message.en().contains(mark)
            || it.place.key.as_ref().is_some_and(|key| key.contains(mark))
    });
    let places = tables.map(|table| table.source()).chain(faults.map(|fault| &fault.place));
    let files: BTreeSet<_> = places.filter_map(|place| place.file.clone()).collect();
    let mut marks = Vec::new();
    for file in files {
        for (sheet, cell, text) in marked_cells(&file).unwrap_or_default() {
            let text = text.escape_debug().to_string().replace("\\\"", "\"");
            let message =
                message!("a merge conflict is not settled: {text}", "合併衝突尚未解決：{text}");
            marks.push(unsettled(message, place(&file, sheet, Some(cell))));
        }
    }
    let row = |it: &Place| (it.file.clone(), it.sheet.clone(), it.cell.map(|cell| cell.row));
    let marked_rows: BTreeSet<_> = marks.iter().map(|mark| row(&mark.place)).collect();
    import.diagnostics.retain(|fault| !marked_rows.contains(&row(&fault.place)));
    import.diagnostics.splice(..0, marks);
}
