//! Which formulas read a cell.

use std::{collections::HashMap, mem};

use sheetbake_model::workbook::{Area, CellAddress};

use super::BookCell;

#[derive(Default)]
pub(super) struct Readers {
    /// The formulas that read each area, which goes by its sheet and its corners.
    formulas: HashMap<(usize, CellAddress, CellAddress), Vec<BookCell>>,
    /// Each area under its rows or its columns, whichever are fewer.
    areas: HashMap<(usize, Line), Vec<Area>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Line {
    Row(u32),
    Column(u32),
}

impl Readers {
    pub fn add(&mut self, formula: BookCell, precedents: Vec<(usize, Area)>) {
        for (sheet, area @ Area { first, last }) in precedents {
            let formulas = self.formulas.entry((sheet, first, last)).or_default();
            if formulas.is_empty() {
                let mut list = |line| self.areas.entry((sheet, line)).or_default().push(area);
                if last.row - first.row <= last.column - first.column {
                    (first.row..=last.row).map(Line::Row).for_each(&mut list);
                } else {
                    (first.column..=last.column).map(Line::Column).for_each(&mut list);
                }
            }
            formulas.push(formula);
        }
    }

    /// The formulas that read the cell, less those that an earlier call gave for the same area.
    pub fn take(&mut self, (sheet, at): BookCell) -> Vec<BookCell> {
        let mut taken = Vec::new();
        for line in [Line::Row(at.row), Line::Column(at.column)] {
            let Some(areas) = self.areas.get_mut(&(sheet, line)) else { continue };
            for area in areas.extract_if(.., |area| area.contains(at)) {
                let formulas = self.formulas.get_mut(&(sheet, area.first, area.last));
                taken.extend(formulas.map(mem::take).unwrap_or_default());
            }
        }
        taken
    }
}
