//! Where a sheet has its header, for those who write to the sheet.

/// A table's header as it stands in its sheet. Rows and columns are counted from 0.
///
/// ```
/// # use sheetbake_import::{Importer, Notations};
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "morale": { "type": "integer", "title": "氣勢" } } }"#;
/// # let schema = sheetbake_model::Schema::parse("heroes", text).unwrap();
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("heroes.csv");
/// # let notations = Notations::default();
/// std::fs::write(&path, "The cast,\nmoral,id\n").unwrap();
/// let import = Importer::new(&notations).file(&path, None, &schema).unwrap();
/// let heading = import.tables[0].heading().unwrap();
/// assert_eq!((heading.row, &heading.columns), (1, &vec![vec![1], vec![]]));
/// assert_eq!(heading.misspelt, [(1, 0)]);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Heading {
    /// The row of names.
    pub row: u32,
    /// The last of the rows that the schema gives to the header.
    pub last_row: u32,
    /// For each column of the schema, the sheet columns that hold it. A list may have several.
    pub columns: Vec<Vec<u32>>,
    /// Each absent column of the schema that an unknown header nearly names, and that header's
    /// sheet column.
    pub misspelt: Vec<(usize, u32)>,
}
