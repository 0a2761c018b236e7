//! Where a cell is.

use std::fmt;

/// The most rows that a sheet can have.
pub const MAX_ROWS: u32 = 1_048_576;
/// The most columns that a sheet can have.
pub const MAX_COLUMNS: u32 = 16_384;

/// A cell's position. It displays as a spreadsheet program shows it, and sorts row by row.
///
/// ```
/// # use sheetbake_model::workbook as sheetbake;
/// use sheetbake::CellAddress;
///
/// let cell = CellAddress::new(10, 3);
/// assert_eq!(cell.to_string(), "D11");
/// assert_eq!(CellAddress::parse("$D$11"), Some(cell));
/// assert_eq!(CellAddress::parse("D0"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellAddress {
    /// Counted from 0.
    pub row: u32,
    /// Counted from 0.
    pub column: u32,
}

impl CellAddress {
    /// Both are counted from 0.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Reads `D11` or `$D$11`. `None` for other text, and for a cell past the edge of a sheet.
    pub fn parse(text: &str) -> Option<Self> {
        let (letters, digits) = text.split_at(text.find(|it: char| it.is_ascii_digit())?);
        let letters = letters.strip_suffix('$').unwrap_or(letters);
        Some(Self::new(parse_row(digits)?, parse_column(letters)?))
    }
}

impl fmt::Display for CellAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", column_letters(self.column), u64::from(self.row) + 1)
    }
}

/// The letters of a column that is counted from 0.
///
/// ```
/// assert_eq!(sheetbake_model::workbook::column_letters(26), "AA");
/// ```
pub fn column_letters(column: u32) -> String {
    let (mut letters, mut rest) = (String::new(), u64::from(column) + 1);
    while rest > 0 {
        letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    letters
}

/// A row's number as a sheet shows it, counted from 0 instead.
///
/// ```
/// use sheetbake_model::workbook::parse_row;
///
/// assert_eq!(["1", "$7", "0", "1048577"].map(parse_row), [Some(0), Some(6), None, None]);
/// ```
pub fn parse_row(digits: &str) -> Option<u32> {
    let number: u32 = digits.strip_prefix('$').unwrap_or(digits).parse().ok()?;
    number.checked_sub(1).filter(|&row| row < MAX_ROWS)
}

/// A column's letters as a sheet shows them, counted from 0.
///
/// ```
/// assert_eq!(sheetbake_model::workbook::parse_column("$AA"), Some(26));
/// ```
pub fn parse_column(letters: &str) -> Option<u32> {
    let mut letters = letters.strip_prefix('$').unwrap_or(letters).chars();
    let number = letters.try_fold(0_u32, |column, letter| {
        let digit = letter.to_digit(36).filter(|&digit| digit > 9)? - 9;
        column.checked_mul(26)?.checked_add(digit)
    })?;
    number.checked_sub(1).filter(|&column| column < MAX_COLUMNS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_read_as_in_a_spreadsheet() {
        for (text, row, column) in
            [("A1", 0, 0), ("Z9", 8, 25), ("AA10", 9, 26), ("XFD1048576", 1_048_575, 16_383)]
        {
            assert_eq!(CellAddress::new(row, column).to_string(), text);
            assert_eq!(CellAddress::parse(text), Some(CellAddress::new(row, column)));
        }
    }

    #[test]
    fn what_no_sheet_has_is_no_address() {
        for text in ["", "A", "7", "$7", "A0", "A1B", "XFE1", "A1048577", "ZZZZZZZZZZZ1", "甲1"] {
            assert_eq!(CellAddress::parse(text), None, "{text}");
        }
    }
}
