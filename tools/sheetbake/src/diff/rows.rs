//! The rows that a diff finds, for a tool that prints them among results of its own.

use std::path::Path;

use serde_json::{Value, json};
use sheetbake_import::Importer;
use sheetbake_types::Language;

use super::{
    Version,
    change::{CellKind, Status},
    print::{Printer, on_one_line},
    table,
};
use crate::{Report, Tables, report::in_schemas};

/// A row that was added, removed or changed.
#[derive(Clone, Debug, Default)]
pub struct RowChange {
    /// The name of its table.
    pub table: String,
    /// `None` in a table that has no key.
    pub key: Option<String>,
    /// As in the JSON of `diff`.
    pub status: Value,
    /// Of a changed row: each column that differs, with its old and new value. A blank is null.
    pub cells: Vec<(String, [Value; 2])>,
    /// As `diff` prints them.
    pub lines: Vec<String>,
}

impl Tables {
    /// How these tables differ between an old and a new folder, in the cells for whose table and
    /// column `counts` is true. Returns nothing if it has added an error to the report.
    #[doc(hidden)]
    pub fn changed_rows(
        &self,
        folders: [&Path; 2],
        counts: impl Fn(&str, &str) -> bool,
        language: Language,
        report: &mut Report,
    ) -> Option<Vec<RowChange>> {
        let [old, new] = folders.map(|folder| {
            let version = Version::read(folder, &self.schemas, Importer::new(&self.notations));
            version.map_err(|faults| report.extend(in_schemas(&faults))).ok()
        });
        let (old, new, printer) = (old?, new?, Printer { notations: &self.notations, language });
        let mut rows = Vec::new();
        for (at, schema) in self.schemas.iter().enumerate() {
            for mut row in table::changes(schema, at, [&old, &new], &printer).entries {
                row.cells
                    .retain(|it| it.kind == CellKind::Value && counts(&schema.name, &it.column));
                if row.cells.is_empty() {
                    continue;
                }
                if row.status != Status::Changed {
                    row.cells.clear();
                }
                let lines = printer.lines(&row).iter().map(|it| on_one_line(it.trim())).collect();
                let cells = row.cells.into_iter().map(|cell| {
                    (cell.column, [cell.old, cell.new].map(|it| json!(it.map(|it| it.value))))
                });
                rows.push(RowChange {
                    table: schema.name.clone(),
                    key: (!schema.key.is_empty()).then_some(row.key),
                    status: json!(row.status),
                    cells: cells.collect(),
                    lines,
                });
            }
        }
        Some(rows)
    }
}
