//! The two ways in: one file, or a folder of them.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    slice,
};

use sheetbake_model::{Schema, SchemaError, check_references, workbook::CellAddress};

use crate::{
    Diagnostic, FolderReader, ImportedTable, Notations, Place, Progress, TextEncoding, conflicts,
    diagnostic::Fault,
    formats::{Book, FileBytes, TextHints, with_fields},
    sources::{Unread, entries_for, listed_sheets, named_sheet},
    table::{TablePlan, TableReader},
};

/// Reads tables from spreadsheets.
///
/// ```
/// use sheetbake_import::{Importer, Notations};
///
/// let text = r#"{ "x-key": "id", "properties": {
///     "id": { "type": "string" }, "morale": { "type": "integer", "title": "氣勢" } } }"#;
/// let schema = sheetbake_model::Schema::parse("heroes", text).unwrap();
/// let folder = tempfile::tempdir().unwrap();
/// let path = folder.path().join("heroes.csv");
/// std::fs::write(&path, b"id,morale\n\xb1\x69,5\n").unwrap();
///
/// let notations = Notations::default();
/// let importer = Importer::new(&notations).encoding("big5".parse().ok());
/// let alone = importer.file(&path, None, &schema).unwrap();
/// assert_eq!(alone.tables[0].keys()[0].0, "張");
///
/// let drafts = [(path, folder.path().join(".draft"))];
/// std::fs::write(&drafts[0].1, "id,morale\nliu,6\n").unwrap();
/// let all = importer.substitutes(&drafts).folder(folder.path(), &[schema]).unwrap();
/// assert_eq!(all.tables[0].keys()[0].0, "liu");
/// ```
#[derive(Clone, Copy)]
pub struct Importer<'a> {
    notations: &'a Notations,
    encoding: Option<TextEncoding>,
    pub(crate) on_progress: &'a dyn Fn(Progress),
    pub(crate) substitutes: &'a [(PathBuf, PathBuf)],
    pub(crate) table_prefix: &'a str,
    pub(crate) project: &'a Path,
}

