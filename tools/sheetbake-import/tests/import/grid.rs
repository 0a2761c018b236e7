//! A sheet, apart from any file format.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

#[derive(Clone, Debug)]
pub enum Cell {
    Text(String),
    Number(f64),
    /// A number under Chinese Excel's name for the General format.
    ChineseGeneral(f64),
    Boolean(bool),
    Date(NaiveDate),
    NotAvailable,
    /// A number, the code of its format, and what a spreadsheet shows for it.
    Formatted(f64, &'static str, &'static str),
    /// Text that is struck through, then text that is not.
    Corrected(&'static str, &'static str),
    /// An hour of the day.
    Hour(u8),
}

#[derive(Clone, Copy, Debug)]
pub enum Formula {
    /// One that gives the cell's value in some way of no interest.
    Any,
    /// The sum of its column, from this row to the one above it.
    SumFrom(u32),
}

/// A row and a column, counted from 0.
pub type Position = (u32, u16);

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    pub cells: BTreeMap<Position, Cell>,
    pub merges: Vec<(Position, Position)>,
    pub struck: BTreeSet<Position>,
    /// The cells hold their results.
    pub formulas: BTreeMap<Position, Formula>,
    /// An Excel table from A1 to here, whose last row is its totals row.
    pub table_end: Option<Position>,
}

impl Cell {
    /// What a spreadsheet program makes of typed text. An apostrophe in front keeps it text.
    fn typed(text: &str) -> Self {
        match (text, text.strip_prefix('\'')) {
            (_, Some(text)) => Self::Text(text.into()),
            ("TRUE" | "FALSE", _) => Self::Boolean(text == "TRUE"),
            ("#N/A", _) => Self::NotAvailable,
            _ => (text.parse().map(Self::Number))
                .or_else(|_| text.parse().map(Self::Date))
                .unwrap_or_else(|_| Self::Text(text.into())),
        }
    }
}

impl Sheet {
    /// Rows of typed cells, with `|` between the cells. In front of a value, `~` strikes it through,
    /// `ƒ` makes it a formula's result, and `Σ` that of a sum from the second row.
    pub fn typed(rows: &[&str]) -> Self {
        let mut sheet = Self::default().named("Sheet1");
        for (row, line) in (0..).zip(rows) {
            let filled = (0..).zip(line.split('|')).filter(|(_, text)| !text.is_empty());
            for (column, text) in filled {
                let at = (row, column);
                sheet.struck.extend(text.starts_with('~').then_some(at));
                sheet.formulas.extend(text.starts_with('ƒ').then_some((at, Formula::Any)));
                sheet.formulas.extend(text.starts_with('Σ').then_some((at, Formula::SumFrom(1))));
                sheet
                    .cells
                    .insert(at, Cell::typed(text.strip_prefix(['~', 'ƒ', 'Σ']).unwrap_or(text)));
            }
        }
        sheet
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn hidden(self) -> Self {
        Self { is_hidden: true, ..self }
    }

    pub fn with(mut self, at: Position, cell: Cell) -> Self {
        self.cells.insert(at, cell);
        self
    }

    pub fn merged(mut self, first: Position, last: Position) -> Self {
        self.merges.push((first, last));
        self
    }

    pub fn moved(self, down: u32, across: u16) -> Self {
        let step = |(row, column): Position| (row + down, column + across);
        Self {
            cells: self.cells.into_iter().map(|(at, cell)| (step(at), cell)).collect(),
            merges: self.merges.iter().map(|&(first, last)| (step(first), step(last))).collect(),
            ..self
        }
    }
}
