//! Hand-written schemas, with their faults as diagnostics.

use std::path::{Path, PathBuf};

use sheetbake_model::{SCHEMA_SUFFIX, Schema, SchemaError, SchemaFolder};
use sheetbake_types::message;

use crate::{Code, Diagnostic, Place, Report, report::in_schema_files};

/// Each schema file of a folder, in order of name.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    SchemaFolder::files(folder)
}

pub(super) fn load(path: &Path, report: &mut Report) -> Option<Schema> {
    Schema::read(path).map_err(|errors| report_faults_of(path, &errors, report)).ok()
}

/// Reports the faults of one schema, some of which may be in the files that it shares.
pub(super) fn report_faults_of(path: &Path, errors: &[SchemaError], report: &mut Report) {
    let own_name = Schema::name_from(path);
    report.extend(in_schema_files(errors, |name| match path.parent() {
        Some(folder) if name != own_name => file_in(folder, name),
        _ => path.to_owned(),
    }));
}

/// Every table of a folder, or nothing once the faults of all of them are reported.
pub(super) fn load_all(folder: &Path, report: &mut Report) -> Option<Vec<Schema>> {
    let schemas = SchemaFolder::read(folder);
    are_sound(folder, &schemas, report).then_some(schemas.tables)
}

/// Whether there are tables, and no faults to report.
pub(super) fn are_sound(folder: &Path, schemas: &SchemaFolder, report: &mut Report) -> bool {
    report_faults(folder, &schemas.faults, report);
    if schemas.tables.is_empty() && schemas.faults.is_empty() {
        report.extend([none_in(folder)]);
    }
    schemas.faults.is_empty() && !schemas.tables.is_empty()
}

fn none_in(folder: &Path) -> Diagnostic {
    let why =
        message!("this folder holds no schemas of tables", "這個資料夾裡沒有任何資料表的結構描述");
    Diagnostic::error(Code::BadSchema, why, Place::file(folder))
}

pub(super) fn report_faults(folder: &Path, errors: &[SchemaError], report: &mut Report) {
    report.extend(in_schema_files(errors, |name| file_in(folder, name)));
}

fn file_in(folder: &Path, name: &str) -> PathBuf {
    folder.join(name.to_owned() + SCHEMA_SUFFIX)
}
