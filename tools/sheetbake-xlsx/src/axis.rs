//! Rows and columns, which mostly follow the same rules.

use std::fmt;

use sheetbake_model::workbook::{Area, CellAddress, MAX_COLUMNS, MAX_ROWS, column_letters};

/// The rows or the columns of a sheet. One of either is a *line*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// The rows.
    Rows,
    /// The columns.
    Columns,
}

/// The first and last line of a range, counted from 0.
pub type Span = (u32, u32);

impl Axis {
    /// Both, in the order in which they index a pair.
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    /// How many lines a sheet has.
    pub fn limit(self) -> u32 {
        if self == Self::Rows { MAX_ROWS } else { MAX_COLUMNS }
    }

    /// The one that crosses it.
    pub fn other(self) -> Self {
        if self == Self::Rows { Self::Columns } else { Self::Rows }
    }

    /// The line that a cell is in.
    pub fn of(self, at: CellAddress) -> u32 {
        if self == Self::Rows { at.row } else { at.column }
    }

    /// The cell where a line meets one that crosses it.
    pub fn cell(self, line: u32, across: u32) -> CellAddress {
        match self {
            Self::Rows => CellAddress::new(line, across),
            Self::Columns => CellAddress::new(across, line),
        }
    }

    /// The lines that an area covers.
    pub fn span(self, area: Area) -> Span {
        (self.of(area.first), self.of(area.last))
    }

    /// An area with other lines on this axis.
    pub fn with_span(self, area: Area, (first, last): Span) -> Area {
        let across = self.other().span(area);
        Area::between(self.cell(first, across.0), self.cell(last, across.1))
    }

    /// What a sheet shows at the head of a line.
    pub fn label(self, line: u32) -> impl fmt::Display {
        if self == Self::Rows { (line + 1).to_string() } else { column_letters(line) }
    }
}
