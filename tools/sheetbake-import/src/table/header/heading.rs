//! Where a sheet has its header, for those who write to the sheet.

use std::collections::BTreeMap;

use sheetbake_model::{Step, workbook::CellAddress};

/// A table's header as it stands in its sheet. Rows and columns are counted from 0.
///
/// Vertical settings are described as if the sheet were turned: every row here and in their
/// [`TableSheet`](crate::TableSheet) is a column of the sheet, and every column a row.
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
/// let heading = import.tables[0].sheets()[0].heading.as_ref().unwrap();
/// assert_eq!((heading.row, &heading.columns), (1, &vec![vec![1], vec![]]));
/// assert_eq!(heading.misspelt, [(1, 0)]);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Heading {
    /// The row of names.
    pub row: u32,
    /// The last of the rows that the schema gives to the header, or that name parts of its columns.
    pub last_row: u32,
    /// For each column of the schema, the sheet columns that hold it. A list may have several.
    pub columns: Vec<Vec<u32>>,
    /// Each absent column of the schema that an unknown header nearly names, and that header's
    /// sheet column.
    pub misspelt: Vec<(usize, u32)>,
    /// For each sheet column that holds only a part of its column's value, the steps to that part.
    pub paths: BTreeMap<u32, Vec<Step>>,
    /// For each sheet column, the header's cell that names it, and how many of the last steps to
    /// what it holds come from its place under that cell instead.
    pub titles: BTreeMap<u32, (CellAddress, usize)>,
    /// Whether the sheet holds settings, one to a row.
    pub is_vertical: bool,
    /// The sheet's row above the first of such settings, if it has one.
    pub title_row: Option<u32>,
}

impl Heading {
    /// The cell at a row and a column of this description.
    pub fn address(&self, row: u32, column: u32) -> CellAddress {
        if self.is_vertical { CellAddress::new(column, row) } else { CellAddress::new(row, column) }
    }

    /// Whether it has any of the table's columns.
    pub fn names_any(&self) -> bool {
        self.columns.iter().any(|at| !at.is_empty())
    }
}
