//! Folds a fault that repeats down a column, so that it cannot bury the others.

use std::collections::HashMap;

use sheetbake_model::workbook::CellAddress;

use super::{Code, Diagnostic};

/// How many faults of one kind in one column are told in full.
const TOLD_IN_FULL: usize = 5;

/// The diagnostics of one sheet.
#[derive(Default)]
pub(crate) struct Folder {
    diagnostics: Vec<Diagnostic>,
    /// For a kind and a column: how many were told, and where the last of them is.
    told: HashMap<(Code, u32), (usize, usize)>,
}

impl Folder {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// `describe` is not called for a folded fault, as looking for a near name can be slow.
    pub fn push_at(
        &mut self,
        code: Code,
        cell: CellAddress,
        describe: impl FnOnce() -> Diagnostic,
    ) {
        let (count, last) = self.told.entry((code, cell.column)).or_default();
        if *count < TOLD_IN_FULL {
            (*count, *last) = (*count + 1, self.diagnostics.len());
            self.diagnostics.push(describe());
        } else if self.diagnostics[*last].also.last() != Some(&cell) {
            self.diagnostics[*last].also.push(cell);
        }
    }

    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        self.diagnostics
    }
}
