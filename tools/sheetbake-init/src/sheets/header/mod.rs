//! Which of a sheet's top rows are its header, and what each of them says.

mod labels;
mod marked;
mod plain;
mod typed;

use super::{Declared, Sheet};

/// The conventions that a sheet follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Style {
    /// A row of names, and perhaps one of labels.
    #[default]
    Plain,
    /// A row of types too, as in ET, GameFramework, tabtoy and NoahGameFrame.
    Typed,
    Luban,
    Sora,
}

/// Rows and columns are counted from 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Header {
    pub style: Style,
    pub names: u32,
    /// The rows that name the parts of merged headers.
    pub inner_names: Vec<u32>,
    pub types: Option<u32>,
    pub labels: Option<u32>,
    pub remarks: Option<u32>,
    pub groups: Option<u32>,
    /// Separators, defaults and the like.
    pub options: Option<u32>,
    pub data: u32,
    /// The columns to its left hold marks.
    pub first_column: u32,
    /// The column of each row's tags or groups.
    pub tags: Option<u32>,
    /// Whether a row that starts with one `#` is a comment.
    pub has_hash_comments: bool,
    /// Whether its tool takes all the sheets of a workbook for one table.
    pub has_sister_sheets: bool,
    /// The table's name, key and struct, where the studio has stated them.
    pub table: Option<String>,
    pub key: Option<Vec<String>>,
    pub row_type: Option<Declared>,
    /// The columns of names and values, for settings that stand one to a row.
    pub vertical: Option<(String, String)>,
}

impl Header {
    pub(super) fn find(sheet: &Sheet) -> Option<Self> {
        marked::find(sheet).or_else(|| typed::find(sheet)).or_else(|| plain::find(sheet))
    }

    /// Whether A1 says that the sheet is a table.
    pub(super) fn is_marked(sheet: &Sheet) -> bool {
        marked::style(sheet).is_some()
    }

    /// Whether a blank cell under a stated type means zero, no or empty text.
    pub fn has_zero_blanks(&self) -> bool {
        matches!(self.style, Style::Luban | Style::Typed)
    }
}

/// The groups that a cell such as `c,s` names, or `None` if it names something else. With none, a
/// column or row is in every build.
pub(crate) fn known_groups(text: &str) -> Option<Vec<String>> {
    let mut groups = Vec::new();
    for word in text.split([',', '|', '/', ';', '&']) {
        groups.extend_from_slice(match word.trim().to_lowercase().as_str() {
            "c" | "client" => &["client"],
            "s" | "server" => &["server"],
            "e" | "editor" => &["editor"],
            "cs" | "sc" | "both" | "all" | "common" | "" => &["client", "server"],
            _ => return None,
        });
    }
    if groups.contains(&"client") && groups.contains(&"server") {
        groups.clear();
    }
    Some(groups.into_iter().map(str::to_owned).collect())
}
