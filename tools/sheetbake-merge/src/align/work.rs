//! Whether one side has changed a line.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
};

use sheetbake_model::workbook::CellAddress;
use sheetbake_xlsx::{Axis, Property, formula};

use super::{Pairing, view::View};
use crate::content::Content;

/// What one side has done to the lines of one axis.
pub(super) struct Work<'a> {
    axis: Axis,
    base: &'a View<'a>,
    side: &'a View<'a>,
    /// For the lines that cross them, from the base to the side and back.
    forwards: &'a Pairing,
    backwards: Pairing,
    columns: &'a Pairing,
    /// Whether each new line that crosses them has a value in most of its cells.
    is_filled: RefCell<HashMap<u32, bool>>,
}

/// The lines that cross a line where it holds something.
fn crossings(view: &View, axis: Axis, line: u32) -> Vec<u32> {
    let holds =
        |across: &u32| Content::of(view.sheet.slot(axis.cell(line, *across))) != Content::Blank;
    (0..view.count(axis.other())).filter(holds).collect()
}

impl<'a> Work<'a> {
    /// `pairings` has that of the rows and that of the columns.
    pub fn new(axis: Axis, [base, side]: [&'a View; 2], pairings: [&'a Pairing; 2]) -> Self {
        let [forwards, columns] = [axis.other(), Axis::Columns].map(|it| pairings[it as usize]);
        let (backwards, is_filled) = (forwards.inverse(), RefCell::default());
        Self { axis, base, side, forwards, backwards, columns, is_filled }
    }

    /// A format or a comment counts only if `is_strict`: it is nothing without its line. `counts`
    /// picks the side's crossing lines that matter.
    pub fn has_changed(
        &self,
        old: u32,
        new: u32,
        is_strict: bool,
        counts: impl Fn(u32) -> bool,
    ) -> bool {
        let axis = self.axis;
        let emptied =
            crossings(self.base, axis, old).into_iter().filter_map(|it| self.forwards.line(it));
        let mut places: BTreeSet<_> = emptied.chain(crossings(self.side, axis, new)).collect();
        places.extend((0..self.side.count(axis.other())).filter(|_| is_strict));
        places.into_iter().filter(|place| counts(*place)).any(|place| {
            let at = axis.cell(new, place);
            match self.backwards.line(place).map(|it| axis.cell(old, it)) {
                Some(was) => !self.holds_same(was, at) || (is_strict && !self.looks_same(was, at)),
                None if Content::of(self.side.sheet.slot(at)) == Content::Blank => false,
                None => is_strict || !self.is_filled(place),
            }
        })
    }

    /// A new column has a value for every record, and a new row for every column.
    fn is_filled(&self, place: u32) -> bool {
        let table = self.side.table.as_ref().filter(|_| self.axis == Axis::Rows);
        let count = self.side.count(self.axis) as usize;
        let count = count.saturating_sub(table.map_or(0, |it| it.further_rows.len()));
        let is_filled = || 2 * crossings(self.side, self.axis.other(), place).len() > count;
        *self.is_filled.borrow_mut().entry(place).or_insert_with(is_filled)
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
            self.columns.line(was.column).is_none_or(|it| it == is.column)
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
