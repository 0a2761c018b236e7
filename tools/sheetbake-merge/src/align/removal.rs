//! Finds the lines that one side has removed or rewritten while the other worked on them.

use std::collections::{BTreeSet, HashMap, HashSet};

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;
use sheetbake_xlsx::{Axis, Property, formula};

use super::{Alignment, Pairing, line::View};
use crate::{
    conflict::{Conflicts, Spot},
    content::Content,
    three_way::{BASE, SIDES, other},
};

struct Removal {
    /// In the base.
    line: u32,
    remover: usize,
    /// What the remover may have made of it.
    suspects: Vec<u32>,
    /// Where the other side has it.
    kept_at: Option<u32>,
}

/// The removals on one axis that a person must settle.
pub(super) struct Removals {
    axis: Axis,
    all: Vec<Removal>,
}

impl Removals {
    /// `pairings` has those of the rows and those of the columns, each for the host and the guest.
    pub fn find(axis: Axis, views: &[View; 3], pairings: &[[Pairing; 2]; 2]) -> Self {
        let (own, mut all) = (&pairings[axis as usize], Vec::new());
        for remover in SIDES {
            let (pairing, keeper) = (&own[remover - 1], other(remover));
            let forwards = pairings.each_ref().map(|it| &it[keeper - 1]);
            let mut work = Work {
                axis,
                base: &views[BASE],
                side: &views[keeper],
                forwards,
                backwards: forwards.map(Pairing::inverse),
                is_filled: HashMap::new(),
            };
            for line in 0..pairing.len() {
                let suspects = pairing.suspects.get(&line).cloned().unwrap_or_default();
                let (is_gone, kept_at) = (pairing.line(line).is_none(), own[keeper - 1].line(line));
                let is_conflict = match kept_at {
                    _ if !is_gone && suspects.is_empty() => false,
                    Some(at) => work.has_changed(line, at, !suspects.is_empty()),
                    None => is_gone && !suspects.is_empty(),
                };
                all.extend(is_conflict.then_some(Removal { line, remover, suspects, kept_at }));
            }
        }
        Self { axis, all }
    }

    /// The base's lines that must not go.
    pub fn kept(&self) -> Vec<u32> {
        self.all.iter().map(|it| it.line).collect()
    }

    pub fn report(
        &self,
        sheet: &str,
        base: &View,
        alignment: &Alignment,
        conflicts: &mut Conflicts,
    ) {
        let (maps, mut told) =
            ([0, 1, 2].map(|version| alignment.map(self.axis, version)), HashSet::new());
        for Removal { line, remover, suspects, kept_at } in &self.all {
            let places: Vec<_> =
                suspects.iter().filter_map(|it| maps[*remover].line(*it)).collect();
            // If both sides made the same of it, there is nothing to settle.
            let is_shared = |place: &u32| {
                alignment.has(other(*remover), *place) && !alignment.has(BASE, *place)
            };
            if (kept_at.is_none() && places.iter().all(is_shared)) || !told.insert(line) {
                continue;
            }
            let place =
                kept_at.and_then(|at| maps[other(*remover)].line(at)).or(places.first().copied());
            let (spot, number) = (
                Spot { sheet, cell: place.map(|it| self.axis.cell(it, 0)) },
                self.axis.label(place.unwrap_or(*line)),
            );
            let header = base.table.as_ref().and_then(|it| it.columns.get(line));
            let what = match (self.axis, base.keys.get(line), header) {
                (Axis::Rows, Some(key), _) => message!("{key}", "{key}"),
                (Axis::Rows, ..) => message!("row {number}", "第 {number} 列"),
                (Axis::Columns, _, Some(header)) => {
                    message!("the column {header}", "欄位 {header}")
                }
                (Axis::Columns, ..) => message!("column {number}", "{number} 欄"),
            };
            match suspects.is_empty() {
                true => conflicts.removed_and_changed(spot, &what, *remover),
                false => conflicts.in_doubt(spot, &what, *remover),
            }
        }
    }
}

/// What one side has done to the lines of one axis.
struct Work<'a> {
    axis: Axis,
    base: &'a View<'a>,
    side: &'a View<'a>,
    /// By axis, from the base to the side and back.
    forwards: [&'a Pairing; 2],
    backwards: [Pairing; 2],
    /// Whether each new line that crosses them has a value in most of its cells.
    is_filled: HashMap<u32, bool>,
}

/// The lines that cross a line where it holds something.
fn crossings(view: &View, axis: Axis, line: u32) -> Vec<u32> {
    let holds =
        |across: &u32| Content::of(view.sheet.slot(axis.cell(line, *across))) != Content::Blank;
    (0..view.count(axis.other())).filter(holds).collect()
}

impl Work<'_> {
    /// A format or a comment counts only if `is_strict`: it is nothing without its line.
    fn has_changed(&mut self, old: u32, new: u32, is_strict: bool) -> bool {
        let (axis, across) = (self.axis, self.axis.other() as usize);
        let emptied = crossings(self.base, axis, old)
            .into_iter()
            .filter_map(|it| self.forwards[across].line(it));
        let mut places: BTreeSet<_> = emptied.chain(crossings(self.side, axis, new)).collect();
        places.extend((0..self.side.count(axis.other())).filter(|_| is_strict));
        places.into_iter().any(|place| {
            let at = axis.cell(new, place);
            match self.backwards[across].line(place).map(|it| axis.cell(old, it)) {
                Some(was) => !self.holds_same(was, at) || (is_strict && !self.looks_same(was, at)),
                None if Content::of(self.side.sheet.slot(at)) == Content::Blank => false,
                // A new column has a value for every row, and a new row for every column.
                None => {
                    is_strict
                        || !*self.is_filled.entry(place).or_insert_with(|| {
                            2 * crossings(self.side, axis.other(), place).len()
                                > self.side.count(axis) as usize
                        })
                }
            }
        })
    }

    fn holds_same(&self, old: CellAddress, new: CellAddress) -> bool {
        let slots = [self.base.sheet.slot(old), self.side.sheet.slot(new)];
        let [was, is] = slots.map(|slot| {
            let all = slot
                .and_then(|it| it.cell().formula.as_deref())
                .into_iter()
                .flat_map(formula::references);
            all.filter(|it| !it.is_range() && it.sheet().is_none()).map(|it| it.area().first)
        });
        // After a sort, a formula reads other rows although nobody has changed it.
        let is_same_column = |(was, is): (CellAddress, CellAddress)| {
            self.forwards[Axis::Columns as usize].line(was.column).is_none_or(|it| it == is.column)
        };
        Content::of(slots[0]) == Content::of(slots[1]) && was.zip(is).all(is_same_column)
    }

    fn looks_same(&self, old: CellAddress, new: CellAddress) -> bool {
        let look =
            |view: &View, at, property| view.workbook.styles().look(view.sheet.style(at), property);
        let chosen = [Property::Fill, Property::FontColour, Property::Bold, Property::Strike];
        self.base.notes.get(&old) == self.side.notes.get(&new)
            && chosen.into_iter().all(|it| look(self.base, old, it) == look(self.side, new, it))
    }
}
