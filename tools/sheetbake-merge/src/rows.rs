//! What makes a row the same row in two versions of a sheet.

use std::{collections::BTreeMap, fmt};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RowId {
    /// A row of the header, a blank row, or a row of a sheet that is no table.
    Position(u32),
    Key(String),
    /// A row with no key of its own, and how many like it stand above it.
    Contents(Contents, usize),
}

/// The text of each filled cell, by column.
pub(crate) type Contents = BTreeMap<String, String>;

impl fmt::Display for RowId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position(row) => write!(formatter, "#{}", row + 1),
            Self::Key(key) => formatter.write_str(key),
            Self::Contents(cells, _) => {
                let first: Vec<_> = cells.values().take(2).map(String::as_str).collect();
                write!(formatter, "({}…)", first.join(", "))
            }
        }
    }
}

impl RowId {
    /// Whether two rows without keys share at least half their cells.
    pub fn resembles(&self, other: &Self) -> bool {
        let (Self::Contents(own, _), Self::Contents(other, _)) = (self, other) else {
            return false;
        };
        let shared = own.iter().filter(|(column, text)| other.get(*column) == Some(text));
        2 * shared.count() >= own.len().max(other.len())
    }
}
