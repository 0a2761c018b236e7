//! Finds the tables in one workbook as a build does, for those who edit, merge or list it.

use std::path::{Path, PathBuf};

use sheetbake_model::Schema;

use crate::{
    ImportedTable, Place,
    formats::FileBytes,
    sources::{ContentFolder, fitting_sheet, namesakes},
    table::{TablePlan, TableReader},
};

/// The tables that a workbook holds, in the order of its sheets and at most one to a sheet.
///
/// `stem` is the workbook's name without its extension. Each table has its schema's name, a
/// sheet in its source, a heading and its data rows. Faults are passed over: a header that lacks a
/// required column still counts, and so do rows with faulty cells, conflict marks or a used key.
/// No rule, notation or reference is checked. A workbook that cannot be read holds no table.
///
/// ```
/// let text = r#"{ "x-key": "id", "properties": {
///     "id": { "type": "string" }, "price": { "type": "integer" } } }"#;
/// let schemas = [sheetbake_model::Schema::parse("items", text).unwrap()];
/// let mut book = rust_xlsxwriter::Workbook::new();
/// let rows = [["Our shop", ""], ["price", "id"], ["dear", "axe"], ["// later", "bow"]];
/// book.add_worksheet().write_row_matrix(0, 0, rows)?;
///
/// let tables = sheetbake_import::tables_in(&book.save_to_buffer()?, "items", &schemas);
/// let (table, heading) = (&tables[0], tables[0].heading().unwrap());
/// assert_eq!((table.name(), table.source().sheet.as_deref()), ("items", Some("Sheet1")));
/// assert_eq!((heading.row, &heading.columns), (1, &vec![vec![1], vec![0]]));
/// assert_eq!(table.data_rows(), [2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn tables_in(workbook: &[u8], stem: &str, schemas: &[Schema]) -> Vec<ImportedTable> {
    let Some(Ok(book)) = FileBytes::new(workbook.to_vec()).open_workbook() else {
        return Vec::new();
    };
    let book = &*book;
    let find = |schema: &Schema| {
        let [named] = namesakes(Some(book), stem, &schema.name)[..] else { return None };
        let plan = TablePlan::for_finding(schema);
        let sheet = named.or_else(|| fitting_sheet(book, &plan).ok())?;
        let place = Place { sheet: Some(book.sheets()[sheet].name.clone()), ..Place::default() };
        let (table, _) = TableReader::new(&plan, book, place, &|_| {}).read_tolerantly(sheet);
        table.has_header().then_some((sheet, named.is_none(), table))
    };
    let mut found: Vec<_> = schemas.iter().filter_map(find).collect();
    // A sheet goes to the table of its own name before that of the file's.
    found.sort_by_key(|(sheet, is_by_file, _)| (*sheet, *is_by_file));
    found.dedup_by_key(|(sheet, ..)| *sheet);
    found.into_iter().map(|(.., table)| table).collect()
}

/// The file of a folder that holds each of these tables, if just one does. No row is read.
///
/// ```
/// let folder = tempfile::tempdir().unwrap();
/// let path = folder.path().join("heroes.csv");
/// std::fs::write(&path, "id\n").unwrap();
/// assert_eq!(sheetbake_import::files_of(folder.path(), &["heroes", "items"]), [Some(path), None]);
/// ```
pub fn files_of(root: &Path, tables: &[&str]) -> Vec<Option<PathBuf>> {
    let folder = ContentFolder::open(root, None, &mut Vec::new());
    tables.iter().map(|table| Some(folder.source(table).ok()?.path.to_owned())).collect()
}
