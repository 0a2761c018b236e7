//! The help and the dropdown that a column shows.

use crate::Position;

/// What a column's cells show when they are selected.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// The heading of the help.
    pub title: String,
    /// The help. What a spreadsheet cannot show of it is cut off.
    pub help: String,
    /// Its dropdown.
    pub dropdown: Option<Dropdown>,
}

/// Where a dropdown finds its items.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dropdown(pub(crate) String);

impl Dropdown {
    /// The items themselves, if they are few and plain enough to be written into the rule.
    pub fn inline(items: &[String]) -> Option<Self> {
        let list = items.join(",");
        let is_plain = items.iter().all(|item| !item.contains([',', '"', '\n']));
        let fits = (1..=255).contains(&list.encode_utf16().count());
        (is_plain && fits).then(|| Self(format!("\"{list}\"")))
    }

    /// So many cells from `top` downwards, or all of them.
    pub fn cells(sheet: &str, top: Position, count: Option<u32>) -> Self {
        let letters = Position::new(0, top.column).to_string().replace('1', "");
        let last = count.map_or(crate::position::LAST.row + 1, |count| top.row + count);
        let (sheet, first) = (sheet.replace('\'', "''"), top.row + 1);
        Self(format!("'{sheet}'!${letters}${first}:${letters}${last}"))
    }
}

/// What a column has already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guidance {
    /// No rule at all.
    Nothing,
    /// Help, or a dropdown in only some of its cells.
    Partial,
    /// A dropdown of these items, all the way down.
    Dropdown(Vec<String>),
    /// A rule of the designer's own making, such as a limit or a calculated list.
    Custom,
}
