//! Where cells are.

use std::fmt;

pub(crate) const LAST: Position = Position::new(1_048_575, 16_383);

/// A cell's position. It displays as `B7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Counted from 0.
    pub row: u32,
    /// Counted from 0.
    pub column: u32,
}

impl Position {
    /// Both are counted from 0.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (letters, digits) = text.split_at(text.find(|it: char| it.is_ascii_digit())?);
        Some(Self::new(parse_row(digits)?, parse_column(letters)?))
    }
}

pub(crate) fn parse_row(digits: &str) -> Option<u32> {
    digits.parse::<u32>().ok()?.checked_sub(1).filter(|&row| row <= LAST.row)
}

fn parse_column(letters: &str) -> Option<u32> {
    let number = letters.chars().try_fold(0_u32, |column, letter| {
        let digit = letter.to_digit(36).filter(|&digit| digit > 9)? - 9;
        column.checked_mul(26)?.checked_add(digit)
    })?;
    number.checked_sub(1).filter(|&column| column <= LAST.column)
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut letters, mut rest) = (String::new(), u64::from(self.column) + 1);
        while rest > 0 {
            letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        write!(formatter, "{letters}{}", u64::from(self.row) + 1)
    }
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub first: Position,
    pub last: Position,
}

impl Area {
    pub const WHOLE: Self = Self { first: Position::new(0, 0), last: LAST };

    pub fn between(a: Position, b: Position) -> Self {
        Self {
            first: Position::new(a.row.min(b.row), a.column.min(b.column)),
            last: Position::new(a.row.max(b.row), a.column.max(b.column)),
        }
    }

    /// Reads `B2`, `$B$2:C3`, `B:C` or `2:3`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.replace('$', "");
        let Some((a, b)) = text.split_once(':') else {
            return Position::parse(&text).map(|cell| Self::between(cell, cell));
        };
        let cells = || Position::parse(a).zip(Position::parse(b));
        let columns = || {
            Some((Position::new(0, parse_column(a)?), Position::new(LAST.row, parse_column(b)?)))
        };
        let rows =
            || Some((Position::new(parse_row(a)?, 0), Position::new(parse_row(b)?, LAST.column)));
        cells().or_else(columns).or_else(rows).map(|(a, b)| Self::between(a, b))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first.row.max(other.first.row) <= self.last.row.min(other.last.row)
            && self.first.column.max(other.first.column) <= self.last.column.min(other.last.column)
    }

    /// What is left once a column is taken out, from its top to the end of the sheet.
    pub fn without(self, column: Self) -> Vec<Self> {
        if !self.overlaps(column) {
            return vec![self];
        }
        let (Self { first, last }, top) = (self, column.first);
        let part = |from, to, last_row| {
            Self::between(Position::new(first.row, from), Position::new(last_row, to))
        };
        let left =
            (first.column < top.column).then(|| part(first.column, top.column - 1, last.row));
        let right = (last.column > top.column).then(|| part(top.column + 1, last.column, last.row));
        let above = (first.row < top.row).then(|| part(top.column, top.column, top.row - 1));
        [left, above, right].into_iter().flatten().collect()
    }

    pub fn contains(self, cell: Position) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.column..=self.last.column).contains(&cell.column)
    }
}

impl fmt::Display for Area {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.first, self.last)
    }
}
