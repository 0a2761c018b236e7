//! One version of a workbook, with the tables that a build would find in it.

use std::{collections::BTreeMap, path::Path};

use sheetbake_import::tables_in;
use sheetbake_model::{Schema, Type};
use sheetbake_xlsx::{EditError, Workbook};

use crate::table::Table;

#[derive(Clone)]
pub(crate) struct Version {
    pub workbook: Workbook,
    /// By their sheets.
    pub tables: BTreeMap<String, Table>,
}

impl Version {
    /// The workbook's `path` may name a table, or fit its `x-source`.
    pub fn read(bytes: &[u8], path: &Path, schemas: &[Schema]) -> Result<Self, EditError> {
        let (workbook, mut tables) = (Workbook::from_bytes(bytes.to_vec())?, BTreeMap::new());
        for found in tables_in(bytes, path, schemas) {
            let Some(schema) = schemas.iter().find(|it| it.name == found.name()) else { continue };
            let refers = |holds: &Type| holds.reference.as_ref() == Some(&schema.name);
            let mut fields = schemas.iter().flat_map(|it| &it.row.fields);
            let is_referred_to = fields.any(|field| field.holds.any(&refers));
            tables.extend(found.sheets().iter().filter_map(|found| {
                let sheet = workbook.sheet(found.source.sheet.as_ref()?).ok()?;
                let table = Table { is_referred_to, ..Table::new(found, schema, sheet)? };
                Some((sheet.name().to_owned(), table))
            }));
        }
        Ok(Self { workbook, tables })
    }
}
