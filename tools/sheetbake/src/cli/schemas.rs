//! Hand-written schemas, read from files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sheetbake_model::{SCHEMA_SUFFIX, Schema, SchemaError};
use sheetbake_types::message;

use crate::{Report, report::in_schema_files};

/// Each `<table>.schema.json` of a folder, in order of name.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let is_schema = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(SCHEMA_SUFFIX) && !name.starts_with('.')
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_schema).collect();
    files.sort();
    files
}

pub(super) fn load(path: &Path, report: &mut Report) -> Option<Schema> {
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = file_name.strip_suffix(SCHEMA_SUFFIX).or(file_name.strip_suffix(".json"));
    let name = name.unwrap_or(&file_name);
    let text = fs::read_to_string(path).map_err(|cause| {
        vec![SchemaError::new(
            name,
            "",
            message!("this cannot be read: {cause}", "無法讀取：{cause}"),
        )]
    });
    let schema = text.and_then(|text| Schema::parse(name, &text));
    schema.map_err(|errors| report.extend(in_schema_files(&errors, |_| path.to_owned()))).ok()
}

/// Every schema of a folder, or nothing once the faults of all of them are reported.
pub(super) fn load_all(folder: &Path, report: &mut Report) -> Option<Vec<Schema>> {
    let loaded: Vec<_> = files_in(folder).iter().map(|file| load(file, report)).collect();
    loaded.into_iter().collect()
}

/// Reports faults that show only once a folder's schemas are used.
pub(super) fn report_faults(folder: &Path, errors: &[SchemaError], report: &mut Report) {
    report.extend(in_schema_files(errors, |table| folder.join(table.to_owned() + SCHEMA_SUFFIX)));
}
