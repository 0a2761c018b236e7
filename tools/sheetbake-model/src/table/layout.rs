//! Where a table stands: in which sheets, and how they are laid out.

use crate::workbook::{loosely, parse_column};

/// How a table's sheets are laid out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// How many rows the header takes, the names first.
    pub header_rows: u32,
    /// `x-header`.
    pub stated: Option<StatedHeader>,
    /// `x-vertical`.
    pub vertical: Option<Vertical>,
    /// `x-ignore`: the headers of columns for people.
    pub ignored: Vec<String>,
    /// `x-blank`: the words that mean blank in every column.
    pub blank_words: Vec<String>,
    /// `x-comment-mark`: a row whose first cell starts with it is a comment, in whatever column.
    pub comment_mark: Option<String>,
}

impl Layout {
    /// Whether `x-ignore` has this header.
    pub fn ignores(&self, header: &str) -> bool {
        self.ignored.iter().any(|it| loosely(it) == loosely(header))
    }
}

/// The rows of a header that is not searched for, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedHeader {
    /// The row of names.
    pub names: u32,
    /// The first row of data.
    pub data: u32,
}

/// The columns of settings that stand one to a row. Each is a header or a column's letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vertical {
    /// The column of names.
    pub names: String,
    /// The column of values.
    pub values: String,
}

impl Vertical {
    /// The column of names and that of values, if it may be given by its letters. `Key` is a
    /// title, though there is a column KEY.
    pub fn letters(&self) -> [Option<u32>; 2] {
        let is_letters =
            |text: &str| text.len() <= 2 && text.bytes().all(|it| it.is_ascii_uppercase());
        [&self.names, &self.values].map(|text| parse_column(text).filter(|_| is_letters(text)))
    }
}

/// One entry of `x-source`. In it, `*` stands for any text, and case does not matter.
///
/// ```
/// let source = sheetbake_model::Source::parse("items/*.xlsx#Pet*");
/// assert!(source.has_file("Items/old/a.xlsx") && !source.has_file("a.xlsx"));
/// assert!(source.has_sheet("pets") && !source.has_sheet("carpets"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// A path from the content folder, with `/` between its parts.
    pub file: String,
    /// With none, it is every sheet whose header fits.
    pub sheet: Option<String>,
}

impl Source {
    /// Reads `file` or `file#sheet`.
    pub fn parse(text: &str) -> Self {
        // Both names may hold a `#`, so the one that counts follows an extension or a `*`.
        let ends_file = |&at: &usize| {
            let extension = text[..at].rsplit_once('.').map_or("", |(_, it)| it);
            text[..at].ends_with('*') || (3..=4).contains(&extension.len())
        };
        let (file, sheet) = match text.match_indices('#').map(|(at, _)| at).find(ends_file) {
            Some(at) => (&text[..at], Some(text[at + 1..].to_owned())),
            None => (text, None),
        };
        Self { file: file.trim_start_matches("./").replace('\\', "/"), sheet }
    }

    /// Whether it names the file at this path from the content folder.
    pub fn has_file(&self, path: &str) -> bool {
        fits(&self.file, &path.replace('\\', "/"))
    }

    /// Whether it names this sheet, or no sheet.
    pub fn has_sheet(&self, name: &str) -> bool {
        self.sheet.as_ref().is_none_or(|sheet| fits(sheet.trim(), name.trim()))
    }
}

impl std::fmt::Display for Source {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.file)?;
        self.sheet.iter().try_for_each(|sheet| write!(formatter, "#{sheet}"))
    }
}

fn fits(pattern: &str, name: &str) -> bool {
    wildmatch::WildMatchPattern::<'*', '\0'>::new_case_insensitive(pattern).matches(name)
}
