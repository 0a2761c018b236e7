//! A table once it has been read, and the way back from a row to its cells.

use std::collections::{BTreeSet, HashMap};

use sheetbake_model::{Snapshot, Step, Type, workbook::CellAddress};
use sheetbake_types::Finding;

use super::{Heading, Percentages};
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
/// let sheet = &table.sheets()[0];
/// assert_eq!((table.name(), sheet.source.file.as_ref()), ("heroes", Some(&path)));
/// assert!(table.keys().iter().map(|(key, at)| (*key, at.row)).eq([("liu_bei", 1), ("guan_yu", 3)]));
/// assert_eq!(sheet.data_rows, [1, 3]);
/// assert_eq!((table.snapshot().len(), table.comment_rows()), (1, 1));
/// assert!(sheet.heading.is_some() && !table.is_absent() && !table.is_complete());
///
/// let finding = Finding::in_cell::<Hero>(0, "morale", message!("too high", "太高"));
/// assert_eq!(table.locate(finding).place.cell.unwrap().to_string(), "B4");
/// ```
#[derive(Debug, Default)]
pub struct ImportedTable {
    pub(crate) name: String,
    pub(crate) sheets: Vec<TableSheet>,
    pub(crate) is_absent: bool,
    pub(crate) revision: u64,
    pub(crate) snapshot: Snapshot,
    pub(crate) comment_rows: usize,
    /// Whether every row made it into the snapshot.
    pub(crate) is_complete: bool,
    /// Where each row of the snapshot starts.
    pub(crate) starts: Vec<RowAt>,
    pub(crate) percentages: Percentages,
    /// The numbered items that a record leaves blank before a filled one, with their list's column.
    pub(crate) skipped_items: BTreeSet<(RowAt, usize, u32)>,
    /// Each column's name.
    pub(crate) columns: Vec<String>,
    /// Where every key is, those of broken rows too.
    pub(crate) keys: HashMap<Box<str>, RowAt>,
    /// Whether a reference that is not in `keys` is sure to dangle.
    pub(crate) has_all_keys: bool,
    /// By the table that they refer to.
    pub(crate) references: Vec<(String, Vec<Mention>)>,
    /// By their `x-file`.
    pub(crate) files: Vec<(String, Vec<Mention>)>,
}

/// One of the sheets that hold a table. Rows are counted from 0, and are in order.
/// [`ImportedTable`] has an example.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct TableSheet {
    /// Its file and name.
    pub source: Place,
    /// Where its header is, even one that lacks a required column.
    pub heading: Option<Heading>,
    /// Whether a row was taken for the header, so that those below it were read.
    pub is_read: bool,
    /// The rows in which a record starts. Those of broken records are among them.
    pub data_rows: Vec<u32>,
    /// The rows that go on with the record above them.
    pub further_rows: Vec<u32>,
    /// Every record that starts here, faulty or not. Only a [survey](crate::Importer::survey)
    /// keeps these. Vertical settings are one record, which starts in their first sheet.
    pub readings: Vec<RowReading>,
    /// The sheet's columns that are headed `#meant`.
    pub mark_columns: Vec<u32>,
    /// The text of each filled cell under them.
    pub(crate) marks: Vec<(CellAddress, String)>,
}

/// The row in which a record starts. [`ImportedTable`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowAt {
    /// Where its sheet stands among the table's.
    pub sheet: usize,
    /// Counted from 0.
    pub row: u32,
}

/// A value that names a row or a file. A table may have millions, so it is kept small.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub sheet: u32,
    pub cell: CellAddress,
    pub column: u32,
    /// Where its record stands in the snapshot, if the table is complete.
    pub position: u32,
    pub text: Box<str>,
}

impl Mention {
    pub fn new(
        sheet: usize,
        cell: CellAddress,
        column: usize,
        position: usize,
        text: String,
    ) -> Self {
        let [sheet, column, position] = [sheet, column, position].map(|it| it as u32);
        Self { sheet, cell, column, position, text: text.into() }
    }
}

impl TableSheet {
    /// The first cell of the schema's column at this position, in the record that starts in a row.
    pub fn cell(&self, row: u32, column: usize) -> Option<CellAddress> {
        let heading = self.heading.as_ref()?;
        Some(heading.address(row, *heading.columns.get(column)?.first()?))
    }

