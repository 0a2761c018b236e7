//! Formulas that are filled down and read a nearby row, as a running total does.
//!
//! A reference follows its cell, so such a formula would skip a row that the other side inserts.

use std::collections::HashMap;

use sheetbake_model::workbook::CellAddress;
use sheetbake_xlsx::{Axis, Sheet, formula};

/// The [`distances`] of each such formula.
pub(crate) type Neighbours = HashMap<CellAddress, Vec<i64>>;

/// How far from its own row a formula reads, by each reference that moves when it is copied.
pub(super) fn distances(text: &str, at: CellAddress) -> Vec<i64> {
    let ends = formula::references(text).filter(|it| it.sheet().is_none()).flat_map(|it| {
        let (span, is_fixed) = (it.span(Axis::Rows).unwrap_or_default(), it.fixed_ends(Axis::Rows));
        [span.0, span.1].into_iter().zip(is_fixed).filter(|(_, is_fixed)| !is_fixed)
    });
    ends.map(|(row, _)| i64::from(row) - i64::from(at.row)).filter(|it| *it != 0).collect()
}

pub(crate) fn neighbours(sheet: &Sheet) -> Neighbours {
    let filled_down = sheet.slots().filter_map(|(at, slot)| {
        let distances = distances(slot.cell().formula.as_deref()?, at);
        (!distances.is_empty() && sheet.is_filled_down(at)).then_some((at, distances))
    });
    filled_down.collect()
}
