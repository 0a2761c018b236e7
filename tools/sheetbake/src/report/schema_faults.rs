//! Faults in schemas, as diagnostics.

use std::path::PathBuf;

use sheetbake_model::SchemaError;

use crate::{Code, Diagnostic, Place};

/// For schemas that were read from files.
pub(crate) fn in_schema_files(
    errors: &[SchemaError],
    file_of: impl Fn(&str) -> PathBuf,
) -> impl Iterator<Item = Diagnostic> {
    errors.iter().map(move |error| {
        let mut place = Place::file(&file_of(&error.table));
        place.column = Some(error.column.clone()).filter(|column| !column.is_empty());
        Diagnostic::error(Code::BadSchema, error.message.clone(), place)
    })
}

/// For schemas that have no file, where the table's name stands in for one.
pub(crate) fn in_schemas(errors: &[SchemaError]) -> impl Iterator<Item = Diagnostic> {
    in_schema_files(errors, |table| table.into())
}
