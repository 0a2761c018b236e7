//! The cells and comments of two versions of a sheet, once their rows and columns are paired.

use std::collections::BTreeMap;

use sheetbake_model::workbook::{CellAddress, column_letters};

use super::{
    change::{CellChange, CellKind, Contents, Entry, EntryKind, Status},
    pairing::{Lines, Pair},
    version::{Sheet, Texts},
};

/// The old sheet and the new.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a>(pub [&'a Sheet; 2]);

/// The rows or columns of a sheet that hold anything. `line_of` leaves a cell out with `None`.
pub(super) fn lines(
    sheet: &Sheet,
    line_of: impl Fn(CellAddress) -> Option<u32>,
) -> Lines<Vec<&str>> {
    let mut lines = BTreeMap::<u32, Vec<&str>>::new();
    for (at, text) in sheet.cells.iter().chain(sheet.comments.iter().flatten()) {
        if let Some(line) = line_of(*at) {
            lines.entry(line).or_default().push(text);
        }
    }
    lines.into_iter().collect()
}

fn address_in(side: usize, row: Pair, column: Pair) -> Option<CellAddress> {
    Some(CellAddress::new(row[side]?, column[side]?))
}

fn texts_at(texts: [&Texts; 2], row: Pair, column: Pair) -> [Option<&str>; 2] {
    [0, 1].map(|side| Some(&**texts[side].get(&address_in(side, row, column)?)?))
}

impl<'a> Grid<'a> {
    /// A cell's old text and its new.
    pub fn texts(self, row: Pair, column: Pair) -> [Option<&'a str>; 2] {
        texts_at(self.0.map(|sheet| &sheet.cells), row, column)
    }

    /// How a cell's text has changed. The column is named by its letters.
    pub fn note(self, row: Pair, column: Pair) -> Option<CellChange> {
        let mut note = self.change(CellKind::Note, self.texts(row, column), row, column)?;
        for (side, contents) in [&mut note.old, &mut note.new].into_iter().enumerate() {
            let spelling = address_in(side, row, column).and_then(|at| self.0[side].spelling(at));
            if let Some((contents, spelling)) = contents.as_mut().zip(spelling) {
                contents.text = spelling.to_owned();
            }
        }
        Some(note)
    }

    /// How the comment on a cell has changed. The column is named by its letters.
    pub fn comment(self, row: Pair, column: Pair) -> Option<CellChange> {
        let [old, new] = self.0.map(|sheet| sheet.comments.as_ref());
        self.change(CellKind::Comment, texts_at([old?, new?], row, column), row, column)
    }

    /// An entry for each changed cell of a row that is no row of a table.
    pub fn entries(
        self,
        row: Pair,
        columns: &[Pair],
        is_compared: impl Fn(Pair) -> bool,
    ) -> Vec<Entry> {
        let mut filled = columns.iter().map(|column| self.texts(row, *column));
        let label = match filled.find(|texts| *texts != [None; 2]) {
            Some([Some(old), Some(new)]) if old == new && new.parse::<f64>().is_err() => Some(new),
            _ => None,
        };
        let entry = |&column: &Pair| {
            let note = self.note(row, column).filter(|_| is_compared(column));
            let cells = Vec::from_iter(note.into_iter().chain(self.comment(row, column)));
            let status = match (&cells.first()?.old, &cells.first()?.new, cells[0].kind) {
                (None, _, CellKind::Note) => Status::Added,
                (_, None, CellKind::Note) => Status::Removed,
                _ => Status::Changed,
            };
            let (key, name) = (cells[0].address?.to_string(), label.map(str::to_owned));
            Some(Entry { kind: EntryKind::Cell, status, key, name, is_alone: false, cells })
        };
        columns.iter().filter_map(entry).collect()
    }

    /// Its address is where the cell now is, or last was.
    fn change(
        self,
        kind: CellKind,
        texts: [Option<&str>; 2],
        row: Pair,
        column: Pair,
    ) -> Option<CellChange> {
        let address = |side: usize| Some(self.0[side].address(address_in(side, row, column)?));
        let at = address(1).or_else(|| address(0)).filter(|_| texts[0] != texts[1])?;
        let [old, new] = texts.map(|text| text.map(Contents::of_text));
        let (column, label) = (column_letters(at.column), String::new());
        Some(CellChange { kind, column, label, address: Some(at), sheet: None, old, new })
    }
}
