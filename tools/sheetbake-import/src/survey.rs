//! Everything that a folder holds, faulty or not, for those who compare two versions of it.

use std::{collections::BTreeMap, ops::ControlFlow, path::Path, slice};

use chrono::NaiveTime;
use serde_json::Value;
use sheetbake_model::{Schema, SchemaError, workbook::CellAddress};

use crate::{
    Diagnostic, FolderReader, Import, ImportedTable, Importer, Place, TableSheet,
    cell::Cell,
    formats::{Book, Layout},
    sources::place_of,
    stream::{RowSink, SheetRow, stream_rows},
    value::shown_text,
};

/// A folder's tables, and the cells of all its sheets. [`Importer::survey`] has an example.
#[derive(Debug)]
#[non_exhaustive]
pub struct Survey {
    /// One for each schema, in the same order, with its [`TableSheet::readings`].
    pub tables: Vec<ImportedTable>,
    /// Each sheet of each workbook, and each text file that holds a table.
    pub sheets: Vec<SheetText>,
    /// Errors and warnings.
    pub diagnostics: Vec<Diagnostic>,
}

/// One sheet as text. [`Importer::survey`] has an example.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct SheetText {
    /// Its file and name.
    pub place: Place,
    /// Each cell that is not blank, without its format.
    pub cells: BTreeMap<CellAddress, String>,
    /// What the sheet shows of each number whose format changes its look.
    pub shown: BTreeMap<CellAddress, String>,
    /// Whether a fault kept some cells from being read.
    pub is_cut_short: bool,
}

/// A row of data, as far as it could be read. [`Importer::survey`] has an example.
#[derive(Debug)]
#[non_exhaustive]
pub struct RowReading {
    /// The sheet row that it starts in, from 0.
    pub row: u32,
    /// The row without the cells that could not be read.
    pub value: Value,
    /// Where each column that has a fault stands in the schema.
    pub faulty_columns: Vec<usize>,
    /// Where the parts of its values stand, by their column and their JSON path from its value.
    /// Empty unless the header gives some part a sheet column of its own.
    pub parts: BTreeMap<(usize, Vec<String>), PartCell>,
}

/// The first cell of a part of a value, such as an item or a field.
#[derive(Debug)]
#[non_exhaustive]
pub struct PartCell {
    /// Where its sheet stands among the table's.
    pub sheet: usize,
    /// Its address there.
    pub address: CellAddress,
    /// Whether the part was read from this cell alone.
    pub is_whole: bool,
}

