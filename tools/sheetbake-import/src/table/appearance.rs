//! What a row shows that its values do not say: lines through it, pictures, and gaps in a list.

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Message, message};

use super::{
    assemble::{Filled, Spot},
    collect::Collector,
    shape::Shape,
};
use crate::{Code, diagnostic::Fault, stream::SheetRow, value::missing_item};

/// Puts a fault at each cell that is struck through, in the place of any other that it has.
pub(super) fn refuse_struck(cells: &[Filled], faults: &mut Vec<(Spot, Fault)>) {
    let struck = || cells.iter().filter(|filled| filled.look.is_struck);
    let Some(first) = struck().min_by_key(|filled| filled.sheet_column) else { return };
    let spot = |it: &Filled| Spot { column: it.column, sheet_column: Some(it.sheet_column) };
    if cells.len() > 1 && struck().count() == cells.len() {
        let message = message!("this row is struck through", "這一列畫了刪除線");
        let help = message!(
            "to leave it out, delete it or start its first cell with ##; to keep it, remove the line",
            "若要略過，請刪除這一列，或在第一格的開頭加上 ##；若要保留，請取消刪除線"
        );
        return *faults = vec![(spot(first), struck_through(message, help))];
    }
    faults.retain(|(at, _)| struck().all(|it| Some(it.sheet_column) != at.sheet_column));
    faults.extend(struck().map(|filled| {
        let message =
            message!("text in this cell is struck through", "這個儲存格有畫了刪除線的文字");
        let help = message!(
            "delete what no longer counts, or remove the line",
            "請刪掉不再使用的內容，或取消刪除線"
        );
        (spot(filled), struck_through(message, help))
    }));
}

pub(super) fn refuse_struck_headers(header: &SheetRow, shape: &Shape, collector: &mut Collector) {
    for binding in shape.header.bindings.iter().filter(|it| header.look(it.sheet_column).is_struck)
    {
        let message = message!("this header is struck through", "這個標題畫了刪除線");
        let help = message!(
            "to leave the column out, start its header with #; to keep it, remove the line",
            "若要略過這一欄，請在標題前加上 #；若要保留，請取消刪除線"
        );
        let cell = CellAddress::new(header.number, binding.sheet_column);
        collector.refuse(cell, struck_through(message, help));
    }
}

fn struck_through(message: Message, help: Message) -> Fault {
    Fault::new(Code::StruckThrough, message).with_help(help)
}

/// Google Sheets and LibreOffice save a picture in a cell as one that floats over a blank cell.
pub(super) fn warn_of_pictures(
    row: &SheetRow,
    cells: &[Filled],
    shape: &Shape,
    collector: &mut Collector,
) {
    for picture in row.pictures {
        let is_in_table = shape.header.bindings.iter().any(|it| it.sheet_column == picture.column);
        if is_in_table && cells.iter().all(|it| it.sheet_column != picture.column) {
            let message = message!(
                "a picture lies over this cell, which is read as blank",
                "這個儲存格上有一張圖片，但會被當成空白"
            );
            let help = message!(
                "type the name of the picture's file, or move the picture out of the table's columns",
                "請輸入圖片的檔名，或把圖片移到表格的欄位之外"
            );
            collector.warn(*picture, Fault::new(Code::PictureInCell, message).with_help(help));
        }
    }
}

/// The blank cells before the last item of a list that is spread over several columns.
pub(super) fn gaps_in_lists(cells: &[Filled], shape: &Shape) -> Vec<(Spot, Fault)> {
    let mut gaps = Vec::new();
    for items in cells.chunk_by(|left, right| left.column == right.column) {
        let Some(last) = items.last().filter(|last| last.is_one_item) else { continue };
        let bindings = shape.header.bindings.iter();
        let before =
            bindings.filter(|it| it.column == last.column && it.sheet_column < last.sheet_column);
        let mut blank =
            before.filter(|binding| items.iter().all(|it| it.sheet_column != binding.sheet_column));
        gaps.extend(blank.next().map(|binding| {
            (Spot { column: last.column, sheet_column: Some(binding.sheet_column) }, missing_item())
        }));
    }
    gaps
}
