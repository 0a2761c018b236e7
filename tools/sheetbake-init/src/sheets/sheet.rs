//! A sheet, and how to look things up in it.

use std::{ops::RangeInclusive, path::Path};

use sheetbake_import::{Grid, GridCell, GridRow, Place};
use sheetbake_model::{
    Schema, Source,
    workbook::{CellAddress, loosely},
};

/// A header lies within so many rows that are not blank.
const TOP_ROWS: usize = 20;

pub(crate) struct Sheet {
    pub grid: Grid,
    /// Its file from the content folder, with `/` between the parts.
    pub path: String,
    pub stem: String,
}

impl Sheet {
    pub fn new(grid: Grid, root: &Path) -> Self {
        let file = grid.place.file.clone().unwrap_or_default();
        let parts = file.strip_prefix(root).unwrap_or(&file).iter().map(|it| it.to_string_lossy());
        let stem = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self { grid, path: Vec::from_iter(parts).join("/"), stem }
    }

    /// A text file has none.
    pub fn name(&self) -> &str {
        self.grid.place.sheet.as_deref().unwrap_or_default()
    }

    pub fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// It as an entry of `x-source`.
    pub fn source(&self) -> Source {
        Source { file: self.path.clone(), sheet: self.grid.place.sheet.clone() }
    }

    pub fn place(&self, cell: CellAddress) -> Place {
        let mut place = self.grid.place.clone();
        place.cell = Some(cell);
        place
    }

    pub fn holds(&self, place: &Place) -> bool {
        (&place.file, &place.sheet) == (&self.grid.place.file, &self.grid.place.sheet)
    }

    /// Whether the place is the first cell of what may be a row of totals.
    pub fn starts_totals(&self, place: &Place) -> bool {
        let starts = |cell: CellAddress| {
            let row = self.rows_from(cell.row).first().filter(|it| it.may_be_totals);
            row.is_some_and(|it| CellAddress::new(it.number, it.cells[0].column) == cell)
        };
        self.holds(place) && place.cell.is_some_and(starts)
    }

    pub fn is_read_by(&self, schema: &Schema, workbook: &[Self]) -> bool {
        let is_named = |name: &str| loosely(name) == loosely(&schema.name);
        if schema.sources.is_empty() {
            let has_namesake = workbook.iter().any(|it| is_named(it.name()));
            return is_named(if has_namesake { self.name() } else { &self.stem });
        }
        schema.sources.iter().any(|it| it.has_file(&self.path) && it.has_sheet(self.name()))
    }

    pub fn top(&self) -> &[GridRow] {
        &self.grid.rows[..self.grid.rows.len().min(TOP_ROWS)]
    }

    /// The rows from this one down.
    pub fn rows_from(&self, row: u32) -> &[GridRow] {
        &self.grid.rows[self.grid.rows.partition_point(|it| it.number < row)..]
    }

    pub fn cells(&self, row: u32) -> &[GridCell] {
        let found = self.rows_from(row).first().filter(|it| it.number == row);
        found.map_or(&[], |it| &it.cells)
    }

    /// Empty for a blank cell.
    pub fn text(&self, row: u32, column: u32) -> &str {
        cell_in(self.cells(row), column).map_or("", |it| &it.text)
    }

    /// The columns that a cell covers.
    pub fn span(&self, row: u32, column: u32) -> RangeInclusive<u32> {
        let merge = self.grid.merges.iter().find(|it| it.first == CellAddress::new(row, column));
        column..=merge.map_or(column, |it| it.last.column)
    }
}

pub(crate) fn cell_in(cells: &[GridCell], column: u32) -> Option<&GridCell> {
    cells.binary_search_by_key(&column, |it| it.column).ok().map(|at| &cells[at])
}

pub(crate) fn is_txt(place: &Place) -> bool {
    place.file.as_deref().and_then(Path::extension).is_some_and(|it| it.eq_ignore_ascii_case("txt"))
}
