//! Merges one sheet, whose cells have the same addresses in all three versions.

mod areas;
mod cells;
mod drawings;
mod excel_tables;
mod filled_down;
mod formats;
mod keys;
mod neighbours;
mod notes;
mod parts;
mod rules;
mod settings;

pub(crate) use neighbours::{Neighbours, neighbours};
pub(crate) use settings::other_parts;
use sheetbake_model::workbook::CellAddress;
use sheetbake_xlsx::{EditError, Sheet, Workbook};

use crate::{
    align::{Layout, Layouts},
    conflict::{Conflicts, Spot},
    references::Formulas,
    three_way::each,
};

pub(crate) struct SheetMerge<'a, 'c> {
    pub name: &'a str,
    pub base: &'a Workbook,
    pub host: &'a mut Workbook,
    pub guest: &'a Workbook,
    pub layout: &'a Layout,
    pub layouts: &'a Layouts,
    pub conflicts: &'a mut Conflicts<'c>,
}

impl<'a> SheetMerge<'a, '_> {
    pub fn merge(mut self) -> Result<(), EditError> {
        let hidden = areas::hidden_cells(self.host.sheet(self.name)?);
        let had_merged_in_table = excel_tables::merged_in_table(self.host, self.name)?.is_some();
        self.formats()?;
        self.merged_areas()?;
        self.cells()?;
        self.renumbered_keys()?;
        self.hidden_values(&hidden)?;
        self.comments()?;
        self.hyperlinks()?;
        self.rules()?;
        self.excel_tables()?;
        self.drawings()?;
        self.settings()?;
        self.keep_tables_clear(had_merged_in_table)
    }

    fn workbooks(&self) -> [&Workbook; 3] {
        [self.base, self.host, self.guest]
    }

    fn sheets(&self) -> Result<[&Sheet; 3], EditError> {
        each(self.workbooks(), |workbook| workbook.sheet(self.name))
    }

    fn formulas(&self) -> Formulas<'a> {
        Formulas { layouts: self.layouts, own: self.name }
    }

    fn spot(&self, cell: impl Into<Option<CellAddress>>) -> Spot<'a> {
        Spot { sheet: self.name, cell: cell.into() }
    }
}

/// Every cell that any version lists, in order.
fn listed_cells<'a>(sheets: [&'a Sheet; 3]) -> impl Iterator<Item = CellAddress> + 'a {
    let rows: std::collections::BTreeSet<_> =
        sheets.iter().flat_map(|sheet| sheet.rows()).collect();
    rows.into_iter().flat_map(move |row| {
        let mut columns: Vec<_> =
            sheets.iter().flat_map(|it| it.row(row)).map(|(column, _)| column).collect();
        columns.sort_unstable();
        columns.dedup();
        columns.into_iter().map(move |column| CellAddress::new(row, column))
    })
}
