//! Gathers the cells under `#meant` as a sheet's rows go by.

use sheetbake_model::workbook::CellAddress;

use super::TableSheet;
use crate::{cell::Cell, is_mark_header, stream::SheetRow};

#[derive(Default)]
pub(super) struct MarkCells {
    columns: Vec<u32>,
    cells: Vec<(CellAddress, String)>,
}

impl MarkCells {
    /// Any row of the header may name the column.
    pub fn take_titles(&mut self, row: &SheetRow) {
        for (column, cell) in &row.cells {
            if cell.text().is_some_and(|it| is_mark_header(&it)) && !self.columns.contains(column) {
                self.columns.push(*column);
            }
        }
    }

    /// `cell_in` gives the row's cell in a column.
    pub fn take<'c>(&mut self, row: u32, cell_in: impl Fn(u32) -> Option<&'c Cell<'c>>) {
        for &column in &self.columns {
            let text = cell_in(column).and_then(Cell::text).filter(|text| !text.is_empty());
            self.cells.extend(text.map(|text| (CellAddress::new(row, column), text.into_owned())));
        }
    }

    pub fn hand_to(self, sheet: &mut TableSheet) {
        (sheet.mark_columns, sheet.marks) = (self.columns, self.cells);
    }
}
