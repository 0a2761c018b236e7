//! Finds one side's new formulas that read what the other side has taken away.
//!
//! A deleted row breaks a reference by itself. A cell that was cut and pasted elsewhere, or a name
//! that is gone, leaves the formula whole, and it would quietly read a blank.

use std::collections::{HashMap, HashSet};

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;
use sheetbake_xlsx::{
    Axis, EditError, Sheet, Workbook,
    formula::{self, Reference},
};

use crate::{
    align::Layouts,
    conflict::{Conflicts, Spot},
    three_way::{BASE, HOST, SIDES, each, other},
};

pub(crate) fn report(
    workbooks: &[Workbook; 3],
    layouts: &Layouts,
    conflicts: &mut Conflicts,
) -> Result<(), EditError> {
    let (names, mut sheets) = (workbooks[HOST].sheet_names(), HashMap::new());
    for name in &names {
        sheets.insert(name.to_uppercase(), each(workbooks.each_ref(), |it| it.sheet(name))?);
    }
    let known = each(workbooks.each_ref(), known_names)?;
    for side in SIDES {
        let gone = &(&known[BASE] & &known[side]) - &known[other(side)];
        let inputs = Inputs { sheets: &sheets, layouts, side, gone };
        let mut told = HashSet::new();
        for name in &names {
            for (at, what) in inputs.lost(name).filter(|(_, what)| told.insert(what.clone())) {
                let message = message!(
                    "the formula in {at} reads {what}, which the other side has removed or moved elsewhere; mend it, and any like it",
                    "{at} 的公式引用了 {what}，而另一方把它刪除或搬走了；請修正這個公式，以及其他同類的公式"
                );
                conflicts.add(Spot { sheet: name, cell: Some(at) }, message);
            }
        }
    }
    Ok(())
}

/// The defined names and Excel tables, in capitals.
fn known_names(workbook: &Workbook) -> Result<HashSet<String>, EditError> {
    let mut names: HashSet<_> = workbook.names()?.iter().map(|it| it.name.to_uppercase()).collect();
    for sheet in workbook.sheet_names() {
        names.extend(workbook.tables(&sheet)?.iter().map(|it| it.name.to_uppercase()));
    }
    Ok(names)
}

/// What the formulas of one side read.
struct Inputs<'a> {
    /// By their names in capitals.
    sheets: &'a HashMap<String, [&'a Sheet; 3]>,
    layouts: &'a Layouts,
    side: usize,
    /// The names that only the other side has removed.
    gone: HashSet<String>,
}

impl Inputs<'_> {
    /// Each cell of a sheet with what it has lost.
    fn lost(&self, sheet: &str) -> impl Iterator<Item = (CellAddress, String)> {
        let versions = self.sheets[&sheet.to_uppercase()];
        versions[self.side].slots().filter_map(move |(at, slot)| {
            let text = slot.cell().formula.as_deref()?;
            let text_in = |version: usize| versions[version].slot(at)?.cell().formula.as_deref();
            let old = text_in(BASE).unwrap_or_default();
            if text == old || text_in(other(self.side)) == Some(text) {
                return None;
            }
            let is_gone = |name: &&str| {
                self.gone.contains(&name.to_uppercase())
                    && formula::names(old).all(|it| it != *name)
            };
            let is_emptied = |it: &Reference| {
                let is_same = |old: Reference| old.area() == it.area() && old.sheet() == it.sheet();
                self.is_emptied(*it, sheet) && !formula::references(old).any(is_same)
            };
            let name = formula::names(text).find(is_gone).map(str::to_owned);
            let cell = || formula::references(text).find(is_emptied).map(|it| it.to_string());
            Some((at, name.or_else(cell)?))
        })
    }

    fn is_emptied(&self, reference: Reference, own: &str) -> bool {
        let (name, at) = (reference.sheet().unwrap_or(own.into()), reference.area().first);
        let Some((versions, layout)) =
            self.sheets.get(&name.to_uppercase()).zip(self.layouts.get(&name))
        else {
            return false;
        };
        // To clear a cell of a record is an edit like any other, and its formulas are meant to see it.
        let is_of_record =
            layout.is_data(Axis::Rows, at.row) && reference.fixed_ends(Axis::Rows) == [false; 2];
        let is_filled = |it: usize| versions[it].slot(at).is_some_and(|it| !it.cell().is_empty());
        let was_emptied = is_filled(BASE) && is_filled(self.side) && !is_filled(other(self.side));
        !reference.is_range() && !is_of_record && was_emptied
    }
}
