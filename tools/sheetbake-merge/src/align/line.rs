//! What is known of a row, a column or a sheet, to tell it in another version.

use std::collections::HashMap;

use sheetbake_model::workbook::{CellAddress, loosely};
use sheetbake_xlsx::{Axis, EditError, Sheet, Workbook};

use super::Pairing;
use crate::{
    content::{Content, hash_of},
    three_way::BASE,
    version::{Table, Version},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Only a place to type in, such as a blank line or one of a sheet of notes.
    #[default]
    Free,
    /// A row of a table that is no data, such as a comment or a total.
    Aside,
    /// A row of data.
    Record,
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
    fn add(&mut self, place: impl std::hash::Hash, content: &Content) {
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

    fn sorted(mut self) -> Self {
        self.values.sort_unstable();
        self
    }

    /// Values are told apart by how many of the same stand before them, and not by their places.
    fn of_cells<'a>(cells: impl IntoIterator<Item = Content<'a>>) -> Self {
        let (mut line, mut seen) = (Self::default(), HashMap::<_, u32>::new());
        for content in cells.into_iter().filter(|it| *it != Content::Blank) {
            let count = seen.entry(hash_of(&content)).or_default();
            *count += 1;
            line.add(*count, &content);
        }
        line.sorted()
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

/// One version of one sheet, before anything has moved.
pub(super) struct View<'a> {
    pub workbook: &'a Workbook,
    pub sheet: &'a Sheet,
    pub table: Option<Table>,
    pub keys: HashMap<u32, String>,
    /// What each cell's comment says, or where its link leads.
    pub notes: HashMap<CellAddress, String>,
    /// How many rows and columns there are up to the last that holds anything.
    counts: [u32; 2],
}

impl<'a> View<'a> {
    pub fn new(version: &'a Version, name: &str) -> Result<Self, EditError> {
        let (workbook, table) = (&version.workbook, version.tables.get(name).cloned());
        let sheet = workbook.sheet(name)?;
        let mut notes: HashMap<_, _> =
            workbook.comments(name)?.into_iter().map(|(at, it)| (at, it.text)).collect();
        workbook
            .hyperlinks(name)?
            .into_iter()
            .for_each(|(at, it)| *notes.entry(at).or_default() += &it.target);
        let filled = sheet.slots().filter(|(_, slot)| !slot.cell().is_empty()).map(|(at, _)| at);
        let counts = filled
            .chain(notes.keys().copied())
            .fold([0, 0], |[rows, columns], at| [rows.max(at.row + 1), columns.max(at.column + 1)]);
        let keys = table.as_ref().map(|it| it.keys(sheet)).unwrap_or_default();
        Ok(Self { workbook, sheet, table, keys, notes, counts })
    }

    /// A sheet is merged as a table only if it is one in every version. A version may lack it only
    /// if the sheet is new.
    pub fn agree_on_table(views: &mut [Self; 3]) {
        let is_empty = |view: &Self| view.counts == [0, 0];
        let is_new = is_empty(&views[BASE]);
        if !views.iter().all(|view| view.table.is_some() || (is_new && is_empty(view))) {
            views.iter_mut().for_each(|view| (view.table, view.keys) = Default::default());
        }
    }

    /// A side may have given the column of keys a header that the schema does not know yet.
    pub fn follow_key_column(views: &mut [Self; 3], side: usize, columns: &Pairing) {
        let column = views[BASE].table.as_ref().and_then(|it| columns.line(it.key_column?));
        let view = &mut views[side];
        if let Some(table) = view.table.as_mut().filter(|it| it.key_column.is_none()) {
            table.key_column = column;
            view.keys = table.keys(view.sheet);
        }
    }

    pub fn count(&self, axis: Axis) -> u32 {
        self.counts[axis as usize]
    }

    pub fn columns(&self) -> Vec<Line> {
        let mut cells = vec![Vec::new(); self.count(Axis::Columns) as usize];
        let header = self.table.as_ref().map(|it| it.header.0..=it.header.1);
        for (at, slot) in self
            .sheet
            .slots()
            .filter(|(at, _)| header.as_ref().is_none_or(|it| !it.contains(&at.row)))
        {
            cells
                .get_mut(at.column as usize)
                .into_iter()
                .for_each(|it| it.push(Content::of(Some(slot))));
        }
        let lines = (0..).zip(cells).map(|(column, cells)| {
            let label = self.table.as_ref().and_then(|it| it.columns.get(&column).cloned());
            Line {
                kind: if label.is_some() { Kind::Named } else { Kind::Free },
                label,
                ..Line::of_cells(cells)
            }
        });
        lines.collect()
    }

    /// `place` gives a column the number that it has in other versions too, or leaves it out.
    pub fn rows(&self, place: impl Fn(u32) -> Option<u32>) -> Vec<Line> {
        let row = |row: u32| {
            let key = self.keys.get(&row);
            let key_column = key.and(self.table.as_ref()).and_then(|it| it.key_column);
            let (mut line, mut is_typed_in) = (Line::default(), false);
            for (column, slot) in
                self.sheet.row(row).filter(|(column, _)| Some(*column) != key_column)
            {
                let content = Content::of(Some(slot));
                is_typed_in |= content.is_typed() && content != Content::Flag(false);
                if let Some(place) = place(column).filter(|_| content != Content::Blank) {
                    line.add(place, &content);
                }
            }
            match &self.table {
                Some(table) if table.is_data(row) => {
                    (line.kind, line.label) = (Kind::Record, key.cloned())
                }
                Some(table) if (table.header.0..=table.header.1).contains(&row) => {
                    // No key starts with a space.
                    (line.kind, line.label) =
                        (Kind::Aside, Some(format!(" {}", row - table.header.0)));
                }
                Some(table) if row > table.header.1 && is_typed_in => line.kind = Kind::Aside,
                Some(table) if row > table.header.1 => line.values.clear(),
                _ => {}
            }
            line.sorted()
        };
        (0..self.count(Axis::Rows)).map(row).collect()
    }
}
