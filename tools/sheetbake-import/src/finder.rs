//! Finds the tables in one workbook as a build does, for those who edit, merge or list it.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use sheetbake_model::Schema;

use crate::{
    ImportedTable,
    formats::FileBytes,
    sources::{ContentFolder, entries_for, fitting_sheet, listed_sheets, namesakes},
    table::{TablePlan, TableReader},
};

/// The tables that a workbook holds, in the order of their first sheets. No sheet is in two.
///
/// `path` is where the workbook is kept: its name may be a table's, and its end may fit an
/// `x-source`. Each table has its schema's name, and sheets with a heading and data rows. Faults
/// are passed over: a header that lacks a required column still counts, and so do rows with faulty
/// cells, conflict marks or a used key. No rule, notation or reference is checked. A workbook that
/// cannot be read holds no table.
///
/// ```
/// let text = r#"{ "x-key": "id", "properties": {
///     "id": { "type": "string" }, "price": { "type": "integer" } } }"#;
/// let schemas = [sheetbake_model::Schema::parse("items", text).unwrap()];
/// let mut book = rust_xlsxwriter::Workbook::new();
/// let rows = [["Our shop", ""], ["price", "id"], ["dear", "axe"], ["// later", "bow"]];
/// book.add_worksheet().write_row_matrix(0, 0, rows)?;
///
/// let tables = sheetbake_import::tables_in(&book.save_to_buffer()?, "items.xlsx".as_ref(), &schemas);
/// let sheet = &tables[0].sheets()[0];
/// assert_eq!((tables[0].name(), sheet.source.sheet.as_deref()), ("items", Some("Sheet1")));
/// assert_eq!(sheet.heading.as_ref().unwrap().columns, [[1], [0]]);
/// assert_eq!(sheet.data_rows, [2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn tables_in(workbook: &[u8], path: &Path, schemas: &[Schema]) -> Vec<ImportedTable> {
    let Some(Ok(book)) = FileBytes::new(workbook.to_vec()).open_workbook() else {
        return Vec::new();
    };
    let (book, all, plans) = (&*book, Vec::from_iter(schemas), finding_plans(schemas));
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut claims = Vec::new();
    for (table, plan) in plans.iter().enumerate() {
        let entries = entries_for(path, plan.schema);
        let mut sheets =
            Vec::from_iter(entries.flat_map(|it| listed_sheets(book, path, it, plan, &all)));
        if plan.schema.sources.is_empty()
            && let [named] = namesakes(Some(book), &stem, &plan.schema.name)[..]
        {
            sheets.push(named);
        }
        let claim = |named: Option<usize>| {
            Some((named.or_else(|| fitting_sheet(book, plan).ok())?, named.is_none(), table))
        };
        claims.extend(sheets.into_iter().filter_map(claim));
    }
    // A sheet goes to the table of its own name before that of the file's.
    claims.sort_unstable();
    claims.dedup_by_key(|(sheet, ..)| *sheet);
    let read = |(table, plan)| {
        let mut own =
            claims.iter().filter(|claim| claim.2 == table).map(|claim| claim.0).peekable();
        let (first, mut reader) = (*own.peek()?, TableReader::new(plan, &|_| {}));
        own.for_each(|sheet| reader.read_in(path, Ok(book), Some(sheet)));
        Some((first, reader.finish().0)).filter(|(_, it)| it.sheets.iter().any(|it| it.is_read))
    };
    let mut found = Vec::from_iter(plans.iter().enumerate().filter_map(read));
    found.sort_by_key(|(first, _)| *first);
    found.into_iter().map(|(_, table)| table).collect()
}

/// The files of a folder that hold each of these tables. No row of data is read.
///
/// ```
/// let text = r#"{ "properties": { "id": { "type": "string" } } }"#;
/// let schemas = ["heroes", "items"].map(|name| sheetbake_model::Schema::parse(name, text).unwrap());
/// let folder = tempfile::tempdir().unwrap();
/// let path = folder.path().join("heroes.csv");
/// std::fs::write(&path, "id\n").unwrap();
/// assert_eq!(sheetbake_import::files_of(folder.path(), &schemas), [vec![path], vec![]]);
/// ```
pub fn files_of(root: &Path, schemas: &[Schema]) -> Vec<Vec<PathBuf>> {
    let (folder, all) = (ContentFolder::open(root, &[], &mut Vec::new()), Vec::from_iter(schemas));
    let files = |plan| {
        let sources = folder.sources(plan, &all).sources.into_iter();
        Vec::from_iter(BTreeSet::from_iter(sources.map(|source| source.file.path.clone())))
    };
    finding_plans(schemas).iter().map(files).collect()
}

fn finding_plans(schemas: &[Schema]) -> Vec<TablePlan<'_>> {
    let plans = schemas.iter().filter_map(|schema| TablePlan::unchecked(schema, None).ok());
    plans.map(|plan| TablePlan { is_for_survey: true, ..plan }).collect()
}
