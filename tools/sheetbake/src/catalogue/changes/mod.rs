//! Patch notes: what has changed in each row, in the words of its card.

mod markdown;
mod pairing;
mod wording;

use std::collections::BTreeMap;

use serde::Serialize;
use sheetbake_import::ID_CHANGES;

pub(super) use self::markdown::markdown;
use self::wording::{Piece, pieces};
use super::{
    cell::Cell,
    columns::ColumnKind,
    languages::{Tongue, Words},
    renames::Former,
    section::{Row, Section},
};

#[derive(Serialize)]
pub(super) struct Change {
    table: usize,
    /// A row that is removed has none.
    row: Option<usize>,
    kind: ChangeKind,
    name: Words,
    /// By language. A row that has changed only in some has no lines in the others.
    lines: BTreeMap<String, Vec<Line>>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum ChangeKind {
    Added,
    Changed,
    Removed,
}

#[derive(Serialize)]
struct Line {
    /// The column's. Card text has none.
    label: Option<String>,
    pieces: Vec<Piece>,
}

pub(super) fn between(before: &Section, after: &Section, languages: &[Tongue]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (table, (old, new)) in before.tables.iter().zip(&after.tables).enumerate() {
        // Its rows are told by the rows that they befell.
        if new.name == ID_CHANGES {
            continue;
        }
        for (old_at, row) in pairing::pair(old, new) {
            let (old, new) = (old_at.map(|it| &old.rows[it]), row.map(|it| &new.rows[it]));
            let (kind, shown) = match (old, new) {
                (Some(_), Some(new)) => (ChangeKind::Changed, new),
                (None, Some(new)) => (ChangeKind::Added, new),
                (Some(old), None) => (ChangeKind::Removed, old),
                (None, None) => continue,
            };
            let lines = |language| match old.zip(new) {
                Some((old, new)) => Compared { before, after, table, old, new, language }.lines(),
                None => card(shown, language)
                    .into_iter()
                    .map(|it| card_line(Some(it), Some(it)))
                    .collect(),
            };
            let lines = BTreeMap::from_iter(languages.iter().map(|it| (it.tag.clone(), lines(it))));
            if kind != ChangeKind::Changed || lines.values().any(|it| !it.is_empty()) {
                changes.push(Change { table, row, kind, name: shown.name.clone(), lines });
            }
        }
    }
    changes
}

fn card<'a>(row: &'a Row, language: &Tongue) -> Vec<&'a str> {
    row.card.iter().flat_map(|it| it.get(language).lines()).collect()
}

fn card_line(old: Option<&str>, new: Option<&str>) -> Line {
    Line { label: None, pieces: pieces(old.unwrap_or_default(), new.unwrap_or_default()) }
}

/// Two versions of a row, read in one language.
struct Compared<'a> {
    before: &'a Section,
    after: &'a Section,
    table: usize,
    old: &'a Row,
    new: &'a Row,
    language: &'a Tongue,
}

impl Compared<'_> {
    fn lines(&self) -> Vec<Line> {
        let mut lines = self.card_lines();
        let mut told =
            Vec::from_iter(lines.iter().flat_map(|it| &it.pieces).filter_map(Piece::figures));
        lines.extend(self.rename());
        let columns = self.after.tables[self.table].columns.iter();
        for (at, column) in columns.enumerate().take(self.new.values.len()) {
            // By value, so that a row's new name is not told again by all that refer to it.
            if self.old.values[at] == self.new.values[at] {
                continue;
            }
            let (old, new) = (&self.old.cells[at], &self.new.cells[at]);
            let numbers = old.number().zip(new.number());
            if let Some(at) = told.iter().position(|it| numbers.is_some_and(|own| tells(*it, own)))
            {
                told.remove(at);
                continue;
            }
            let old = match (old.number(), new) {
                (Some(percent), Cell::Percent { .. }) => &Cell::Percent { percent },
                _ => old,
            };
            let (old, new) =
                (self.before.text(old, self.language), self.after.text(new, self.language));
            if old != new {
                let label = Some(column.label.get(self.language).to_owned());
                let pieces = match column.kind {
                    ColumnKind::Key | ColumnKind::Name => vec![Piece::Changed { old, new }],
                    _ => pieces(&old, &new),
                };
                lines.push(Line { label, pieces });
            }
        }
        lines
    }

    fn rename(&self) -> Option<Line> {
        let Some(Former::Renamed(old)) = &self.old.former else { return None };
        let table = &self.after.tables[self.table];
        let label = table.columns[table.column(ColumnKind::Key)?].label.get(self.language);
        let pieces = vec![Piece::Changed { old: old.clone(), new: self.new.key.clone() }];
        Some(Line { label: Some(label.to_owned()), pieces })
    }

    fn card_lines(&self) -> Vec<Line> {
        // A card that can no longer be worded is told by its cells.
        if self.old.card.is_none()
            && self.before.tables[self.table].rows.iter().all(|it| it.card.is_none())
        {
            return Vec::new();
        }
        let (old, new) = (card(self.old, self.language), card(self.new, self.language));
        let gone = Vec::from_iter(old.iter().copied().filter(|it| !new.contains(it)));
        let come = Vec::from_iter(new.iter().copied().filter(|it| !old.contains(it)));
        let line = |at| card_line(gone.get(at).copied(), come.get(at).copied());
        (0..gone.len().max(come.len())).map(line).collect()
    }
}

/// Whether a card's figures are a cell's numbers, which it may show as percentages.
fn tells(figures: (f64, f64), numbers: (f64, f64)) -> bool {
    let is_near = |figure: f64, number: f64| (figure - number.abs()).abs() < 1e-6;
    [1.0, 100.0]
        .iter()
        .any(|by| is_near(figures.0, numbers.0 * by) && is_near(figures.1, numbers.1 * by))
}
