//! Finds the formulas whose results the edits may have changed.

use std::collections::{BTreeMap, BTreeSet};

use sheetbake_model::workbook::{Area, CellAddress};

use super::{BookCell, is_dummy};
use crate::{
    Workbook,
    formula::{self, Precedent, Scope, is_same_name},
};

/// The changed rows of each column of one sheet.
#[derive(Default)]
struct Changed(BTreeMap<u32, BTreeSet<u32>>);

impl Changed {
    fn add(&mut self, at: CellAddress) {
        self.0.entry(at.column).or_default().insert(at.row);
    }

    fn any_in(&self, area: Area) -> bool {
        let mut columns = self.0.range(area.first.column..=area.last.column);
        columns.any(|(_, rows)| rows.range(area.first.row..=area.last.row).next().is_some())
    }
}

pub(super) fn formulas(workbook: &Workbook, scope: &Scope) -> BTreeSet<BookCell> {
    let redefined = redefined(workbook, scope);
    let (mut changed, mut waiting) = (Vec::new(), Vec::new());
    for (index, sheet) in workbook.sheets.iter().enumerate() {
        changed.push(Changed::default());
        sheet.edited.iter().for_each(|at| changed[index].add(*at));
        for (at, formula, calculation) in sheet.formulas() {
            let reads = scope.reads(formula, index, at);
            // What reads no cell of this workbook has the same result wherever it is copied to.
            let is_constant = reads.precedents.is_empty()
                && !reads.depends_on_places
                && !sheet.slot(at).is_some_and(|it| is_dummy(&it.cell.value));
            let is_stale = calculation.is_stale
                || (calculation.is_copied && !is_constant)
                || uses_any(formula, &redefined);
            waiting.push(((index, at), reads.precedents, is_stale, calculation.array_area()));
        }
    }
    let mut stale = BTreeSet::new();
    loop {
        let count = waiting.len();
        waiting.retain(|(cell, precedents, is_stale, array)| {
            let has_changed = |(sheet, area): &Precedent| changed[*sheet].any_in(*area);
            if !is_stale && !precedents.iter().any(has_changed) {
                return true;
            }
            let filled = array.iter().flat_map(|area| workbook.sheets[cell.0].slots_in(*area));
            filled.map(|(at, _)| at).chain([cell.1]).for_each(|at| changed[cell.0].add(at));
            stale.insert(*cell);
            false
        });
        if waiting.len() == count {
            return stale;
        }
        // A chain of formulas may run up the sheet as well as down.
        waiting.reverse();
    }
}

/// The names and tables that have changed, and the names that use those.
fn redefined<'a>(workbook: &'a Workbook, scope: &'a Scope) -> Vec<&'a str> {
    let mut redefined: Vec<_> = workbook.redefined.iter().map(String::as_str).collect();
    while let Some(user) = scope
        .names
        .iter()
        .find(|it| !redefined.contains(&&*it.name) && uses_any(&it.formula, &redefined))
    {
        redefined.push(&user.name);
    }
    redefined
}

fn uses_any(formula: &str, names: &[&str]) -> bool {
    let is_among = |name: &str| names.iter().any(|it| is_same_name(it, name));
    let may_be_among = |name: &str| is_among(name) || name.eq_ignore_ascii_case("INDIRECT");
    !names.is_empty() && formula::names(formula).any(may_be_among)
}
