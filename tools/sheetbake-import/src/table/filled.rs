//! The cells of a table that are not blank.

use sheetbake_model::workbook::CellAddress;

use crate::{cell::Cell, look::Look};

/// A cell that is not blank, in one of the table's columns.
pub(super) struct Filled<'a> {
    pub column: usize,
    /// Where its sheet column stands among the header's bindings.
    pub binding: usize,
    pub at: CellAddress,
    pub cell: Cell<'a>,
    pub look: Look,
    /// Whether it is not merged down from a row above.
    pub is_own: bool,
    /// Whether it is merged across several columns.
    pub is_wide: bool,
}

/// A cell, and the table's column that it stands for.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub column: usize,
    pub cell: CellAddress,
}

impl Filled<'_> {
    pub fn spot(&self) -> Spot {
        Spot { column: self.column, cell: self.at }
    }

    pub fn to_owned(&self) -> Filled<'static> {
        let Self { column, binding, at, look, is_own, is_wide, .. } = *self;
        Filled { column, binding, at, cell: self.cell.clone().into_owned(), look, is_own, is_wide }
    }
}