/// What was read, together with everything that is wrong with it.
///
/// ```
/// # use sheetbake_import::{Importer, Notations};
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "morale": { "type": "integer", "title": "氣勢" } } }"#;
/// # let schema = sheetbake_model::Schema::parse("heroes", text).unwrap();
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("heroes.csv");
/// # let notations = Notations::default();
/// std::fs::write(&path, "id,morale\nliu_bei,high\nguan_yu,90\n").unwrap();
/// let import = Importer::new(&notations).file(&path, None, &schema).unwrap();
/// assert_eq!(import.tables[0].snapshot().len(), 1);
/// assert_eq!(import.diagnostics[0].place.cell.unwrap().to_string(), "B2");
/// ```
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Import {
    /// One for each schema, in the same order. A table that could not be read has no rows.
    pub tables: Vec<ImportedTable>,
    /// Errors and warnings.
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Importer<'a> {
    /// An importer that knows these notations.
    pub fn new(notations: &'a Notations) -> Self {
        Self {
            notations,
            encoding: None,
            on_progress: &|_| {},
            substitutes: &[],
            table_prefix: "",
            project: "".as_ref(),
        }
    }

    /// Reads text files that have no byte-order mark in this encoding, instead of detecting it.
    #[must_use]
    pub fn encoding(self, encoding: Option<TextEncoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Calls this every few thousand rows.
    #[must_use]
    pub fn on_progress(self, on_progress: &'a dyn Fn(Progress)) -> Self {
        Self { on_progress, ..self }
    }

    /// Reads the second file of each pair in place of the first, whose name diagnostics still give.
    ///
    /// A stale link is then only a warning, since it can be updated only after the edit is saved.
    #[must_use]
    pub fn substitutes(self, substitutes: &'a [(PathBuf, PathBuf)]) -> Self {
        Self { substitutes, ..self }
    }

    /// Puts this before a table's name in the commands that diagnostics advise.
    #[must_use]
    pub fn table_prefix(self, table_prefix: &'a str) -> Self {
        Self { table_prefix, ..self }
    }

    /// Looks for the files that `x-file` names from this folder, instead of the current one.
    #[must_use]
    pub fn project(self, project: &'a Path) -> Self {
        Self { project, ..self }
    }

    /// Reads one table from one file. References and `x-file` are not checked.
    pub fn file(
        &self,
        path: &Path,
        sheet: Option<&str>,
        schema: &Schema,
    ) -> Result<Import, Vec<SchemaError>> {
        let plan = TablePlan::new(schema, self.notations).map_err(|error| vec![error])?;
        let read = self.open(path, slice::from_ref(&plan)).and_then(|book| {
            let sheet = sheet.map(|name| named_sheet(&*book, name)).transpose()?;
            let entries = entries_for(path, schema).filter(|_| sheet.is_none());
            let mut sheets = Vec::new();
            for listed in entries.flat_map(|entry| listed_sheets(&*book, path, entry, &plan, &[])) {
                sheets.extend((!sheets.contains(&listed)).then_some(listed));
            }
            sheets.extend(sheets.is_empty().then_some(sheet));
            let mut reader = TableReader::new(&plan, self.on_progress);
            sheets.into_iter().for_each(|it| reader.read_in(path, Ok(&*book), it));
            let (table, mut diagnostics) = reader.finish();
            // Whoever names a sheet knows that the others are not read.
            let plans = if sheet.is_some() { &[] } else { slice::from_ref(&plan) };
            let unread = Unread { plans, tables: slice::from_ref(&table) };
            diagnostics.extend(unread.faults(path, &*book));
            Ok((table, diagnostics))
        });
        let unread =
            |fault: Fault| (ImportedTable::unread(&schema.name), vec![fault.at(Place::file(path))]);
        let (table, mut diagnostics) = read.unwrap_or_else(unread);
        conflicts::put_marks_first(&mut diagnostics);
        Ok(Import { tables: vec![table], diagnostics })
    }

    /// Reads each table from its sheets, and checks the rows and files that their cells name.
    pub fn folder(&self, root: &Path, schemas: &[Schema]) -> Result<Import, Vec<SchemaError>> {
        Ok(self.reader(root, schemas)?.read_last(self.on_progress))
    }

    /// A reader that gives what [`folder`](Self::folder) does, as often as it is asked.
    pub fn reader(
        &self,
        root: &'a Path,
        schemas: &'a [Schema],
    ) -> Result<FolderReader<'a>, Vec<SchemaError>> {
        Ok(FolderReader::new(*self, root, self.plans(schemas)?))
    }

    /// The bytes of a table's text file with other texts in some of its cells.
    pub fn with_cells(
        &self,
        path: &Path,
        bytes: &[u8],
        schema: &Schema,
        cells: &BTreeMap<CellAddress, String>,
    ) -> Result<Vec<u8>, Box<Diagnostic>> {
        let plans = Vec::from_iter(TablePlan::new(schema, self.notations));
        self.with_hints(path, &plans, |hints| with_fields(bytes, hints, cells))
            .map_err(|fault| fault.at(Place::file(path)).into())
    }

    pub(crate) fn contents_of<'p>(&'p self, path: &'p Path) -> &'p Path {
        self.substitutes.iter().find(|it| it.0 == path).map_or(path, |it| it.1.as_path())
    }

    pub(crate) fn plans<'s>(
        &self,
        schemas: &'s [Schema],
    ) -> Result<Vec<TablePlan<'s>>, Vec<SchemaError>> {
        let mut errors = check_references(schemas);
        let plan =
            |schema| TablePlan::new(schema, self.notations).map_err(|it| errors.push(it)).ok();
        let plans: Vec<TablePlan> = schemas.iter().filter_map(plan).collect();
        if errors.is_empty() { Ok(plans) } else { Err(errors) }
    }

    pub(crate) fn open(&self, path: &Path, plans: &[TablePlan]) -> Result<Box<dyn Book>, Fault> {
        self.open_bytes(path, &FileBytes::read(path)?, plans)
    }

    pub(crate) fn open_bytes(
        &self,
        path: &Path,
        bytes: &FileBytes,
        plans: &[TablePlan],
    ) -> Result<Box<dyn Book>, Fault> {
        self.with_hints(path, plans, |hints| bytes.open(hints))
    }

    fn with_hints<T>(
        &self,
        path: &Path,
        plans: &[TablePlan],
        work: impl FnOnce(&TextHints) -> T,
    ) -> T {
        let is_csv = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("csv"));
        work(&TextHints {
            encoding: self.encoding,
            is_header: &|text| plans.iter().any(|plan| plan.is_header(text)),
            usual_separator: if is_csv { ',' } else { '\t' },
        })
    }
}
