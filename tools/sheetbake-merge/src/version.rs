//! One version of a workbook.

use std::collections::BTreeMap;

use sheetbake_model::Schema;
use sheetbake_model::workbook::loosely;
use sheetbake_xlsx::{EditError, Workbook};

use crate::{extras::Extras, grid::Grid};

pub(crate) type Grids = BTreeMap<String, Grid>;

#[derive(Default)]
pub(crate) struct Version {
    pub bytes: Vec<u8>,
    pub grids: Grids,
    pub extras: Extras,
}

impl Version {
    pub fn read(bytes: &[u8], tables: Tables, base: &Grids) -> Result<Self, EditError> {
        let mut grids = tables.grids(bytes)?;
        for (name, grid) in &mut grids {
            base.get(name).into_iter().for_each(|base| grid.align_with(base));
        }
        let extras = Extras::read(bytes, &grids, base)?;
        Ok(Self { bytes: bytes.to_vec(), grids, extras })
    }
}

/// Tells which sheets are tables.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a> {
    pub schemas: &'a [Schema],
    /// The workbook's name without its extension, which may be a table's.
    pub stem: &'a str,
}

impl Tables<'_> {
    pub fn grids(self, bytes: &[u8]) -> Result<Grids, EditError> {
        let workbook = Workbook::from_bytes(bytes.to_vec())?;
        let named = |name: &str| self.schemas.iter().find(|it| loosely(&it.name) == loosely(name));
        let sheets = workbook.sheet_names();
        let by_file = named(self.stem).filter(|it| !sheets.iter().any(|s| named(s) == Some(it)));
        let grid = |(position, sheet): (usize, &String)| {
            let schema = named(sheet).or(by_file.filter(|_| position == 0));
            Ok((sheet.clone(), Grid::new(workbook.cells(sheet)?, schema)))
        };
        sheets.iter().enumerate().map(grid).collect()
    }
}
