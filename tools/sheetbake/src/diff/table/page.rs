//! One version of one of a table's sheets.

use std::borrow::Cow;

use sheetbake_import::{Heading, TableSheet};
use sheetbake_model::{Field, Step, workbook::CellAddress};

use crate::diff::version::{NO_SHEET, Sheet};

/// Its rows and columns are those of its heading, so vertical settings are turned.
pub(super) struct Page<'a> {
    pub sheet: Cow<'a, Sheet>,
    pub heading: Option<&'a Heading>,
    /// The number of its first row among those of all the table's sheets.
    pub start: u32,
    /// Whether some of it cannot be read at all.
    pub has_unreadable_cells: bool,
    /// The rows that start a record, and those that go on with one.
    record_rows: [&'a [u32]; 2],
}

/// What a version has in the place of a sheet that it lacks.
pub(super) static NO_PAGE: Page = Page {
    sheet: Cow::Borrowed(&NO_SHEET),
    heading: None,
    start: 0,
    has_unreadable_cells: false,
    record_rows: [&[]; 2],
};

impl<'a> Page<'a> {
    pub fn new(found: &'a TableSheet, sheet: Option<&'a Sheet>, start: u32) -> Self {
        let heading = found.heading.as_ref().filter(|it| it.names_any());
        let has_unreadable_cells = sheet.is_none_or(|it| it.is_cut_short);
        let sheet = match sheet.unwrap_or(&NO_SHEET) {
            sheet if heading.is_some_and(|it| it.is_vertical) => Cow::Owned(sheet.turned()),
            sheet => Cow::Borrowed(sheet),
        };
        let record_rows = [&found.data_rows[..], &found.further_rows];
        Self { sheet, heading, start, has_unreadable_cells, record_rows }
    }

    /// The number of the row after its last.
    pub fn end(&self) -> u32 {
        let texts = self.sheet.comments.iter().chain([&self.sheet.cells]);
        let written = texts.filter_map(|it| Some(it.last_key_value()?.0.row));
        let read = self.record_rows.iter().filter_map(|it| it.last().copied());
        self.start + written.chain(read).chain(self.heading.map(|it| it.row)).max().unwrap_or(0) + 1
    }

    pub fn is_of_record(&self, row: u32) -> bool {
        self.record_rows.iter().any(|rows| rows.binary_search(&row).is_ok())
    }

    /// Whether a record that it seems to lack may be there after all.
    pub fn has_unreadable_rows(&self) -> bool {
        self.has_unreadable_cells || (self.heading.is_none() && !self.sheet.cells.is_empty())
    }

    /// The sheet columns that hold a column of the schema.
    pub fn holding(&self, column: usize) -> &'a [u32] {
        self.heading.map_or(&[], |heading| &heading.columns[column])
    }

    /// The steps from its column's value to what a sheet column holds.
    pub fn steps(&self, sheet_column: u32) -> &'a [Step] {
        self.heading.and_then(|it| it.paths.get(&sheet_column)).map_or(&[], Vec::as_slice)
    }

    pub fn header(&self, sheet_column: u32) -> Option<&str> {
        self.text(self.heading?.row, sheet_column)
    }

    /// The header of a part, which may be merged from the left, with its field's name in the next row.
    pub fn header_of_part(&self, sheet_column: u32, field: Option<&Field>) -> Option<String> {
        let heading = self.heading?;
        let wide = (0..=sheet_column).rev().find_map(|it| self.header(it))?;
        let below = self.text(heading.row + 1, sheet_column).filter(|text| {
            let is_name = field.is_some_and(|it| it.headers().any(|name| name == *text));
            is_name && heading.last_row > heading.row && !wide.ends_with(text)
        });
        Some(below.map_or_else(|| wide.to_owned(), |it| format!("{wide}.{it}")))
    }

    fn text(&self, row: u32, column: u32) -> Option<&str> {
        self.sheet.cells.get(&CellAddress::new(row, column)).map(|text| text.trim())
    }
}
