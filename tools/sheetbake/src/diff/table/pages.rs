//! Tells which sheet of a table's old version has become which of the new, and which sheet column.

use std::collections::{BTreeMap, HashMap};

use super::{page::Page, side::Side};
use crate::diff::{
    grid::{Grid, lines},
    pairing::{self, Pair},
};

/// Sheets are paired by their names, or else by the records that they share. `shared` has the old
/// and the new sheet of each record.
pub(super) fn pair_pages(sides: &[Side; 2], shared: &[Pair]) -> Vec<Pair> {
    let named =
        sides.each_ref().map(|side| (0..).zip(side.pages.iter().map(|it| it.sheet.place())));
    let (mut pairs, [mut gone, mut come]) = pairing::equal(named.map(Vec::from_iter));
    let mut counts = BTreeMap::<_, usize>::new();
    shared.iter().for_each(|pages| *counts.entry(*pages).or_default() += 1);
    let mut likely = Vec::from_iter(counts);
    likely.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    for (pair @ [old, new], _) in likely {
        let is_left = |all: &[(u32, _)], page| all.iter().position(|it| Some(it.0) == page);
        if let Some((old, new)) = is_left(&gone, old).zip(is_left(&come, new)) {
            gone.remove(old);
            come.remove(new);
            pairs.push(pair);
        }
    }
    match (&gone[..], &come[..]) {
        ([(old, _)], [(new, _)]) => pairs.push([Some(*old), Some(*new)]),
        _ => pairs.extend(pairing::apart(&[gone, come])),
    }
    pairs
}

/// An old sheet and a new one, with their columns paired.
pub(super) struct Pages<'a> {
    pub both: [&'a Page<'a>; 2],
    pub grid: Grid<'a>,
    /// In the sheet's order.
    pub columns: Vec<Pair>,
    /// Where the column that a pair of sheet columns holds stands in the schema.
    pub held: HashMap<Pair, usize>,
}

impl<'a> Pages<'a> {
    /// The `count` columns of the schema are paired by their paths, and notes by their header or else
    /// their cells.
    pub fn new(both: [&'a Page; 2], count: usize) -> Self {
        let mut held = HashMap::new();
        for column in 0..count {
            let parts = both.map(|it| it.holding(column).iter().map(|at| (*at, it.steps(*at))));
            let (pairs, others) = pairing::equal(parts.map(Vec::from_iter));
            held.extend(pairs.into_iter().chain(pairing::apart(&others)).map(|it| (it, column)));
        }
        let others = |side: usize, paired: &[Pair]| {
            let is_free = |at: &u32| paired.iter().all(|pair| pair[side] != Some(*at));
            let mut all = lines(&both[side].sheet, |at| Some(at.column));
            all.retain(|(at, _)| is_free(at));
            all
        };
        let mut columns = Vec::from_iter(held.keys().copied());
        let headed = [0, 1].map(|side| {
            let others = others(side, &columns).into_iter();
            others.filter_map(|(at, _)| Some((at, both[side].header(at)?))).collect()
        });
        columns.extend(pairing::equal(headed).0);
        columns.extend(pairing::in_order(&[0, 1].map(|side| others(side, &columns))));
        pairing::sort_as_new(&mut columns);
        Self { both, grid: Grid(both.map(|page| &*page.sheet)), columns, held }
    }

    pub fn header_row(&self) -> Pair {
        self.both.map(|page| page.heading.map(|heading| heading.row))
    }

    /// A sheet column's header as it now is, or last was.
    pub fn header(&self, column: Pair) -> Option<&'a str> {
        [1, 0].into_iter().find_map(|side| self.both[side].header(column[side]?))
    }

    /// The header, comment rows, and whatever else stands above or below the records.
    pub fn other_rows(&self) -> Vec<Pair> {
        let header = self.header_row();
        let others = [0, 1].map(|side| {
            let page = self.both[side];
            let is_other = |row: &u32| !page.is_of_record(*row) && Some(*row) != header[side];
            lines(&page.sheet, |cell| Some(cell.row).filter(is_other))
        });
        pairing::anywhere(others)
            .into_iter()
            .chain([header])
            .filter(|it| *it != [None; 2])
            .collect()
    }

    /// The rows of two versions of a record. The first stays the first.
    pub fn record_rows(&self, rows: [&[u32]; 2]) -> Vec<Pair> {
        let further = [0, 1].map(|side| {
            let texts = |row: &u32| (*row, self.both[side].sheet.texts_in(*row).collect());
            rows[side].iter().skip(1).map(texts).collect()
        });
        let first = rows.map(|it| it.first().copied());
        if rows.iter().all(|it| it.len() < 2) {
            return vec![first];
        }
        [first].into_iter().chain(pairing::in_order(&further)).collect()
    }
}
