//! One sheet's cells, and what surrounds them in its own part.

mod formats;
mod ranges;
mod read;
mod rearrange;
mod rules;
mod settings;
mod slot;
mod write;

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::Arc,
};

pub use formats::LineFormat;
pub(crate) use ranges::{area_of, area_text, follow_filter};
pub(crate) use read::shared_strings;
pub(crate) use rules::follow_anchored;
pub use rules::{Rule, RuleKind};
use sheetbake_model::workbook::{Area, CellAddress};
pub use slot::Slot;
pub(crate) use slot::{Calculation, Origin};

use crate::{
    Cell, EditError, Value, formula,
    xml::{Document, Element},
};

const MAX_TEXT_UNITS: usize = 32_767;

/// The order in which the format wants a sheet's elements.
pub(crate) const ORDER: &str = "sheetPr dimension sheetViews sheetFormatPr cols sheetData \
    sheetCalcPr sheetProtection protectedRanges scenarios autoFilter sortState dataConsolidate \
    customSheetViews mergeCells phoneticPr conditionalFormatting dataValidations hyperlinks \
    printOptions pageMargins pageSetup headerFooter rowBreaks colBreaks customProperties \
    cellWatches ignoredErrors smartTags drawing legacyDrawing legacyDrawingHF drawingHF picture \
    oleObjects controls AlternateContent webPublishItems tableParts extLst";

/// A worksheet in memory.
#[derive(Clone)]
pub struct Sheet {
    pub(crate) name: String,
    pub(crate) part: String,
    /// All but the cells.
    pub(crate) xml: Document,
    /// The cells whose value has changed.
    pub(crate) edited: BTreeSet<CellAddress>,
    pub(crate) has_moved_formulas: bool,
    rows: BTreeMap<u32, Row>,
    /// The part as it was read, for the cells that have not changed.
    source: Arc<str>,
    root_as_read: Element,
    has_changed_cells: bool,
    /// The cells of a group borrow the formula of its first. Once one has changed, none may.
    broken_groups: HashSet<u32>,
}

#[derive(Clone)]
struct Row {
    tag: Element,
    /// In the order of their columns.
    slots: Vec<(u32, Slot)>,
}

impl Row {
    fn find(&self, column: u32) -> Result<usize, usize> {
        self.slots.binary_search_by_key(&column, |(column, _)| *column)
    }
}

