use std::fmt;

/// The most rows that a sheet can have.
pub(crate) const MAX_ROWS: u32 = 1_048_576;
/// The most columns that a sheet can have.
pub(crate) const MAX_COLUMNS: u32 = 16_384;

/// A cell's position. It displays as a spreadsheet program shows it: `D11`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellAddress {
    /// Counted from 0.
    pub row: u32,
    /// Counted from 0.
    pub column: u32,
}

impl CellAddress {
    pub(crate) fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    fn parse(text: &str) -> Option<Self> {
        let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let column = letters.chars().filter(|&c| c != '$').try_fold(0_u32, |column, letter| {
            column.checked_mul(26)?.checked_add(letter.to_digit(36)?.checked_sub(9)?)
        })?;
        Some(Self::new(digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
    }
}

impl From<(u32, u32)> for CellAddress {
    fn from((row, column): (u32, u32)) -> Self {
        Self::new(row, column)
    }
}

impl fmt::Display for CellAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = String::new();
        let mut rest = u64::from(self.column) + 1;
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
    pub first: CellAddress,
    pub last: CellAddress,
}

impl Area {
    /// Reads `A2:B3`.
    pub fn parse(text: &str) -> Option<Self> {
        let (first, last) = text.split_once(':')?;
        Some(Self { first: CellAddress::parse(first)?, last: CellAddress::parse(last)? })
    }
}

impl From<calamine::Dimensions> for Area {
    fn from(area: calamine::Dimensions) -> Self {
        Self { first: area.start.into(), last: area.end.into() }
    }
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
        assert_eq!(CellAddress::parse("A0"), None);
        assert_eq!(CellAddress::parse("ZZZZZZZZZZZ1"), None);
    }
}
