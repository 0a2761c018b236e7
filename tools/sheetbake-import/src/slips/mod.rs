//! Values that are allowed but are probably not meant, and the marks that say that they are.

mod marks;
mod names;
mod outliers;
mod unused;

use std::collections::{BTreeMap, BTreeSet};

pub use marks::{MARK_HEADERS, is_mark_header};
use marks::{Marks, how_to_mark};
use sheetbake_model::Schema;
use sheetbake_types::{Finding, Message, Slip};

use crate::{
    Code, Diagnostic, ImportedTable,
    diagnostic::{Fault, Folder},
};

/// The kinds that a faulty row may cause in a sound one, by being left out.
const BETWEEN_ROWS: [Slip; 4] =
    [Slip::UnusedRow, Slip::NeverHolds, Slip::StaleCount, Slip::OutOfOrder];

/// Finds the slips of tables, and tells those that no mark silences.
///
/// ```
/// use sheetbake_import::{Code, Importer, Notations, SlipSearch};
///
/// let text = r#"{ "properties": { "name": { "type": "string", "x-distinct": true } } }"#;
/// let schemas = [sheetbake_model::Schema::parse("heroes", text).unwrap()];
/// let (folder, notations) = (tempfile::tempdir()?, Notations::default());
/// std::fs::write(folder.path().join("heroes.csv"), "name,#meant\nMa,\nMa,\nLu,\nLu,同名\n")?;
/// let import = Importer::new(&notations).folder(folder.path(), &schemas).unwrap();
///
/// let told = SlipSearch::new(&schemas, &import.tables).by_schemas();
/// assert!(told.iter().map(|it| it.code).eq([Code::SameName; 2]));
/// assert!(sheetbake_import::is_mark_header("＃刻意"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct SlipSearch<'a> {
    schemas: &'a [Schema],
    tables: &'a [ImportedTable],
    /// Whether every `name` is distinct and every number watched, unless its schema says otherwise.
    pub is_by_default: bool,
}

/// A slip in the row at a position of the snapshot.
struct Found {
    slip: Slip,
    position: usize,
    column: String,
    message: Message,
    help: Option<Message>,
}

impl<'a> SlipSearch<'a> {
    /// There is a table for each schema.
    pub fn new(schemas: &'a [Schema], tables: &'a [ImportedTable]) -> Self {
        Self { schemas, tables, is_by_default: false }
    }

    /// What the schemas ask for. Marks of other kinds are left to whoever checks for those.
    pub fn by_schemas(&self) -> Vec<Diagnostic> {
        self.all(None)
    }

    /// The same, and the slips among a game's own findings. Those are taken out of `findings`, and
    /// so is each finding that yields to a slip of its row.
    pub fn with_findings(&self, findings: &mut Vec<Finding>) -> Vec<Diagnostic> {
        self.all(Some(findings))
    }

    fn all(&self, mut findings: Option<&mut Vec<Finding>>) -> Vec<Diagnostic> {
        let is_whole = self.tables.iter().all(ImportedTable::is_complete);
        let each = self.schemas.iter().zip(self.tables);
        each.flat_map(|(schema, table)| self.of(schema, table, findings.as_deref_mut(), is_whole))
            .collect()
    }

