//! Rectangles of cells.

use std::fmt;

use super::{CellAddress, MAX_COLUMNS, MAX_ROWS, address::parse_column, parse_row};

/// A rectangle of cells, both corners included.
///
/// ```
/// use sheetbake_model::workbook::{Area, CellAddress};
///
/// let area = Area::between(CellAddress::new(2, 1), CellAddress::new(1, 2));
/// assert_eq!(area.to_string(), "B2:C3");
/// assert_eq!(Area::parse("$B$2:C3"), Some(area));
/// assert!(area.contains(CellAddress::new(2, 2)) && area.overlaps(Area::WHOLE));
/// assert!(area.overlaps(Area::parse("$C:$D").unwrap()));
/// assert!(!area.overlaps(Area::parse("4:9").unwrap()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left corner.
    pub first: CellAddress,
    /// The bottom right corner.
    pub last: CellAddress,
}

impl Area {
    /// Every cell of a sheet.
    pub const WHOLE: Self = Self {
        first: CellAddress::new(0, 0),
        last: CellAddress::new(MAX_ROWS - 1, MAX_COLUMNS - 1),
    };

    /// From any two opposite corners.
    pub fn between(a: CellAddress, b: CellAddress) -> Self {
        Self {
            first: CellAddress::new(a.row.min(b.row), a.column.min(b.column)),
            last: CellAddress::new(a.row.max(b.row), a.column.max(b.column)),
        }
    }

    /// A cell, and the rest of its column under it.
    pub fn below(top: CellAddress) -> Self {
        Self::between(top, CellAddress::new(MAX_ROWS - 1, top.column))
    }

    /// Reads `B2`, `$B$2:C3`, `B:C` or `2:3`.
    pub fn parse(text: &str) -> Option<Self> {
        let Some((a, b)) = text.split_once(':') else {
            return CellAddress::parse(text).map(|cell| Self::between(cell, cell));
        };
        let (at, last) = (CellAddress::new, Self::WHOLE.last);
        let cells = || CellAddress::parse(a).zip(CellAddress::parse(b));
        let columns = || Some((at(0, parse_column(a)?), at(last.row, parse_column(b)?)));
        let rows = || Some((at(parse_row(a)?, 0), at(parse_row(b)?, last.column)));
        cells().or_else(columns).or_else(rows).map(|(a, b)| Self::between(a, b))
    }

    /// The smallest area that holds both.
    pub fn hull(self, other: Self) -> Self {
        let (first, last) =
            (Self::between(self.first, other.first), Self::between(self.last, other.last));
        Self { first: first.first, last: last.last }
    }

    /// Whether the two have a cell in common.
    pub fn overlaps(self, other: Self) -> bool {
        self.first.row.max(other.first.row) <= self.last.row.min(other.last.row)
            && self.first.column.max(other.first.column) <= self.last.column.min(other.last.column)
    }

    /// Whether the cell lies in it.
    pub fn contains(self, cell: CellAddress) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.column..=self.last.column).contains(&cell.column)
    }
}

impl fmt::Display for Area {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.first, self.last)
    }
}
