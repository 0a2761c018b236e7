//! Imported tables, and the files that can be made from them.

use sheetbake_import::{Import, ImportedTable, Notations, SlipSearch};
use sheetbake_model::{SCHEMA_SUFFIX, Schema, Snapshot};
use sheetbake_types::Language;

use crate::{Generator, Report, markdown, report::in_schemas};

/// Validated tables with their schemas.
///
/// ```
/// # use sheetbake_types::{Id, Table, Text, row};
/// # #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
/// # struct Item { id: Id<Item>, price: u32 }
/// # row!(Item in "items", key id: Text);
/// # #[derive(serde::Deserialize, schemars::JsonSchema)]
/// # struct Content { items: Table<Item> }
/// # let folder = tempfile::tempdir()?;
/// # let content = folder.path();
/// use sheetbake::{Generator, Pipeline, Report};
/// use sheetbake_types::Language;
///
/// std::fs::write(content.join("items.csv"), "id,price\naxe,40\n")?;
/// let mut report = Report::default();
/// let (_, tables) = Pipeline::<Content>::new("my_game").load(content, &mut report).unwrap();
///
/// assert_eq!(tables.schema_files().next().unwrap().0, "items.schema.json");
/// assert_eq!(tables.snapshot_files().next().unwrap().1, "[\n{\"id\":\"axe\",\"price\":40}\n]\n");
/// assert!(tables.column_reference(Language::English).contains("| price |"));
/// let rust = tables.rust(&Generator::new(), &mut report).unwrap();
/// assert!(rust.contains("pub static ITEMS: Table<my_game::Item>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Tables {
    pub(crate) schemas: Vec<Schema>,
    /// The same without the columns of [`Translation`](crate::Translation)s, where there may be any.
    declared: Option<Vec<Schema>>,
    imported: Vec<ImportedTable>,
    pub(crate) notations: Notations,
}

impl Tables {
    pub(crate) fn new(
        schemas: Vec<Schema>,
        import: Import,
        notations: Notations,
        report: &mut Report,
    ) -> Self {
        report.extend(import.diagnostics);
        import.tables.iter().for_each(|table| report.note_table(table));
        Self { schemas, declared: None, imported: import.tables, notations }
    }

    pub(crate) fn declared_as(self, declared: Vec<Schema>) -> Self {
        Self { declared: Some(declared), ..self }
    }

    fn declared(&self) -> impl Iterator<Item = &Schema> + Clone {
        self.declared.as_ref().unwrap_or(&self.schemas).iter()
    }

    pub(crate) fn imported(&self) -> impl Iterator<Item = &ImportedTable> + Clone {
        self.imported.iter()
    }

    pub(crate) fn all(&self) -> &[ImportedTable] {
        &self.imported
    }

    pub(crate) fn slips(&self) -> SlipSearch<'_> {
        SlipSearch::new(&self.schemas, &self.imported)
    }

    pub(crate) fn snapshots(&self) -> impl Iterator<Item = (&Schema, &Snapshot)> {
        self.schemas.iter().zip(self.imported().map(ImportedTable::snapshot))
    }

    /// The name and text of each `<table>.schema.json`.
    pub fn schema_files(&self) -> impl Iterator<Item = (String, String)> {
        self.declared().map(|it| (it.name.clone() + SCHEMA_SUFFIX, format!("{:#}\n", it.json)))
    }

    /// The name and text of each `<table>.json`.
    pub fn snapshot_files(&self) -> impl Iterator<Item = (String, String)> {
        self.snapshots().map(|(schema, rows)| (format!("{}.json", schema.name), rows.json().into()))
    }

    /// Markdown that explains every column and choice, under headings of the second level.
    pub fn column_reference(&self, language: Language) -> String {
        let tables = self.declared().zip(self.imported());
        markdown::column_reference(tables, &self.notations, language)
    }

    /// The tables as Rust. Returns nothing if it has added an error to the report.
    pub fn rust(&self, generator: &Generator, report: &mut Report) -> Option<String> {
        generator
            .generate(self.declared().zip(self.imported().map(ImportedTable::snapshot)))
            .map_err(|errors| report.extend(in_schemas(&errors)))
            .ok()
    }
}
