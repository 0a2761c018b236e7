//! A sheet whose cells are found by key and column instead of by address.

use std::collections::BTreeMap;

use sheetbake_model::workbook::{CellAddress, column_letters, loosely};
use sheetbake_model::{Column, Schema};
use sheetbake_xlsx::{Cell, Value};

use crate::rows::{Contents, RowId};

/// How far down a header is looked for.
const HEADER_SEARCH_ROWS: u32 = 50;

#[derive(Default)]
pub(crate) struct Grid {
    pub cells: BTreeMap<CellAddress, Cell>,
    /// Where the keys stand, or else the first column. `None` in a sheet that is no table.
    pub key_column: Option<u32>,
    /// Every column that holds anything.
    pub columns: BTreeMap<u32, String>,
    /// Every row that holds anything.
    pub rows: BTreeMap<u32, RowId>,
    by_id: BTreeMap<RowId, u32>,
    /// The columns that the schema names.
    read_columns: Vec<u32>,
}

impl Grid {
    pub fn new(mut cells: BTreeMap<CellAddress, Cell>, schema: Option<&Schema>) -> Self {
        for cell in cells.values_mut() {
            // This is how LibreOffice stores a plain yes or no.
            cell.formula.take_if(|formula| matches!(formula.as_str(), "TRUE()" | "FALSE()"));
        }
        cells.retain(|_, cell| !shown(cell).is_empty());
        let mut grid = Self {
            columns: cells.keys().map(|at| (at.column, letters(at.column))).collect(),
            rows: cells.keys().map(|at| (at.row, RowId::Position(at.row))).collect(),
            cells,
            ..Self::default()
        };
        if let Some(schema) = schema {
            grid.read_as_table(schema);
        }
        grid.index();
        grid
    }

    fn index(&mut self) {
        self.by_id = self.rows.iter().map(|(row, id)| (id.clone(), *row)).collect();
    }

    fn read_as_table(&mut self, schema: &Schema) {
        let columns = schema.columns();
        let name = |cell: &Cell| column_named(&text_of(&cell.value), &columns);
        let score = |row: &u32| self.row(*row).filter_map(|(_, cell)| name(cell)).count();
        let header = (0..HEADER_SEARCH_ROWS).rev().max_by_key(score).filter(|row| score(row) > 0);
        let Some(mut header) = header else { return };
        // A row of titles may name more columns than the names above it do.
        while header > 0 && 2 * score(&(header - 1)) > score(&header) {
            header -= 1;
        }
        let named = |(at, cell)| (at, name(cell).unwrap_or_else(|| shown(cell)));
        let headers: Vec<_> = self.row(header).map(named).collect();
        for (position, (at, name)) in headers.iter().enumerate() {
            let earlier = headers[..position].iter().filter(|(_, it)| it == name).count();
            let name = if earlier == 0 { name.clone() } else { format!("{name}[{}]", earlier + 1) };
            self.columns.insert(*at, name);
        }
        let known = self.row(header).filter(|(_, cell)| name(cell).is_some());
        self.read_columns = known.map(|(at, _)| at).collect();
        let key_column = schema.key.as_ref().and_then(|key| self.column_of(key));
        self.key_column = key_column.or(self.read_columns.first().copied());
        self.name_rows(header + schema.header_rows, key_column);
    }

    fn name_rows(&mut self, first: u32, key_column: Option<u32>) {
        let key_of = |row: u32| {
            let cell = self.cells.get(&CellAddress::new(row, key_column?))?;
            Some(text_of(&cell.value).trim().to_owned()).filter(|key| !key.is_empty())
        };
        let keys: Vec<_> = self.rows.range(first..).map(|(row, _)| (*row, key_of(*row))).collect();
        let mut uses = BTreeMap::<&str, usize>::new();
        keys.iter().flat_map(|(_, key)| key).for_each(|key| *uses.entry(key).or_default() += 1);
        let mut seen = BTreeMap::<Contents, usize>::new();
        for (row, key) in &keys {
            let id = match key {
                Some(key) if uses[key.as_str()] == 1 => RowId::Key(key.clone()),
                _ => {
                    let values = self.row(*row).filter(|(_, cell)| cell.formula.is_none());
                    let contents: Contents =
                        values.map(|(at, cell)| (self.column_name(at), shown(cell))).collect();
                    let count = seen.entry(contents.clone()).or_default();
                    *count += 1;
                    RowId::Contents(contents, *count - 1)
                }
            };
            self.rows.insert(*row, id);
        }
    }