impl Sheet {
    /// The name on its tab.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The rows that the file lists, in order.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.rows.keys().copied()
    }

    /// The cells that the file lists in a row, with their columns.
    pub fn row(&self, row: u32) -> impl Iterator<Item = (u32, &Slot)> {
        let slots = self.rows.get(&row).into_iter().flat_map(|row| &row.slots);
        slots.map(|(column, slot)| (*column, slot))
    }

    /// The cells that the file lists, row by row. Some have only a style.
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = (CellAddress, &Slot)> {
        self.slots_in(Area::WHOLE)
    }

    /// As [`slots`](Self::slots), within an area.
    pub fn slots_in(&self, area: Area) -> impl DoubleEndedIterator<Item = (CellAddress, &Slot)> {
        let rows = self.rows.range(area.first.row..=area.last.row);
        let all = rows.flat_map(|(&row, it)| {
            it.slots.iter().map(move |(column, slot)| (CellAddress::new(row, *column), slot))
        });
        all.filter(move |(at, _)| area.contains(*at))
    }

    /// The last row that holds a value or a formula.
    pub fn last_filled_row(&self) -> Option<u32> {
        self.slots().rfind(|(_, slot)| !slot.cell.is_empty()).map(|(at, _)| at.row)
    }

    /// A cell, if the file lists it.
    pub fn slot(&self, at: CellAddress) -> Option<&Slot> {
        let row = self.rows.get(&at.row)?;
        Some(&row.slots[row.find(at.column).ok()?].1)
    }

    /// Whether a cell has a formula, and the cell above or below it a copy of that.
    pub fn is_filled_down(&self, at: CellAddress) -> bool {
        let formula_at = |at| self.slot(at).and_then(|slot| slot.cell.formula.as_deref());
        let Some(text) = formula_at(at) else { return false };
        let rows = at.row.checked_sub(1).into_iter().chain([at.row + 1]);
        rows.map(|row| CellAddress::new(row, at.column))
            .any(|next| formula_at(next).is_some_and(|it| it == formula::copied(text, at, next)))
    }

    fn row_mut(&mut self, row: u32) -> &mut Row {
        self.has_changed_cells = true;
        let root = &self.xml.root;
        self.rows.entry(row).or_insert_with(|| Row { tag: root.sibling("row"), slots: Vec::new() })
    }

    fn slot_mut(&mut self, at: CellAddress) -> &mut Slot {
        let style = self.style(at);
        let row = self.row_mut(at.row);
        let index = row.find(at.column).unwrap_or_else(|index| {
            // This is an optional hint, which a new cell would make wrong.
            row.tag.unset("spans");
            row.slots.insert(index, (at.column, Slot { style, ..Slot::default() }));
            index
        });
        &mut row.slots[index].1
    }

    /// Gives a cell a value in the place of whatever it holds. It keeps its style.
    pub fn put(&mut self, at: CellAddress, value: Value) -> Result<(), EditError> {
        let fits = match &value {
            Value::Text(text) => text.encode_utf16().count() <= MAX_TEXT_UNITS,
            Value::Number(number) => number.is_finite(),
            _ => true,
        };
        if !fits || !Area::WHOLE.contains(at) {
            return Err(EditError::DoesNotFit(at));
        }
        self.replace(at, Slot { cell: Cell::from(value), ..Slot::default() });
        Ok(())
    }

    /// Gives a cell what a cell of any workbook holds, but not its style.
    pub fn copy_contents(&mut self, at: CellAddress, from: Option<&Slot>) {
        self.replace(at, from.map(Slot::contents).unwrap_or_default());
    }

    fn replace(&mut self, at: CellAddress, new: Slot) {
        let slot = self.slot_mut(at);
        let style = slot.style;
        let old = std::mem::replace(slot, Slot { style, ..new });
        if let Some(calculation) = old.calculation {
            self.broken_groups.extend(calculation.group);
            self.has_moved_formulas = true;
        }
        self.edited.insert(at);
    }

    /// Changes the text of a cell's formula.
    pub fn change_formula(&mut self, at: CellAddress, formula: String) {
        let slot = self.slot_mut(at);
        let group = slot.rewrite(formula);
        slot.calculation.iter_mut().for_each(|it| it.is_stale = true);
        self.broken_groups.extend(group);
    }

    /// Gives a formula the result that it would have, for those that read it to follow.
    pub fn assume_result(&mut self, at: CellAddress, result: Value) {
        self.set_result(at, result);
        self.edited.insert(at);
    }

    /// Makes a cell's array formula fill another area.
    pub fn resize_array(&mut self, at: CellAddress, area: Area) {
        let slot = self.slot_mut(at);
        let Some(calculation) = &mut slot.calculation else { return };
        calculation.array.iter_mut().for_each(|tag| tag.set("ref", area_text(area)));
        (calculation.is_stale, calculation.written, slot.written) = (true, None, None);
    }

    /// Makes a formula that spills a plain array formula.
    pub(crate) fn stop_spilling(&mut self, at: CellAddress) {
        self.slot_mut(at).calculation.iter_mut().for_each(|it| it.spills = None);
    }

    /// Changes what a formula, or a cell that an array formula fills, has as its result.
    pub(crate) fn set_result(&mut self, at: CellAddress, result: Value) {
        if self.slot(at).is_some_and(|slot| slot.cell.value != result) {
            let slot = self.slot_mut(at);
            (slot.cell.value, slot.written) = (result, None);
        }
    }

    /// Every formula with its cell.
    pub(crate) fn formulas(&self) -> impl Iterator<Item = (CellAddress, &str, &Calculation)> {
        self.slots().filter_map(|(at, slot)| {
            Some((at, slot.cell.formula.as_deref()?, slot.calculation.as_deref()?))
        })
    }

    pub(crate) fn is_changed(&self) -> bool {
        self.has_changed_cells || self.xml.root != self.root_as_read
    }
}
