//! One side changes a formula all down a column, while the other adds a row with the old one.
//!
//! Had either come after the other, that row would have the new formula, so it gets it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use sheetbake_model::workbook::CellAddress;
use sheetbake_xlsx::{Axis, EditError, Sheet, formula};

use super::SheetMerge;
use crate::three_way::{BASE, SIDES, other};

/// For each cell of a new row that is filled anew, the cell whose formula it takes.
pub(super) type Refills = BTreeMap<CellAddress, CellAddress>;

/// What one side has made of the cells of a column that had one formula, or that were blank.
struct Rewriting {
    /// The pattern of their new formula, unless they have none or differ.
    new: Option<String>,
    rows: Vec<u32>,
}

fn formula_at(sheet: &Sheet, at: CellAddress) -> Option<&str> {
    let slot = sheet.slot(at).filter(|it| it.array_area().is_none())?;
    slot.cell().formula.as_deref()
}

impl SheetMerge<'_, '_> {
    pub(super) fn refills(&self) -> Result<Refills, EditError> {
        let Some(table) = &self.layout.table else { return Ok(Refills::new()) };
        let (sheets, lines) = (self.sheets()?, self.layout.axis(Axis::Rows));
        let records = || table.data_rows.iter().chain(&table.further_rows).copied();
        let old_rows: Vec<_> = records().filter(|row| lines.has(BASE, *row)).collect();
        let mut refills = Refills::new();
        for side in SIDES {
            let new_rows: Vec<_> = records().filter(|row| !lines.has(side, *row)).collect();
            if new_rows.is_empty() {
                continue;
            }
            let tables = self.workbooks()[side].tables(self.name)?;
            for column in changed_columns([sheets[BASE], sheets[side]], &old_rows) {
                let rewritings = self.rewritings([sheets[BASE], sheets[side]], column, &old_rows);
                // A blank is filled only where Excel would have done so itself.
                let is_calculated = tables.iter().any(|it| it.column_formula(column).is_some())
                    && !self.layout.axis(Axis::Columns).has(other(side), column);
                for at in new_rows.iter().map(|row| CellAddress::new(*row, column)) {
                    let old = self.pattern_at(sheets[other(side)], at);
                    let is_wanted = |it: &&Rewriting| {
                        let is_filled_down = old.is_some() && it.rows.len() > 1;
                        it.new.is_some() && it.new != old && (is_filled_down || is_calculated)
                    };
                    if let Some(rewriting) = rewritings.get(&old).filter(is_wanted) {
                        refills.insert(at, CellAddress::new(rewriting.rows[0], column));
                    }
                }
            }
        }
        // If the other side changed that cell too, it is about to hold a conflict.
        refills.retain(|_, model| {
            let old = self.pattern_at(sheets[BASE], *model);
            SIDES.iter().any(|side| {
                let is_blank = sheets[*side].slot(*model).is_none_or(|it| it.cell().is_empty());
                self.pattern_at(sheets[*side], *model) == old && (old.is_some() || is_blank)
            })
        });
        Ok(refills)
    }

    fn pattern_at(&self, sheet: &Sheet, at: CellAddress) -> Option<String> {
        formula_at(sheet, at).map(|text| self.formulas().pattern(text, at))
    }

    /// By the pattern of the old formula.
    fn rewritings(
        &self,
        versions: [&Sheet; 2],
        column: u32,
        rows: &[u32],
    ) -> HashMap<Option<String>, Rewriting> {
        let mut all = HashMap::<_, Rewriting>::new();
        for &row in rows {
            let [old, new] = versions.map(|it| self.pattern_at(it, CellAddress::new(row, column)));
            let known =
                all.entry(old).or_insert_with(|| Rewriting { new: new.clone(), rows: Vec::new() });
            known.new.take_if(|it| Some(&*it) != new.as_ref());
            known.rows.push(row);
        }
        all
    }

    /// The other cells are merged by now, so their ranges have the new rows of both sides.
    pub(super) fn refill(&mut self, refills: Refills) -> Result<(), EditError> {
        let host = self.host.sheet_mut(self.name)?;
        for (at, model) in refills {
            let slot = host.slot(model).cloned();
            host.copy_contents(at, slot.as_ref());
            if let Some(text) = slot.as_ref().and_then(|it| it.cell().formula.as_deref()) {
                host.change_formula(at, formula::copied(text, model, at));
            }
        }
        Ok(())
    }
}

/// The columns in which a side has a formula that the base lacks.
fn changed_columns([base, side]: [&Sheet; 2], rows: &[u32]) -> BTreeSet<u32> {
    let cells = rows.iter().flat_map(|&row| {
        let formulas = side.row(row).filter(|(_, slot)| slot.cell().formula.is_some());
        formulas.map(move |(column, _)| CellAddress::new(row, column))
    });
    cells.filter(|at| formula_at(base, *at) != formula_at(side, *at)).map(|at| at.column).collect()
}
