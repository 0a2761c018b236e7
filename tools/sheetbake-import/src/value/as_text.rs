//! Any cell as text, or the reason why it has none.

use std::borrow::Cow;

use sheetbake_types::message;

use super::{date, number, shown};
use crate::{Code, cell::Cell, diagnostic::Fault, names::shortened};

/// The same as `text_of`, but a number is as its format shows it.
pub(crate) fn shown_text<'a>(cell: &'a Cell) -> Result<Cow<'a, str>, Fault> {
    let Cell::Formatted(number, appearance) = cell else { return text_of(cell) };
    number::refuse_lost_digits(*number)?;
    shown::text(*number, appearance)
}

/// A cell's trimmed text, or why it has none.
pub(super) fn text_of<'a>(cell: &'a Cell) -> Result<Cow<'a, str>, Fault> {
    if let Some(number) = cell.number() {
        number::refuse_lost_digits(number)?;
    }
    cell.text().ok_or_else(|| match cell {
        Cell::Error(error) => {
            let error = shortened(error);
            let message = message!("the cell holds the error {error}", "儲存格是錯誤值 {error}");
            Fault::new(Code::ErrorValue, message).with_help(message!(
                "mend the formula, or type a value",
                "請修正公式，或直接輸入值"
            ))
        }
        Cell::Picture => Fault::new(
            Code::PictureInCell,
            message!("the cell holds a picture or another object, and no value", "儲存格裡是圖片或其他物件，不是值"),
        )
        .with_help(message!(
            "type the name of the picture's file; pictures go in a column whose header starts with #",
            "請輸入圖片的檔名；圖片請放在標題以 # 開頭的欄位"
        )),
        Cell::NoResult => Fault::new(
            Code::UncalculatedFormula,
            message!("the formula has never been calculated", "這個公式從未計算過，沒有儲存的結果"),
        )
        .with_help(message!(
            "open the workbook in a spreadsheet program, recalculate it (Ctrl+Shift+F9 in \
             LibreOffice) and save it",
            "請用試算表程式開啟活頁簿，重新計算（LibreOffice 按 Ctrl+Shift+F9）後存檔"
        )),
        _ => date::unexpected(cell),
    })
}