    pub(crate) fn is_vertical(&self) -> bool {
        self.heading.as_ref().is_some_and(|heading| heading.is_vertical)
    }
}

impl ImportedTable {
    pub(crate) fn unread(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(crate) fn note_mention(&mut self, holds: &Type, mention: Mention) {
        let add = |all: &mut Vec<(String, Vec<Mention>)>, target: &String, mention| match all
            .iter_mut()
            .find(|(it, _)| it == target)
        {
            Some((_, mentions)) => mentions.push(mention),
            None => all.push((target.clone(), vec![mention])),
        };
        holds.file.iter().for_each(|path| add(&mut self.files, path, mention.clone()));
        if let Some(table) = &holds.reference {
            add(&mut self.references, table, mention);
        }
    }

    /// The table's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Changes whenever a [`FolderReader`](crate::FolderReader) reads the table again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The sheets that it came from, in the order of its rows.
    pub fn sheets(&self) -> &[TableSheet] {
        &self.sheets
    }

    /// The first of its sheets, or nowhere if it has none.
    pub fn source(&self) -> &Place {
        static NOWHERE: Place =
            Place { file: None, sheet: None, cell: None, key: None, column: None };
        self.sheets.first().map_or(&NOWHERE, |sheet| &sheet.source)
    }

    /// Whether it is certain that no sheet or file holds the table.
    pub fn is_absent(&self) -> bool {
        self.is_absent
    }

    /// Every key with its row, in order. Those of broken rows are among them.
    pub fn keys(&self) -> Vec<(&str, RowAt)> {
        let mut keys: Vec<_> = self.keys.iter().map(|(key, row)| (&**key, *row)).collect();
        keys.sort_by_key(|(_, row)| *row);
        keys
    }

    /// The rows that have no fault, in sheet order.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Adds to each row of the snapshot what no cell holds, such as converted text.
    pub fn fill_in(&mut self, fill: impl Fn(&mut serde_json::Value)) {
        for mut row in std::mem::take(&mut self.snapshot).rows() {
            fill(&mut row);
            self.snapshot.push(&row);
        }
    }

    /// Where each row of the snapshot starts.
    pub fn starts(&self) -> &[RowAt] {
        &self.starts
    }

    /// Where the column of this name stands among the schema's.
    pub fn column_position(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|it| it == name)
    }

