//! A cell with all that the file says about it.

use std::{ops::Range, sync::Arc};

use sheetbake_model::workbook::{Area, CellAddress};

use super::area_of;
use crate::{Cell, SharedBytes, xml::Element};

/// A cell as its sheet holds it.
#[derive(Clone, Default)]
pub struct Slot {
    pub(crate) cell: Cell,
    pub(crate) style: u32,
    /// Its text, if parts of that have formats of their own.
    pub(crate) runs: Option<Arc<Element>>,
    pub(crate) calculation: Option<Box<Calculation>>,
    pub(super) is_array_result: bool,
    pub(super) is_rich_value: bool,
    /// Until what it holds is changed.
    pub(super) written: Option<Written>,
}

/// Where a cell's element is in the part as it was read, and what its tag says.
#[derive(Clone)]
pub(super) struct Written {
    pub range: Range<usize>,
    pub at: Option<CellAddress>,
    pub style: u32,
}

/// What is known of a formula besides its text.
#[derive(Clone)]
pub(crate) struct Calculation {
    pub origin: Origin,
    /// Its stored result may be wrong, even if no cell that it reads was edited.
    pub is_stale: bool,
    /// It was calculated in another workbook or another cell.
    pub is_copied: bool,
    pub is_torn: bool,
    /// The tag of an array formula or a data table, which says what cells it fills.
    pub(super) array: Option<Element>,
    /// The cell's attribute that marks an array as one that spills.
    pub spills: Option<String>,
    pub(super) group: Option<u32>,
    /// Where its element is in the part as it was read, until its text is changed.
    pub(super) written: Option<Range<usize>>,
}

/// Where a spreadsheet program worked out a formula's stored result.
#[derive(Clone)]
pub(crate) struct Origin {
    pub file: SharedBytes,
    pub sheet: usize,
    pub at: CellAddress,
}

impl Calculation {
    /// The cells that an array formula or a data table fills.
    pub fn array_area(&self) -> Option<Area> {
        self.array.as_ref().and_then(area_of)
    }
}

impl Slot {
    /// Its value or formula.
    pub fn cell(&self) -> &Cell {
        &self.cell
    }

    /// Whether its formula is an array formula, and over what cells.
    pub fn array_area(&self) -> Option<Area> {
        self.calculation.as_ref()?.array_area()
    }

    /// Whether its value comes from an array formula in another cell.
    pub fn is_array_result(&self) -> bool {
        self.is_array_result
    }

    /// Whether it holds a picture or the like, which lies in other parts of its own workbook.
    pub fn is_rich_value(&self) -> bool {
        self.is_rich_value
    }

    /// Whether parts of its text have formats of their own.
    pub fn has_runs(&self) -> bool {
        self.runs.is_some()
    }

    /// Whether its formula could not follow a change: a cell that it read is gone, or the lines
    /// of a range are no longer together.
    pub fn is_torn(&self) -> bool {
        self.calculation.as_ref().is_some_and(|it| it.is_torn)
    }

    /// What it holds, without what ties it to its own part.
    pub(super) fn contents(&self) -> Self {
        let mut copy = Self { written: None, is_rich_value: false, ..self.clone() };
        if let Some(it) = &mut copy.calculation {
            (it.is_copied, it.group, it.written) = (true, None, None);
        }
        copy
    }

    /// Returns the group of shared formulas that it has left.
    pub(super) fn rewrite(&mut self, formula: String) -> Option<u32> {
        let calculation = self.calculation.as_mut()?;
        (self.cell.formula, self.written, calculation.written) = (Some(formula), None, None);
        calculation.group.take()
    }
}
