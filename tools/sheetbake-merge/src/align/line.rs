//! What is known of a row, a column or a sheet, to tell it in another version.

use std::collections::HashMap;

use sheetbake_model::workbook::loosely;
use sheetbake_xlsx::Sheet;

use crate::content::{Content, hash_of};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Only a place to type in, such as a blank line or one of a sheet of notes.
    #[default]
    Free,
    /// A row of a table that is no data, such as a comment or a total.
    Aside,
    /// A row of data, or a record with all its rows.
    Record,
    /// An item of a list within a record, with what stands for its first cell.
    Item(u64),
    /// A column with a header, or a sheet.
    Named,
}

#[derive(Clone, Default)]
pub(crate) struct Line {
    pub kind: Kind,
    /// What tells it for certain: a key, a header or a name.
    pub label: Option<String>,
    /// What stands for each typed value but the key, in order of size.
    pub values: Vec<u64>,
    /// What stands for all that it holds but the key.
    pub whole: u64,
    /// What stands for its texts, which say more of what a row is than its numbers do.
    pub texts: u64,
    /// It has a formula, some text or several values. A lone number may equal another by chance.
    pub is_telling: bool,
}

impl Line {
    pub fn new(kind: Kind, label: Option<String>) -> Self {
        Self { kind, label, ..Self::default() }
    }

    pub fn add(&mut self, place: impl std::hash::Hash, content: &Content) {
        let hash = hash_of((place, content));
        self.whole = self.whole.wrapping_add(hash);
        self.is_telling |=
            !self.values.is_empty() || matches!(content, Content::Text(_) | Content::Formula(_));
        if matches!(content, Content::Text(_)) {
            self.texts = self.texts.wrapping_add(hash);
        }
        if content.is_typed() {
            self.values.push(hash);
        }
    }

    pub fn sorted(mut self) -> Self {
        self.values.sort_unstable();
        self
    }

    /// Values are told apart by how many of the same stand before them, and not by their places.
    pub fn of_cells<'a>(cells: impl IntoIterator<Item = Content<'a>>) -> Self {
        let (mut line, mut seen) = (Self::default(), HashMap::<_, u32>::new());
        for content in cells.into_iter().filter(|it| *it != Content::Blank) {
            let count = seen.entry(hash_of(&content)).or_default();
            *count += 1;
            line.add(*count, &content);
        }
        line.sorted()
    }

    /// Each cell comes with its place.
    pub fn of_row(kind: Kind, cells: Vec<(u32, Content)>) -> Self {
        let mut line = Self::new(kind, None);
        cells.iter().for_each(|(place, content)| line.add(place, content));
        line.sorted()
    }

    /// It is never the same as a line of another kind.
    pub fn of_item(cells: Vec<(u32, Content)>) -> Self {
        let line = Self::of_row(Kind::Item(hash_of(cells.first())), cells);
        Self { whole: hash_of(line.whole), ..line }
    }

    pub fn of_sheet(sheet: &Sheet) -> Self {
        let cells = sheet.slots().map(|(_, slot)| Content::of(Some(slot)));
        Self { kind: Kind::Named, label: Some(loosely(sheet.name())), ..Self::of_cells(cells) }
    }

    pub fn is_blank(&self) -> bool {
        self.label.is_none() && self.values.is_empty()
    }

    /// How many values the two have in common.
    pub fn shared(&self, other: &Self) -> usize {
        self.values.iter().filter(|value| other.values.binary_search(value).is_ok()).count()
    }
}
