//! A table once it has been read, and the way back from a row to its cells.

use std::collections::HashMap;

use sheetbake_model::Snapshot;
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::Finding;

use super::Heading;
use crate::{Code, Diagnostic, Place, RowReading, diagnostic::Fault};

/// The valid rows of one table.
///
/// ```
/// # use sheetbake_import::{Importer, Notations};
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "morale": { "type": "integer", "title": "氣勢" } } }"#;
/// # let schema = sheetbake_model::Schema::parse("heroes", text).unwrap();
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("heroes.csv");
/// # let notations = Notations::default();
/// # use sheetbake_types::{Finding, message, row};
/// # #[derive(Clone, Copy)] struct Hero;
/// # row!(Hero in "heroes");
/// std::fs::write(&path, "id,morale\nliu_bei,high\n// later,1\nguan_yu,90\n").unwrap();
/// let import = Importer::new(&notations).file(&path, None, &schema).unwrap();
/// let table = &import.tables[0];
/// assert_eq!((table.name(), table.source().file.as_ref()), ("heroes", Some(&path)));
/// assert_eq!(table.keys(), [("liu_bei", 1), ("guan_yu", 3)]);
/// assert_eq!(table.data_rows(), [1, 3]);
/// assert_eq!((table.snapshot().len(), table.comment_rows()), (1, 1));
/// assert!(table.heading().is_some() && !table.is_absent() && !table.is_complete());
///
/// let finding = Finding::in_cell::<Hero>(0, "morale", message!("too high", "太高"));
/// assert_eq!(table.locate(finding).place.cell.unwrap().to_string(), "B4");
/// ```
#[derive(Debug, Default)]
pub struct ImportedTable {
    pub(crate) name: String,
    pub(crate) source: Place,
    pub(crate) heading: Option<Heading>,
    pub(crate) is_absent: bool,
    pub(crate) snapshot: Snapshot,
    pub(crate) comment_rows: usize,
    /// Whether every row made it into the snapshot.
    pub(crate) is_complete: bool,
    pub(crate) data_rows: Vec<u32>,
    pub(crate) readings: Vec<RowReading>,
    /// The sheet row of each row in the snapshot.
    pub(crate) sheet_rows: Vec<u32>,
    /// Each column's name, and its sheet column if the sheet has it.
    pub(crate) columns: Vec<(String, Option<u32>)>,
    /// The sheet row of every key, those of broken rows too.
    pub(crate) keys: HashMap<Box<str>, u32>,
    /// Whether a reference that is not in `keys` is sure to dangle.
    pub(crate) has_all_keys: bool,
    /// By the table that they refer to.
    pub(crate) references: Vec<(String, Vec<Reference>)>,
}

#[derive(Debug)]
pub(crate) struct Reference {
    pub cell: CellAddress,
    pub column: usize,
    pub key: Box<str>,
}

impl ImportedTable {
    pub(crate) fn unread(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Whether a row was taken for the header, so that those below it were read.
    pub(crate) fn has_header(&self) -> bool {
        !self.columns.is_empty()
    }

    /// The table's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file and sheet that it came from.
    pub fn source(&self) -> &Place {
        &self.source
    }

    /// Where its header is, even one that lacks a required column.
    pub fn heading(&self) -> Option<&Heading> {
        self.heading.as_ref()
    }

    /// Whether it is certain that no sheet or file has the table's name.
    pub fn is_absent(&self) -> bool {
        self.is_absent
    }

    /// Every key with its sheet row, in sheet order. Those of broken rows are among them.
    pub fn keys(&self) -> Vec<(&str, u32)> {
        let mut keys: Vec<_> = self.keys.iter().map(|(key, row)| (&**key, *row)).collect();
        keys.sort_by_key(|(_, row)| *row);
        keys
    }

    /// Every sheet row that is taken for data, from 0 and in order. Broken rows are among them.
    pub fn data_rows(&self) -> &[u32] {
        &self.data_rows
    }

    /// Every row of data, faulty or not. Only a [survey](crate::Importer::survey) keeps these.
    pub fn readings(&self) -> &[RowReading] {
        &self.readings
    }

    /// The rows that have no fault, in sheet order.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// How many rows were passed over as comments.
    pub fn comment_rows(&self) -> usize {
        self.comment_rows
    }

    /// Whether no row was left out for a fault.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Gives a game's own finding its cell.
    pub fn locate(&self, finding: Finding) -> Diagnostic {
        let place = finding.cell.and_then(|(position, column)| {
            let row = *self.sheet_rows.get(position)?;
            let is_meant = |name: &String| {
                name.strip_prefix(column).is_some_and(|it| it.is_empty() || it.starts_with('.'))
            };
            let meant = self.columns.iter().filter(|(name, _)| is_meant(name));
            let sheet_column = meant.chain(&self.columns).find_map(|(_, at)| *at)?;
            Some(self.place(CellAddress::new(row, sheet_column), column))
        });
        let help = finding.help.map(Box::new);
        let fault = Fault { help, ..Fault::new(Code::FailedCheck, finding.message) };
        let diagnostic = fault.at(place.unwrap_or_else(|| self.source.clone()));
        if finding.is_warning { diagnostic.into_warning() } else { diagnostic }
    }

    pub(crate) fn place(&self, cell: CellAddress, column: &str) -> Place {
        let key =
            self.keys.iter().find(|(_, row)| **row == cell.row).map(|(key, _)| key.to_string());
        Place { key, column: Some(column.to_owned()), ..self.source.at(cell) }
    }
}