impl Importer<'_> {
    /// Reads a folder as [`Importer::folder`] does, and keeps what that leaves out: faulty rows,
    /// the rows under a header that lacks a required column, and the cells that are in no table.
    ///
    /// ```
    /// # use sheetbake_import::{Importer, Notations};
    /// # let text = r#"{ "x-key": "id", "properties": {
    /// #     "id": { "type": "string" }, "morale": { "type": "integer" } } }"#;
    /// # let schemas = [sheetbake_model::Schema::parse("heroes", text).unwrap()];
    /// # let folder = tempfile::tempdir().unwrap();
    /// std::fs::write(folder.path().join("heroes.csv"), "id,morale,#\nliu_bei,high,ask\n").unwrap();
    /// let survey = Importer::new(&Notations::default()).survey(folder.path(), &schemas).unwrap();
    /// let reading = &survey.tables[0].sheets()[0].readings[0];
    /// assert_eq!((&reading.value["id"], &reading.faulty_columns), (&"liu_bei".into(), &vec![1]));
    /// assert_eq!(survey.sheets[0].cells.values().last().unwrap(), "ask");
    /// ```
    pub fn survey(&self, root: &Path, schemas: &[Schema]) -> Result<Survey, Vec<SchemaError>> {
        let mut plans = self.plans(schemas)?;
        plans.iter_mut().for_each(|plan| plan.is_for_survey = true);
        let mut reader = FolderReader::new(*self, root, plans);
        reader.read_tables(self.on_progress);
        let FolderReader { folder, plans, import: Import { tables, mut diagnostics }, .. } = reader;
        let mut sheets = Vec::new();
        for (path, workbook) in folder.files() {
            let is_here = |sheet: &TableSheet| sheet.source.file.as_deref() == Some(path);
            let plan = tables.iter().position(|table| table.sheets.iter().any(is_here));
            let plan = plan.filter(|_| workbook.is_none());
            let text = plan.and_then(|at| self.open(path, slice::from_ref(&plans[at])).ok());
            if let Some(book) = workbook.or(text.as_deref()) {
                let all = 0..book.sheets().len();
                sheets.extend(all.map(|sheet| sheet_text(path, book, sheet, &mut diagnostics)));
            }
        }
        Ok(Survey { tables, sheets, diagnostics })
    }

    /// Reads a folder's tables, and keeps the [`TableSheet::readings`] of the one of this name.
    ///
    /// ```
    /// # use sheetbake_import::{Importer, Notations};
    /// # let text = r#"{ "properties": { "morale": { "type": "integer" } } }"#;
    /// # let schemas = [sheetbake_model::Schema::parse("heroes", text).unwrap()];
    /// # let folder = tempfile::tempdir().unwrap();
    /// std::fs::write(folder.path().join("heroes.csv"), "morale\nhigh\n").unwrap();
    /// let import = Importer::new(&Notations::default()).survey_table(folder.path(), &schemas, "heroes");
    /// assert_eq!(import.unwrap().tables[0].sheets()[0].readings[0].faulty_columns, [0]);
    /// ```
    pub fn survey_table(
        &self,
        root: &Path,
        schemas: &[Schema],
        name: &str,
    ) -> Result<Import, Vec<SchemaError>> {
        let mut plans = self.plans(schemas)?;
        plans.iter_mut().for_each(|plan| plan.is_for_survey = plan.schema.name == name);
        let mut reader = FolderReader::new(*self, root, plans);
        reader.read_tables(self.on_progress);
        Ok(reader.import)
    }
}

pub(crate) fn sheet_text(
    path: &Path,
    book: &dyn Book,
    sheet: usize,
    faults: &mut Vec<Diagnostic>,
) -> SheetText {
    let mut text = SheetText { place: place_of(path, book, sheet), ..SheetText::default() };
    if let Err(fault) = stream_rows(book, sheet, &mut text) {
        let fault = fault.at(text.place.clone());
        text.is_cut_short = true;
        // The reader of a table has told of its own sheet.
        if !faults.contains(&fault) {
            faults.push(fault);
        }
    }
    text
}

impl RowSink for SheetText {
    fn begin(&mut self, _: Layout) {}

    fn row(&mut self, row: &SheetRow) -> ControlFlow<()> {
        for (column, cell) in row.cells.iter().filter(|(_, cell)| !cell.is_blank()) {
            let (at, stored) = (CellAddress::new(row.number, *column), spelling(cell));
            if matches!(cell, Cell::Formatted(..))
                && let Some(shown) = shown_text(cell).ok().filter(|shown| *shown != stored)
            {
                self.shown.insert(at, with_hidden_digits(&shown, &stored));
            }
            self.cells.insert(at, stored);
        }
        ControlFlow::Continue(())
    }
}

fn spelling(cell: &Cell) -> String {
    match cell {
        Cell::Text(text) => text.replace("\r\n", "\n"),
        Cell::Date(date) if date.time() == NaiveTime::MIN => date.date().to_string(),
        Cell::Date(date) => date.to_string(),
        Cell::Time(Some(time)) => time.to_string(),
        Cell::Error(error) => error.to_string(),
        Cell::NoResult => "=?".to_owned(),
        other => other.text().unwrap_or("?".into()).into_owned(),
    }
}

/// `15% (0.154)`, so that a change which the format rounds away can still be seen.
fn with_hidden_digits(shown: &str, stored: &str) -> String {
    let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
    let is_whole = digits(shown).contains(digits(stored).trim_matches('0'));
    if is_whole { shown.to_owned() } else { format!("{shown} ({stored})") }
}
