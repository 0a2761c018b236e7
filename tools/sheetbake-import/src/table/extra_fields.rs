//! A line of a text file that is longer than its header. A separator too many shifts every later
//! value into the wrong column.

use sheetbake_types::message;

use super::{filled::Filled, shape::Shape};
use crate::{Code, cell::Cell, diagnostic::Fault, stream::SheetRow, value::ValueReader};

/// Each with its sheet column.
pub(super) enum Excess {
    /// Probably a remark after the last column.
    Remark(u32, Fault),
    /// Probably `13,544` without quotation marks.
    SplitNumber(u32, Fault),
}

#[derive(Default)]
pub(super) struct LineWidths {
    /// Some programs end every line with a separator, which then says nothing.
    has_even_line: bool,
}

impl LineWidths {
    /// `read` are the sheet columns that give a value, and `last` is the header's last.
    pub fn excess(
        &mut self,
        row: &SheetRow,
        last: u32,
        mut read: impl Iterator<Item = u32>,
    ) -> Option<Excess> {
        let within = row.cells.partition_point(|(column, _)| *column <= last);
        if within == row.cells.len() {
            self.has_even_line = true;
            return None;
        }
        let remark = row.cells[within..].iter().find(|(_, cell)| !cell.is_blank());
        let split = read.find(|&column| {
            row.cell(column).zip(row.cell(column + 1)).is_some_and(|(it, next)| is_split(it, next))
        });
        match split.filter(|_| remark.is_some() || self.has_even_line) {
            Some(column) => Some(Excess::SplitNumber(column, split_number())),
            None => remark.map(|(column, _)| Excess::Remark(*column, unread_fields())),
        }
    }
}

/// A header that was merged over a list's cells is saved as text over the first alone. The others
/// then look like notes, so each that could be an item is told.
pub(super) fn unheaded_items(row: &SheetRow, cells: &[Filled], shape: &Shape) -> Vec<(u32, Fault)> {
    let beside = |filled: &Filled| {
        let binding = &shape.header.bindings[filled.binding];
        let column = shape.header.unheaded_after(binding).next()?;
        let reader = shape.reader(filled).filter(|it| it.can_be_spread())?;
        let cell = row.cell(column).filter(|it| !reader.is_blank(it))?;
        let takes_any_text = matches!(reader, ValueReader::List(list)
            if matches!(list.item, ValueReader::Text | ValueReader::VerbatimText));
        (!takes_any_text && reader.read(cell, shape.mark).is_ok())
            .then(|| (column, unheaded_item(shape.header.text_over(binding))))
    };
    cells.iter().filter_map(beside).collect()
}

fn unheaded_item(list: &str) -> Fault {
    let message = message!(
        "this cell could be an item of {list}, but it has no header and is not read",
        "這一格可能是 {list} 的項目，但它沒有標題，不會被讀取"
    );
    Fault::new(Code::ExtraFields, message).with_help(message!(
        "repeat the header over each of the list's columns; head a column of notes with #",
        "請在清單的每一欄都寫上標題；備註欄請加上以 # 開頭的標題"
    ))
}

fn is_split(left: &Cell, right: &Cell) -> bool {
    let (Cell::Text(left), Cell::Text(right)) = (left, right) else { return false };
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()).then_some(text.len());
    let (left, right) = (left.trim_start_matches([' ', '-', '+', '$']), right.split('.').next());
    matches!(digits(left), Some(1..=3)) && right.and_then(digits) == Some(3)
}

fn split_number() -> Fault {
    with_help(message!(
        "this line has more fields than the header, so this cell and the next may be one number",
        "這一行的欄位比標題多，這一格和下一格可能本來是同一個數字"
    ))
}

fn unread_fields() -> Fault {
    with_help(message!(
        "this line has more fields than the header, and the extra ones are not read",
        "這一行的欄位比標題多，多出來的不會被讀取"
    ))
}

fn with_help(message: sheetbake_types::Message) -> Fault {
    Fault::new(Code::ExtraFields, message).with_help(message!(
        "if a cell contains the separator, put it in quotation marks; head a column of notes with #",
        "如果儲存格的內容含有分隔符號，請用引號括起來；備註欄請加上以 # 開頭的標題"
    ))
}