    fn of(
        &self,
        schema: &Schema,
        table: &ImportedTable,
        mut findings: Option<&mut Vec<Finding>>,
        is_whole: bool,
    ) -> Vec<Diagnostic> {
        let mut marks = Marks::read(table);
        let mut found = findings.as_deref_mut().map(|it| take_slips(it, table)).unwrap_or_default();
        let explained =
            BTreeSet::from_iter(found.iter().map(|it| (it.position, it.column.clone())));
        let sought = self.by_schema(schema, table, &marks);
        // A game may skip some of its checks while others fail.
        let is_sound = is_whole && findings.iter().flat_map(|it| it.iter()).all(|it| it.is_warning);
        let is_judged = |slip: &Slip| is_sound && (findings.is_some() || sought.contains_key(slip));
        let judged = Vec::from_iter(Slip::ALL.iter().copied().filter(is_judged));
        // The game knows better what is wrong with a cell.
        let is_news = |it: &Found| !explained.contains(&(it.position, it.column.clone()));
        found.extend(sought.into_values().flatten().filter(is_news));
        let faulty = findings.map(|it| settle_errors(it, table, &found)).unwrap_or_default();

        found.sort_by_key(|it| it.position);
        let mut told = BTreeMap::<usize, Folder>::new();
        for Found { slip, position, column, message, help } in found {
            let Some((sheet, cell)) = table.cell_for(position, &column) else { continue };
            let is_in_doubt = !is_whole && BETWEEN_ROWS.contains(&slip);
            if marks.silence(position, &column, slip) || is_in_doubt || faulty.contains(&position) {
                continue;
            }
            let fault = Fault::new(slip.into(), message).with_help(how_to_mark(slip, help));
            told.entry(sheet).or_default().push_at(fault.code, cell, || {
                fault.at(table.place(sheet, cell, &column)).into_warning()
            });
        }
        for (sheet, cell, fault) in marks.faults(&judged) {
            told.entry(sheet).or_default().push_at(fault.code, cell, || {
                fault.at(table.place(sheet, cell, MARK_HEADERS[0])).into_warning()
            });
        }
        told.into_values().flat_map(Folder::into_diagnostics).collect()
    }

    /// Each kind that the schema asks for, with what there is of it.
    fn by_schema(
        &self,
        schema: &Schema,
        table: &ImportedTable,
        marks: &Marks,
    ) -> BTreeMap<Slip, Vec<Found>> {
        let names = names::columns(schema, self.is_by_default);
        let numbers = outliers::columns(schema, self.is_by_default);
        let mut sought = BTreeMap::new();
        if !names.is_empty() {
            sought.insert(Slip::SameName, names::shared(&names, table, marks));
        }
        if !numbers.is_empty() {
            sought.insert(Slip::Outlier, outliers::far_apart(&numbers, table));
        }
        if schema.is_referenced {
            sought.insert(Slip::UnusedRow, unused::rows(schema, table, self.tables));
        }
        sought
    }
}

fn row_of(finding: &Finding, table: &ImportedTable) -> Option<usize> {
    finding.cell.filter(|_| finding.table == table.name()).map(|(position, _)| position)
}

fn take_slips(findings: &mut Vec<Finding>, table: &ImportedTable) -> Vec<Found> {
    let has_row = |it: &Finding| row_of(it, table).is_some_and(|row| row < table.snapshot().len());
    let slips = findings.extract_if(.., |it| it.slip.is_some() && has_row(it));
    let found = |Finding { slip, cell, message, help, .. }| {
        let (position, column) = cell?;
        Some(Found { slip: slip?, position, column: column.to_owned(), message, help })
    };
    slips.filter_map(found).collect()
}

/// Drops the findings that yield to a slip. Returns the rows that still have an error, whose slips
/// would only repeat it.
fn settle_errors(
    findings: &mut Vec<Finding>,
    table: &ImportedTable,
    found: &[Found],
) -> BTreeSet<usize> {
    findings.retain(|finding| {
        let is_its = |it: &Found| Some(it.position) == row_of(finding, table);
        !finding.yields_to.iter().any(|&slip| found.iter().any(|it| it.slip == slip && is_its(it)))
    });
    findings.iter().filter(|it| !it.is_warning).filter_map(|it| row_of(it, table)).collect()
}

impl From<Slip> for Code {
    fn from(slip: Slip) -> Self {
        let named = Self::ALL.iter().find(|code| code.name() == slip.name());
        named.copied().unwrap_or(Self::FailedCheck)
    }
}

impl Code {
    /// Whether it is of a [`Slip`], or of the mark that silences one. These fail no check.
    pub fn is_slip(self) -> bool {
        matches!(self, Self::UnknownMark | Self::NeedlessMark)
            || Slip::ALL.iter().any(|slip| slip.name() == self.name())
    }
}