    /// Recognises the rows without keys that were edited where they stood.
    pub fn align_with(&mut self, base: &Self) {
        for (row, id) in &mut self.rows {
            let gone = base.rows.get(row).filter(|old| !self.by_id.contains_key(old));
            if let Some(old) = gone.filter(|old| old.resembles(id) && base.row_of(id).is_none()) {
                *id = old.clone();
            }
        }
        self.index();
    }

    /// The filled cells of a row, with their columns.
    pub fn row(&self, row: u32) -> impl Iterator<Item = (u32, &Cell)> {
        let cells = self.cells.range(CellAddress::new(row, 0)..=CellAddress::new(row, u32::MAX));
        cells.map(|(at, cell)| (at.column, cell))
    }

    /// Whether a cell is data, rather than a header, a note or part of a comment row.
    pub fn is_read(&self, at: CellAddress) -> bool {
        let is_comment = |cell| text_of(cell).trim_start().starts_with(['#', '＃', '/', '／']);
        self.read_columns.contains(&at.column)
            && !matches!(self.row_id(at.row), RowId::Position(_))
            && !self.row(at.row).any(|(_, cell)| is_comment(&cell.value))
    }

    pub fn row_id(&self, row: u32) -> RowId {
        self.rows.get(&row).cloned().unwrap_or(RowId::Position(row))
    }

    pub fn row_of(&self, id: &RowId) -> Option<u32> {
        match id {
            RowId::Position(row) => (self.row_id(*row) == *id).then_some(*row),
            _ => self.by_id.get(id).copied(),
        }
    }

    pub fn column_name(&self, column: u32) -> String {
        self.columns.get(&column).cloned().unwrap_or_else(|| letters(column))
    }

    pub fn column_of(&self, name: &str) -> Option<u32> {
        self.columns.iter().find(|(_, it)| *it == name).map(|(column, _)| *column)
    }

    /// A row's filled cells by column. Empty if there is no such row.
    pub fn named_cells(&self, id: &RowId) -> BTreeMap<String, &Cell> {
        let cells = self.row_of(id).into_iter().flat_map(|row| self.row(row));
        cells.map(|(column, cell)| (self.column_name(column), cell)).collect()
    }

    /// A row as it can be compared with one that stands elsewhere.
    pub fn contents(&self, id: &RowId) -> Contents {
        let row = self.row_of(id).unwrap_or_default();
        self.named_cells(id).into_iter().map(|(name, cell)| (name, portable(cell, row))).collect()
    }
}

fn column_named(header: &str, columns: &[Column]) -> Option<String> {
    let parts: Vec<_> = header.split('.').map(loosely).collect();
    let is_named = |column: &&Column| {
        let mut fields = column.path().zip(&parts);
        column.path().count() == parts.len()
            && fields.all(|(field, part)| field.headers().any(|it| loosely(it) == *part))
    };
    let exact = columns.iter().find(|column| column.name() == header);
    exact.or_else(|| columns.iter().find(is_named)).map(Column::name)
}

/// What stands for the name of a column that has no header.
fn letters(column: u32) -> String {
    format!("[{}]", column_letters(column))
}

pub(crate) fn text_of(value: &Value) -> String {
    match value {
        Value::Empty => String::new(),
        Value::Text(text) | Value::Error(text) => text.replace("\r\n", "\n"),
        // Programs differ past the fifteenth digit.
        Value::Number(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Value::Bool(flag) => flag.to_string().to_uppercase(),
    }
}

/// What the formula bar shows.
pub(crate) fn shown(cell: &Cell) -> String {
    cell.formula.as_ref().map_or_else(|| text_of(&cell.value), |formula| format!("={formula}"))
}

/// As [`shown`], with `@` for a formula's own row, so that moving the row changes nothing.
pub(crate) fn portable(cell: &Cell, row: u32) -> String {
    let text = shown(cell);
    if cell.formula.is_none() {
        return text;
    }
    let own = (row + 1).to_string();
    let characters: Vec<char> = text.chars().collect();
    let mut portable = String::new();
    for run in characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let run = String::from_iter(run);
        let is_own_row = run == own && portable.ends_with(|it: char| it.is_ascii_uppercase());
        portable += if is_own_row { "@" } else { &run };
    }
    portable
}
