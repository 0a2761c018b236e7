//! One version of a table.

use std::collections::BTreeMap;

use serde_json::Value;
use sheetbake_import::{Heading, ImportedTable, RowReading};
use sheetbake_model::{Column, workbook::CellAddress};

use crate::{
    diff::{
        change::Contents,
        print::Printer,
        version::{NO_SHEET, Sheet},
    },
    markdown::{cell_text, plain_text},
};

pub(super) struct Side<'a> {
    pub sheet: &'a Sheet,
    pub heading: Option<&'a Heading>,
    /// By sheet row, each with its position among them.
    pub rows: BTreeMap<u32, (usize, &'a RowReading)>,
    /// Whether some of its sheet cannot be read at all.
    pub has_unreadable_cells: bool,
    columns: &'a [Column<'a>],
}

impl<'a> Side<'a> {
    pub fn new(
        (table, sheet): (&'a ImportedTable, Option<&'a Sheet>),
        columns: &'a [Column],
    ) -> Self {
        let rows = table
            .sheets()
            .iter()
            .take(1)
            .flat_map(|it| &it.readings)
            .enumerate()
            .map(|(at, it)| (it.row, (at, it)));
        Self {
            sheet: sheet.unwrap_or(&NO_SHEET),
            heading: table.heading().filter(|it| it.columns.iter().any(|at| !at.is_empty())),
            rows: rows.collect(),
            has_unreadable_cells: sheet.map_or(!table.is_absent(), |sheet| sheet.is_cut_short),
            columns,
        }
    }

    /// Whether a row that it seems to lack may be there after all.
    pub fn has_unreadable_rows(&self) -> bool {
        self.has_unreadable_cells || (self.heading.is_none() && !self.sheet.cells.is_empty())
    }

    /// The sheet columns that hold a column of the schema.
    pub fn holding(&self, column: usize) -> &'a [u32] {
        self.heading.map_or(&[], |heading| &heading.columns[column])
    }

    pub fn header(&self, sheet_column: u32) -> Option<&'a str> {
        let at = CellAddress::new(self.heading?.row, sheet_column);
        self.sheet.cells.get(&at).map(|text| text.trim())
    }

    /// `None` for a cell that is blank, or that could be read only in part or not at all.
    fn typed(&self, row: u32, column: usize) -> Option<&'a Value> {
        let (_, reading) = self.rows[&row];
        self.columns[column].value(&reading.value).filter(|value| match value {
            Value::Array(items) => !items.is_empty() && !reading.faulty_columns.contains(&column),
            other => !other.is_null(),
        })
    }

    fn written(&self, row: u32, column: usize) -> Option<String> {
        let cells = self.holding(column).iter().map(|at| CellAddress::new(row, *at));
        let texts: Vec<_> = cells.filter_map(|at| self.sheet.spelling(at)).collect();
        (!texts.is_empty()).then(|| texts.join(", "))
    }

    /// What is compared: a cell's value, or its text if it has a fault.
    pub fn value(&self, row: u32, column: usize) -> Option<Value> {
        let is_faulty = self.rows[&row].1.faulty_columns.contains(&column);
        let text = || is_faulty.then(|| self.written(row, column)).flatten().map(Value::from);
        self.typed(row, column).cloned().or_else(text)
    }

    pub fn key(&self, row: u32, column: usize) -> Option<String> {
        self.value(row, column).as_ref().map(plain_text)
    }

    pub fn contents(&self, row: u32, column: usize, printer: &Printer) -> Option<Contents> {
        let (value, holds) = (self.value(row, column)?, &self.columns[column].field().holds);
        // A default and the lower cells of a merged range have a value that is not written there.
        let unwritten = || cell_text(&value, holds, printer.notations, printer.language);
        Some(Contents { text: self.written(row, column).unwrap_or_else(unwritten), value })
    }
}
