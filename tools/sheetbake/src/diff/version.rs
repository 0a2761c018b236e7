//! The rows of one version of a folder, faulty ones too.

use std::path::Path;

use serde_json::Value;
use sheetbake_import::{ImportedTable, Importer};
use sheetbake_model::{Schema, SchemaError};

use super::lenient;
use crate::{Code, Diagnostic};

pub(crate) struct Version {
    /// One for each schema.
    pub tables: Vec<Rows>,
    /// What kept cells from being read as their types.
    pub faults: Vec<Diagnostic>,
}

pub(crate) struct Rows {
    /// The rows that have no fault.
    pub(super) typed: Vec<Value>,
    /// Those and the faulty ones, with their cells as text.
    pub(super) text: Vec<Value>,
    pub(super) has_faulty: bool,
    /// Whether some rows cannot be read even as text.
    pub(super) has_unreadable: bool,
}

impl Version {
    pub fn read(
        folder: &Path,
        schemas: &[Schema],
        importer: Importer,
    ) -> Result<Self, Vec<SchemaError>> {
        let import = |loosen: fn(&Schema) -> Result<Schema, Vec<SchemaError>>| {
            let schemas: Vec<_> = schemas.iter().map(loosen).collect::<Result<_, _>>()?;
            importer.folder(folder, &schemas)
        };
        let (typed, text) = (import(lenient::all_optional)?, import(lenient::all_text)?);
        let rows = |(typed, text): (&ImportedTable, &ImportedTable)| Rows {
            typed: typed.snapshot().rows().collect(),
            text: text.snapshot().rows().collect(),
            has_faulty: !typed.is_complete() && !text.is_absent(),
            has_unreadable: !text.is_complete() && !text.is_absent(),
        };
        let tables = typed.tables.iter().zip(&text.tables).map(rows).collect();
        let mut faults = typed.diagnostics;
        faults.retain(|it| !matches!(it.code, Code::DanglingReference | Code::MissingSource));
        Ok(Self { tables, faults })
    }
}