    /// Tells whether the sheet shows a number of this column as a percentage, given the position
    /// of its row in the snapshot.
    pub fn percentages(&self, column: &str) -> impl Fn(usize, f64) -> bool + use<'_> {
        let column = self.column_position(column);
        move |position, number| column.is_some_and(|it| self.percentages.has(position, it, number))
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
        let place = finding.cell.and_then(|(position, name)| {
            let (sheet, cell) = self.cell_for(position, name)?;
            Some(self.place(sheet, cell, name))
        });
        let mut fault =
            Fault::new(finding.slip.map_or(Code::FailedCheck, Code::from), finding.message);
        fault.help = finding.help.map(Box::new);
        let diagnostic = fault.at(place.unwrap_or_else(|| self.source().clone()));
        if finding.is_warning { diagnostic.into_warning() } else { diagnostic }
    }

    /// The cell that stands for a column, a group or a part of a list, such as `rewards.2.count`,
    /// in the row at this position of the snapshot, with its sheet.
    pub(crate) fn cell_for(&self, position: usize, name: &str) -> Option<(usize, CellAddress)> {
        let start = *self.starts.get(position)?;
        if let Some(cell) = self.cell_of_item(start, name) {
            return Some((start.sheet, cell));
        }
        let name = self.split_at_item(name).map_or(name, |(column, ..)| &self.columns[column]);
        let under = |name| {
            let is_under = move |column: &usize| {
                let rest = self.columns[*column].strip_prefix::<&str>(name);
                rest.is_some_and(|it| it.is_empty() || it.starts_with('.'))
            };
            (0..self.columns.len()).filter(is_under)
        };
        // A sheet may lack an optional column, and then the rest of its group is nearest.
        let group = name.rsplit_once('.').map_or(name, |(group, _)| group);
        let mut columns = under(name).chain(under(group)).chain(0..self.columns.len());
        columns.find_map(|it| self.cell(start, it))
    }

    /// Reads `rewards.2.count` as the list's column, the item's place from 0, and `count`.
    fn split_at_item<'a>(&self, name: &'a str) -> Option<(usize, usize, &'a str)> {
        self.columns.iter().enumerate().find_map(|(column, list)| {
            let inner = name.strip_prefix(list)?.strip_prefix('.')?;
            let (item, part) = inner.split_once('.').unwrap_or((inner, ""));
            Some((column, item.parse::<usize>().ok()?.checked_sub(1)?, part))
        })
    }

    /// The cell of a part of an item, or else the item's first, if items have columns of their own.
    fn cell_of_item(&self, start: RowAt, name: &str) -> Option<CellAddress> {
        let (column, item, part) = self.split_at_item(name)?;
        let heading = self.sheets[start.sheet].heading.as_ref()?;
        let cells = heading.columns.get(column)?.iter().filter_map(|at| {
            let [Step::Item(number), inner @ ..] = &heading.paths.get(at)?[..] else { return None };
            let is_held = !self.skipped_items.contains(&(start, column, *number));
            is_held.then_some((*number, inner, *at))
        });
        let number = *BTreeSet::from_iter(cells.clone().map(|it| it.0)).iter().nth(item)?;
        let mut own = cells.filter(|it| it.0 == number);
        let named = own.clone().find(|it| Step::header("", it.1).get(1..) == Some(part));
        Some(heading.address(start.row, named.or_else(|| own.next())?.2))
    }

    /// A part of a list as the header over its cell numbers it.
    fn header_over(&self, sheet: usize, cell: CellAddress, name: &str) -> Option<String> {
        let (column, ..) = self.split_at_item(name)?;
        let heading = self.sheets[sheet].heading.as_ref().filter(|it| !it.is_vertical)?;
        let path = heading.paths.get(&cell.column)?;
        heading.columns[column]
            .contains(&cell.column)
            .then(|| Step::header(&self.columns[column], path))
    }

    /// A column's first cell in a record, with its sheet. Settings may lie in any of theirs.
    fn cell(&self, start: RowAt, column: usize) -> Option<(usize, CellAddress)> {
        if !self.sheets[start.sheet].is_vertical() {
            return Some((start.sheet, self.sheets[start.sheet].cell(start.row, column)?));
        }
        let mut vertical = self.sheets.iter().enumerate().filter(|(_, it)| it.is_vertical());
        vertical.find_map(|(at, it)| Some((at, it.cell(*it.data_rows.first()?, column)?)))
    }

    /// The cell of a column, in the row at this position of the snapshot.
    pub(crate) fn mention_in(&self, position: usize, column: &str) -> Option<Mention> {
        let column = self.columns.iter().position(|name| name == column)?;
        let (sheet, cell) = self.cell(*self.starts.get(position)?, column)?;
        Some(Mention::new(sheet, cell, column, position, String::new()))
    }

    /// The first cell of a column, such as `name.en`, in the record that starts here.
    pub fn place_in(&self, start: RowAt, column: &str) -> Option<Place> {
        let (sheet, cell) = self.cell(start, self.columns.iter().position(|it| it == column)?)?;
        Some(self.place(sheet, cell, column))
    }

    pub(crate) fn place_of(&self, mention: &Mention) -> Place {
        self.place(mention.sheet as usize, mention.cell, &self.columns[mention.column as usize])
    }

    pub(crate) fn place(&self, sheet: usize, cell: CellAddress, column: &str) -> Place {
        let TableSheet { source, data_rows, .. } = &self.sheets[sheet];
        let start =
            data_rows.iter().rfind(|&&row| row <= cell.row).map(|&row| RowAt { sheet, row });
        let key =
            self.keys.iter().find(|(_, at)| Some(**at) == start).map(|(key, _)| key.to_string());
        let column = self.header_over(sheet, cell, column).unwrap_or_else(|| column.to_owned());
        Place { key, column: Some(column), ..source.at(cell) }
    }
}
