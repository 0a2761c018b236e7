//! Changes as text, Markdown or JSON.

use serde_json::{Value, json};
use sheetbake_import::Notations;
use sheetbake_types::{Language, message};

use super::compare::{CellChange, RowChange, Status, TableChanges};
use crate::markdown::{Table, cell_text, escape};

pub(crate) struct Printer<'a> {
    pub notations: &'a Notations,
    pub language: Language,
}

impl Printer<'_> {
    pub fn text(&self, tables: &[TableChanges]) -> String {
        let mut lines = Vec::new();
        for table in tables {
            lines.push(table.name.clone());
            for row in &table.rows {
                let (name, status) = (self.row_name(row), self.status(row.status));
                let cells = row.cells.iter();
                if row.status == Status::Changed {
                    lines.extend(cells.map(|cell| {
                        let [old, new] = [cell.old, cell.new].map(|it| self.value(cell, it));
                        format!("  ~ {name} {} {old} → {new}", self.column_name(cell))
                    }));
                    continue;
                }
                let sign = match row.status {
                    Status::Added => '+',
                    Status::Removed => '-',
                    _ => '?',
                };
                lines.push(format!("  {sign} {name} {status}"));
                lines.extend(cells.filter(|cell| cell.new.is_some()).map(|cell| {
                    format!("      {} {}", self.column_name(cell), self.value(cell, cell.new))
                }));
            }
            lines.push(String::new());
        }
        lines.push(self.summary(tables));
        lines.iter().map(|line| on_one_line(line) + "\n").collect()
    }

    pub fn markdown(&self, tables: &[TableChanges]) -> String {
        let mut page = String::new();
        let headers = message!("Row,Change,Column,Before,After", "資料列,變更,欄位,之前,之後");
        for changes in tables {
            let mut table = Table::new(headers.text(self.language).split(','));
            for row in &changes.rows {
                let mut lead = [self.row_name(row), self.status(row.status)];
                let cells = row.cells.iter().map(|cell| {
                    let [old, new] = [cell.old, cell.new]
                        .map(|value| value.map(|_| self.value(cell, value)).unwrap_or_default());
                    [self.column_name(cell), old, new]
                });
                for cell in cells.chain(row.cells.is_empty().then(Default::default)) {
                    table.row(std::mem::take(&mut lead).iter().chain(&cell).map(|it| escape(it)));
                }
            }
            page += &format!("### {}\n\n{table}\n", escape(&changes.name));
        }
        page + &self.summary(tables) + "\n"
    }

    pub fn json(&self, tables: &[TableChanges]) -> String {
        let cell =
            |it: &CellChange| json!({ "column": it.column.name(), "old": it.old, "new": it.new });
        let rows = tables.iter().flat_map(|table| table.rows.iter().map(move |row| (table, row)));
        let lines = rows.map(|(table, row)| {
            let line = json!({
                "table": table.name,
                "key": row.key,
                "name": self.display_name(row),
                "status": row.status,
                "cells": Value::from_iter(row.cells.iter().map(cell)),
            });
            format!("{line}\n")
        });
        lines.collect()
    }

    /// The `name` column, or the part of a `name` group that is in the reader's language.
    fn display_name<'r>(&self, row: &RowChange<'r>) -> Option<&'r str> {
        let name = row.row.get("name")?;
        let tag = if self.language == Language::English { "en" } else { "zh" };
        let first = || name.as_object()?.values().find_map(Value::as_str);
        name.as_str().or(name[tag].as_str()).or_else(first)
    }

    fn row_name(&self, row: &RowChange) -> String {
        let name = self.display_name(row).filter(|name| *name != row.key);
        name.map_or_else(|| row.key.clone(), |name| format!("{name} ({})", row.key))
    }

    fn column_name(&self, cell: &CellChange) -> String {
        let (name, label) = (cell.column.name(), cell.column.label());
        let is_plain = self.language == Language::English || name == label;
        if is_plain { name } else { format!("{label} ({name})") }
    }

    fn value(&self, cell: &CellChange, value: Option<&Value>) -> String {
        match value {
            Some(it) => cell_text(it, &cell.column.field().holds, self.notations, self.language),
            None => message!("(blank)", "（空白）").text(self.language).to_owned(),
        }
    }

    fn status(&self, status: Status) -> String {
        let word = match status {
            Status::Added => message!("added", "新增"),
            Status::Removed => message!("removed", "刪除"),
            Status::Changed => message!("changed", "修改"),
            Status::Unknown => {
                message!("missing or unreadable in one version", "在其中一個版本不存在或無法讀取")
            }
        };
        word.text(self.language).to_owned()
    }

    fn summary(&self, tables: &[TableChanges]) -> String {
        let rows = || tables.iter().flat_map(|table| &table.rows);
        let counts = [Status::Changed, Status::Added, Status::Removed, Status::Unknown].map(|it| {
            let count = rows().filter(|row| row.status == it).count();
            (count > 0).then(|| format!("{count} {}", self.status(it)))
        });
        let counts = Vec::from_iter(counts.into_iter().flatten()).join(", ");
        let summary = match tables {
            [] => message!("No changes.", "沒有變更。"),
            _ => message!("Rows: {counts}.", "資料列：{counts}。"),
        };
        summary.text(self.language).to_owned()
    }
}

/// Keeps a cell from breaking its line or steering the terminal.
fn on_one_line(text: &str) -> String {
    let shown = |it: char| if it.is_control() { it.escape_debug().to_string() } else { it.into() };
    text.chars().map(shown).collect()
}
