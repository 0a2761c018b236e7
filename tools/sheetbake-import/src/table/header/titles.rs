//! The texts of a row that may be a header, each with the columns that it stands over.

use sheetbake_model::{Kind, Type, workbook::CellAddress};

use crate::{cell::Cell, look::Look, stream::SheetRow, table::merges::Merges};

#[derive(Clone)]
pub(super) struct Title {
    pub at: CellAddress,
    /// The last sheet column that it stands over.
    pub last: u32,
    /// In a text file, which has no merged cells: the last column before the next title.
    pub reach: u32,
    pub text: String,
    pub is_struck: bool,
}

impl Title {
    /// From left to right.
    pub fn all_in(row: &SheetRow, merges: &Merges, is_text: bool) -> Vec<Self> {
        let title = |column, last, cell: &Cell, look: Look| {
            let text = cell.text().filter(|it| !it.is_empty())?.into_owned();
            let at = CellAddress::new(row.number, column);
            Some(Self { at, last, reach: last, text, is_struck: look.is_struck })
        };
        let single = row.cells.iter().filter(|(column, _)| merges.over(*column).is_none());
        let single = single.filter_map(|(at, cell)| title(*at, *at, cell, row.look(*at)));
        let merged = merges.open().iter().filter_map(|it| {
            title(it.area.first.column, *it.columns().end(), it.value.as_ref()?, it.look)
        });
        let mut all = Vec::from_iter(single.chain(merged));
        all.sort_by_key(|title| title.at);
        let mut end = row.cells.last().map_or(0, |(column, _)| *column);
        for title in all.iter_mut().rev().filter(|_| is_text) {
            (title.reach, end) = (end, title.at.column.saturating_sub(1));
        }
        all
    }

    /// Takes in the blank headers after it, if its value needs cells side by side.
    pub fn widened_for(self, holds: &Type) -> Self {
        let is_map = matches!(holds.kind, Kind::Map(_)) && holds.pattern.is_none();
        let has_parts = is_map || holds.place(1).is_some_and(|steps| !steps.is_empty());
        Self {
            last: if has_parts && holds.notation.is_none() { self.reach } else { self.last },
            ..self
        }
    }

    pub fn is_wide(&self) -> bool {
        self.last > self.at.column
    }

    pub fn covers(&self, column: u32) -> bool {
        (self.at.column..=self.last).contains(&column)
    }

    /// `#` and `＃` are the same key on a Chinese keyboard.
    pub fn hashes(&self) -> usize {
        self.text.chars().take_while(|it| matches!(it, '#' | '＃')).count()
    }
}
