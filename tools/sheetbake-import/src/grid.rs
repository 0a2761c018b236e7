//! The sheets of a folder as they stand, for those who have no schema yet.

use std::{ops::ControlFlow, path::Path};

use sheetbake_model::{NumberType, workbook::Area};

use crate::{
    Diagnostic, Importer, Place,
    cell::Cell,
    formats::{Book, Layout},
    look::Origin,
    sources::{ContentFolder, place_of},
    stream::{RowSink, SheetRow, stream_rows},
    table::is_totals_label,
    value::{DecimalMark, ValueReader, shown_text},
};

/// One sheet, or a text file. [`Importer::grids`] has an example.
#[derive(Debug)]
#[non_exhaustive]
pub struct Grid {
    /// Its file and name.
    pub place: Place,
    /// Whether it is not hidden.
    pub is_visible: bool,
    /// Its merged areas.
    pub merges: Vec<Area>,
    /// The rows that are not blank, from the top.
    pub rows: Vec<GridRow>,
}

/// A row of a [`Grid`].
#[derive(Debug)]
#[non_exhaustive]
pub struct GridRow {
    /// Counted from 0.
    pub number: u32,
    /// The cells that are not blank, from the left.
    pub cells: Vec<GridCell>,
    /// Whether it has the label or the formula of a row of totals.
    pub may_be_totals: bool,
}

/// A cell of a [`Grid`].
#[derive(Debug)]
#[non_exhaustive]
pub struct GridCell {
    /// Counted from 0.
    pub column: u32,
    /// What it shows, trimmed.
    pub text: Box<str>,
    /// What else than text it can be read as.
    pub reading: Reading,
    /// Whether it is stored as text, whatever that spells.
    pub is_text: bool,
    /// Whether a formula gave it.
    pub is_formula: bool,
}

/// The narrowest kind of column that takes a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// Only text.
    Text,
    /// A number, which may be `1` or `0`.
    Number(f64),
    /// A word for yes or no.
    Boolean,
    /// A day.
    Date,
    /// A day and a time.
    DateTime,
    /// A time of day.
    Time,
    /// No column takes it, as it is an error value or a picture.
    Faulty,
}

impl Importer<'_> {
    /// Reads every sheet and text file of a folder, and tells of those that cannot be read.
    ///
    /// ```
    /// use sheetbake_import::{Importer, Notations, Reading};
    ///
    /// let folder = tempfile::tempdir().unwrap();
    /// std::fs::write(folder.path().join("heroes.csv"), "id;morale\n\nliu_bei;1,5\n").unwrap();
    /// let (grids, faults) = Importer::new(&Notations::default()).grids(folder.path());
    /// let row = &grids[0].rows[1];
    /// assert_eq!((row.number, row.cells[1].reading), (2, Reading::Number(1.5)));
    /// assert!(faults.is_empty());
    /// ```
    pub fn grids(&self, root: &Path) -> (Vec<Grid>, Vec<Diagnostic>) {
        let (mut grids, mut faults) = (Vec::new(), Vec::new());
        let folder = ContentFolder::open(root, &[], &mut faults);
        for (path, workbook) in folder.files() {
            match workbook.is_none().then(|| self.open(path, &[])).transpose() {
                Ok(text) => {
                    let book = workbook.or(text.as_deref());
                    book.into_iter().for_each(|it| read(path, it, &mut grids, &mut faults));
                }
                Err(fault) => faults.push(fault.at(Place::file(path))),
            }
        }
        (grids, faults)
    }
}

fn read(path: &Path, book: &dyn Book, grids: &mut Vec<Grid>, faults: &mut Vec<Diagnostic>) {
    for (position, sheet) in book.sheets().iter().enumerate() {
        let (place, is_visible) = (place_of(path, book, position), sheet.is_visible);
        let grid = Grid { place, is_visible, merges: Vec::new(), rows: Vec::new() };
        let mut sink = GridSink { grid, mark: book.decimal_mark() };
        match stream_rows(book, position, &mut sink) {
            Ok(()) => grids.push(sink.grid),
            Err(fault) => faults.push(fault.at(sink.grid.place)),
        }
    }
}

struct GridSink {
    grid: Grid,
    mark: DecimalMark,
}

impl RowSink for GridSink {
    fn begin(&mut self, layout: Layout) {
        self.grid.merges = layout.merges;
    }

    fn row(&mut self, row: &SheetRow) -> ControlFlow<()> {
        let (mut cells, mut may_be_totals) = (Vec::new(), false);
        for (column, cell) in row.cells.iter().filter(|(_, cell)| !cell.is_blank()) {
            let origin = row.look(*column).origin;
            may_be_totals |= origin == Origin::SumOfColumn
                || row.is_in_totals_row(*column)
                || (cells.is_empty() && is_totals_label(cell));
            cells.push(GridCell {
                column: *column,
                text: shown_text(cell).ok().or_else(|| cell.text()).unwrap_or_default().into(),
                reading: reading(cell, self.mark),
                is_text: matches!(cell, Cell::Text(_)),
                is_formula: origin != Origin::Typed,
            });
        }
        if !cells.is_empty() {
            self.grid.rows.push(GridRow { number: row.number, cells, may_be_totals });
        }
        ControlFlow::Continue(())
    }
}

fn reading(cell: &Cell, mark: DecimalMark) -> Reading {
    let read = |reader: ValueReader| reader.read(cell, mark).ok();
    let moment = || {
        let moment = read(ValueReader::DateTime)?;
        let is_day = moment.as_str()?.ends_with("T00:00:00");
        Some(if is_day { Reading::Date } else { Reading::DateTime })
    };
    let time = || read(ValueReader::Time).map(|_| Reading::Time);
    let number = || read(ValueReader::Number(NumberType::F64))?.as_f64().map(Reading::Number);
    let found = match cell {
        Cell::Number(_) | Cell::Formatted(..) => number(),
        Cell::Boolean(_) => Some(Reading::Boolean),
        Cell::Text(text) if text.contains(char::is_numeric) => {
            number().or_else(moment).or_else(time).or(Some(Reading::Text))
        }
        Cell::Text(_) => {
            Some(read(ValueReader::Boolean).map_or(Reading::Text, |_| Reading::Boolean))
        }
        _ => moment().or_else(time),
    };
    found.unwrap_or(Reading::Faulty)
}
