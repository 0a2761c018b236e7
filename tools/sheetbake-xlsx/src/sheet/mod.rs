//! One sheet's cells, and the changes that can be made to them.

mod read;
mod rules;
mod write;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::{Range, RangeInclusive},
};

use sheetbake_model::workbook::{Area, CellAddress, MAX_COLUMNS, MAX_ROWS};

use crate::{Cell, EditError, Value};

const MAX_TEXT_UNITS: usize = 32_767;

pub(crate) struct Sheet {
    pub name: String,
    pub part: String,
    pub slots: BTreeMap<CellAddress, Slot>,
    /// The cells whose value has changed.
    pub edited: BTreeSet<CellAddress>,
    pub is_changed: bool,
    pub has_changed_formulas: bool,
    /// With a stand-in for the cells, at `data`.
    xml: String,
    prefix: String,
    data: Range<usize>,
    dimension: Option<Range<usize>>,
    rows: BTreeMap<u32, Row>,
    column_styles: Vec<(RangeInclusive<u32>, String)>,
    merges: Vec<Area>,
    /// What array formulas and data tables fill. Only the first cell holds the formula.
    arrays: Vec<Area>,
    last_appended: Option<u32>,
}

#[derive(Clone, Default)]
struct Row {
    attributes: String,
    style: Option<String>,
    is_hidden: bool,
}

/// A cell with what the file says about it.
#[derive(Default)]
pub(crate) struct Slot {
    pub cell: Cell,
    style: Option<String>,
    /// Its other attributes and its content, until it is changed.
    original: Option<(String, String)>,
    /// The `<f>` element, and the cell's attribute that marks a dynamic array.
    original_formula: Option<(String, Option<String>)>,
    shared_group: Option<String>,
}

impl Sheet {
    pub fn cell(&self, at: CellAddress) -> Option<&Cell> {
        self.slots.get(&at).map(|slot| &slot.cell)
    }

    pub fn put(&mut self, at: CellAddress, cell: Cell) -> Result<(), EditError> {
        if self.cell(at).map_or(cell.is_empty(), |old| *old == cell) && !self.is_covered(at) {
            return Ok(());
        }
        self.check_room(at, &cell)?;
        self.arrays.retain(|array| array.first != at);
        let old = self.slots.remove(&at);
        self.has_changed_formulas |= old.as_ref().is_some_and(|it| it.cell.formula.is_some());
        if let Some(group) = old.as_ref().and_then(|old| old.shared_group.as_ref()) {
            self.unshare(group);
        }
        let style = old.map_or_else(|| self.blank_style(at), |old| old.style);
        self.rows.entry(at.row).or_default();
        self.slots.insert(at, Slot { cell, style, ..Slot::default() });
        self.edited.insert(at);
        self.is_changed = true;
        Ok(())
    }

    fn is_covered(&self, at: CellAddress) -> bool {
        self.merge_at(at).is_some_and(|merge| merge.first != at)
    }

    pub fn merge_at(&self, at: CellAddress) -> Option<Area> {
        self.merges.iter().copied().find(|merge| merge.contains(at))
    }

    fn check_room(&self, at: CellAddress, cell: &Cell) -> Result<(), EditError> {
        let fits = match &cell.value {
            Value::Text(text) => text.encode_utf16().count() <= MAX_TEXT_UNITS,
            Value::Number(number) => number.is_finite(),
            _ => true,
        };
        if !fits || !Area::WHOLE.contains(at) {
            return Err(EditError::DoesNotFit(at));
        }
        if self.arrays.iter().any(|array| array.contains(at) && array.first != array.last) {
            return Err(EditError::Formula(at));
        }
        match self.merge_at(at) {
            Some(merge) if merge.first != at => {
                Err(EditError::Covered { cell: at, by: merge.first })
            }
            _ => Ok(()),
        }
    }

    /// The cells of a group borrow the formula of its first, which may be about to go.
    fn unshare(&mut self, group: &String) {
        for slot in self.slots.values_mut().filter(|it| it.shared_group.as_ref() == Some(group)) {
            (slot.original, slot.original_formula, slot.shared_group) = (None, None, None);
        }
    }

    /// How a cell that the file does not list is shown.
    fn blank_style(&self, at: CellAddress) -> Option<String> {
        let of_column = self.column_styles.iter().find(|(columns, _)| columns.contains(&at.column));
        let of_row = self.rows.get(&at.row).and_then(|row| row.style.as_ref());
        of_row.or(of_column.map(|(_, style)| style)).cloned()
    }

    pub fn copy_style(&mut self, from: CellAddress, to: CellAddress) {
        let style = self.slots.get(&from).and_then(|slot| slot.style.clone());
        self.rows.entry(to.row).or_default();
        self.slots.entry(to).or_default().style = style;
        self.is_changed = true;
    }

    pub fn row(&self, row: u32) -> impl Iterator<Item = (&CellAddress, &Slot)> {
        self.slots.range(CellAddress::new(row, 0)..=CellAddress::new(row, MAX_COLUMNS - 1))
    }

    pub fn append_row(&mut self) -> Result<u32, EditError> {
        let filled = self.slots.iter().rev().find(|(_, slot)| !slot.cell.is_empty());
        let merged = self.merges.iter().map(|merge| merge.last.row).max();
        let last = filled.map(|(at, _)| at.row).max(merged).max(self.last_appended);
        let row = last.map_or(0, |last| last + 1);
        if row >= MAX_ROWS {
            return Err(EditError::DoesNotFit(CellAddress::new(row, 0)));
        }
        let above = last.and_then(|last| self.rows.get(&last)).filter(|it| !it.is_hidden);
        self.rows.insert(row, above.cloned().unwrap_or_default());
        let cells_above = last.into_iter().flat_map(|last| self.row(last));
        let styles: Vec<_> = cells_above.map(|(at, it)| (at.column, it.style.clone())).collect();
        for (column, style) in styles {
            self.slots.insert(CellAddress::new(row, column), Slot { style, ..Slot::default() });
        }
        (self.last_appended, self.is_changed) = (Some(row), true);
        Ok(row)
    }

    /// Takes away a formula's result, and returns the cells that showed it.
    pub fn forget_result(&mut self, at: CellAddress) -> Vec<CellAddress> {
        let array = self.arrays.iter().copied().find(|array| array.first == at);
        let area = array.unwrap_or(Area::between(at, at));
        let slots = self.slots.range_mut(area.first..=area.last);
        let forget = |(&cell, slot): (&CellAddress, &mut Slot)| {
            // The rest of an array has no formula of its own, so a blank would pass for a value.
            slot.cell.value = if cell == at { Value::Empty } else { Value::Error("#N/A".into()) };
            slot.original = None;
            cell
        };
        self.is_changed = true;
        slots.filter(|(cell, _)| area.contains(**cell)).map(forget).collect()
    }
}
