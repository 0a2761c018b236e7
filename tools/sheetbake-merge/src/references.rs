//! Merges formulas and areas, once all versions have their lines in the same places.
//!
//! A range that has only gained a side's new lines is the same range. So two sides may each extend
//! a sum over their own new rows, and the merged sum takes in those of both.

use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_xlsx::{
    Axis,
    formula::{self, Reference},
};

use crate::{
    align::{Layout, Layouts},
    three_way::{BASE, other},
};

/// The formulas that stand on one sheet.
#[derive(Clone, Copy)]
pub(crate) struct Formulas<'a> {
    pub layouts: &'a Layouts,
    pub own: &'a str,
}

impl Formulas<'_> {
    fn layout(&self, reference: &Reference) -> Option<&Layout> {
        self.layouts.get(reference.sheet().as_deref().unwrap_or(self.own))
    }

    fn spelt(&self, reference: Reference) -> String {
        let sheet = reference.sheet().as_deref().unwrap_or(self.own).to_uppercase();
        let (area, signs) = (reference.area(), Axis::BOTH.map(|axis| reference.fixed_ends(axis)));
        match self.layout(&reference).filter(|_| reference.is_range()) {
            Some(layout) => format!("{sheet} {signs:?} {:?}", layout.normal(area)),
            None => format!("{sheet} {signs:?} {area}"),
        }
    }

    /// The same for two versions of a formula, unless a person has changed it.
    pub fn normal(&self, formula: &str) -> String {
        formula::normalised(formula, |reference| self.spelt(reference))
    }

    /// The same for a formula and for its copies in other cells.
    pub fn pattern(&self, formula: &str, at: CellAddress) -> String {
        formula::normalised(&formula::copied(formula, at, CellAddress::new(0, 0)), |it| {
            let is_fixed = Axis::BOTH.iter().all(|axis| it.fixed_ends(*axis) == [true; 2]);
            if is_fixed { self.spelt(it) } else { it.to_string() }
        })
    }

    /// The winner's formula, whose ranges take in the new lines that the other side's took in.
    /// A new range over all the records of a table takes in the other side's new records.
    /// `None` if no range can, or if the winner has replaced a range that the other extended.
    pub fn joined(
        &self,
        versions: [Option<&str>; 3],
        winner: usize,
        is_filled_down: bool,
    ) -> Option<String> {
        let (own, loser) = (versions[winner]?, other(winner));
        if versions[loser] == Some(own) {
            return Some(own.to_owned());
        }
        let ranges = |version: usize| -> Vec<_> {
            let all = versions[version].into_iter().flat_map(formula::references);
            all.filter(Reference::is_range).map(|it| (self.spelt(it), it)).collect()
        };
        let (base, mut others, mut is_whole) = (ranges(BASE), ranges(loser), true);
        let find =
            |all: &[(String, Reference)], spelt: &str| all.iter().position(|it| it.0 == spelt);
        let text = formula::rewritten(own, |reference| {
            let spelt = self.spelt(reference);
            let Some(layout) = self.layout(&reference) else { return Some(reference) };
            let Some(at) = find(&others, &spelt) else {
                let rows =
                    reference.span(Axis::Rows).filter(|_| reference.may_be_total(is_filled_down));
                let rows = rows.map(|it| layout.with_added_data(Axis::Rows, it, winner));
                return Some(rows.map_or(reference, |it| reference.with_span(Axis::Rows, it)));
            };
            let mut areas = [reference.area(); 3];
            areas[loser] = others.remove(at).1.area();
            areas[BASE] = find(&base, &spelt).map_or(areas[loser], |at| base[at].1.area());
            let joined = layout.joined(areas);
            is_whole &= joined.is_some();
            Some(with_area(reference, joined.unwrap_or(areas[winner])))
        });
        let was_extended = |(spelt, range): &(String, Reference)| {
            let old = find(&base, spelt).map(|at| base[at].1.area());
            old.zip(self.layout(range))
                .is_some_and(|(old, it)| it.clipped(old) != it.clipped(range.area()))
        };
        (is_whole && !others.iter().any(was_extended)).then_some(text)
    }
}

fn with_area(reference: Reference, area: Area) -> Reference {
    Axis::BOTH
        .into_iter()
        .fold(reference, |reference, axis| reference.with_span(axis, axis.span(area)))
}
