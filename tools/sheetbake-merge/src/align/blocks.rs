//! The rows of a sheet as the blocks that move together: a record, or else a single row.

use std::{collections::HashMap, ops::Range};

use sheetbake_xlsx::Axis;

use super::{
    line::{Kind, Line},
    view::View,
};
use crate::content::hash_of;

pub(super) struct Blocks {
    /// The first row of each, and last the row after them. Later rows are blocks of their own.
    starts: Vec<u32>,
}

impl Blocks {
    /// A record takes in the comments and blanks between its rows.
    pub fn of(view: &View) -> Self {
        let mut starts = vec![0];
        let Some(table) = &view.table else { return Self { starts } };
        for &row in &table.further_rows {
            let (start, next) = (table.start_of(row), starts[starts.len() - 1]);
            if start < next {
                starts.pop();
            }
            starts.extend((next + 1..=start).chain([row + 1]));
        }
        Self { starts }
    }

    pub fn start(&self, block: u32) -> u32 {
        let last = self.starts.len() - 1;
        let after = || self.starts[last] + (block - last as u32);
        self.starts.get(block as usize).copied().unwrap_or_else(after)
    }

    pub fn rows(&self, block: u32) -> Range<u32> {
        self.start(block)..self.start(block + 1)
    }

    /// `place` gives a column the number that it has in other versions too, or leaves it out.
    pub fn lines(&self, view: &View, place: impl Fn(u32) -> Option<u32>) -> Vec<Line> {
        let all = (0..).map(|it| self.rows(it)).take_while(|it| it.start < view.count(Axis::Rows));
        let line = |rows: Range<u32>| match &view.table {
            Some(table) if table.has_rows && table.starts_record(rows.start) => {
                record(view, rows, &place)
            }
            _ => view.row(rows.start, &place),
        };
        all.map(line).collect()
    }
}

/// It resembles no row but a record. One that is commented out is thus gone, and the other side's
/// new items do not end up under a comment.
fn record(view: &View, rows: Range<u32>, place: impl Fn(u32) -> Option<u32>) -> Line {
    let mut line = Line::new(Kind::Record, view.keys.get(&rows.start).cloned());
    let mut seen = HashMap::<_, u32>::new();
    for row in rows {
        for cell in view.cells(row, |it| place(it).filter(|_| !view.is_key(row, it))) {
            let count = seen.entry(hash_of(&cell)).or_default();
            *count += 1;
            line.add((cell.0, *count), &cell.1);
        }
    }
    line.whole = hash_of(line.whole);
    line.sorted()
}
