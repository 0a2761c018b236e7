//! What a row shows that its values do not say: lines through it, and pictures.

use sheetbake_types::{Message, message};

use super::{
    collect::Collector,
    filled::{Filled, Spot},
    shape::Shape,
};
use crate::{Code, diagnostic::Fault, stream::SheetRow};

/// Puts a fault at each cell that is struck through, in the place of any other that it has.
pub(super) fn refuse_struck(cells: &[Filled], faults: &mut Vec<(Spot, Fault)>) {
    let struck = || cells.iter().filter(|filled| filled.look.is_struck);
    let Some(first) = struck().min_by_key(|filled| filled.at) else { return };
    if cells.len() > 1 && struck().count() == cells.len() {
        let message = message!("this row is struck through", "這一列畫了刪除線");
        let help = message!(
            "to leave it out, delete it or start its first cell with ##; to keep it, remove the line",
            "若要略過，請刪除這一列，或在第一格的開頭加上 ##；若要保留，請取消刪除線"
        );
        return *faults = vec![(first.spot(), struck_through(message, help))];
    }
    faults.retain(|(at, _)| struck().all(|it| it.at != at.cell));
    faults.extend(struck().map(|filled| {
        let message =
            message!("text in this cell is struck through", "這個儲存格有畫了刪除線的文字");
        let help = message!(
            "delete what no longer counts, or remove the line",
            "請刪掉不再使用的內容，或取消刪除線"
        );
        (filled.spot(), struck_through(message, help))
    }));
}

pub(super) fn struck_header() -> Fault {
    let message = message!("this header is struck through", "這個標題畫了刪除線");
    let help = message!(
        "to leave the column out, start its header with #; to keep it, remove the line",
        "若要略過這一欄，請在標題前加上 #；若要保留，請取消刪除線"
    );
    struck_through(message, help)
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
        if is_in_table && cells.iter().all(|it| it.at.column != picture.column) {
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
