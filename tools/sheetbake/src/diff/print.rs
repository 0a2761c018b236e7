//! Changes as text, Markdown or JSON.

use serde_json::{Value, json};
use sheetbake_import::Notations;
use sheetbake_types::{Language, message};

use super::change::{CellChange, CellKind, Changes, Contents, Entry, EntryKind, Status};
use crate::markdown::{Table, escape};

pub(crate) struct Printer<'a> {
    pub notations: &'a Notations,
    pub language: Language,
}

impl Printer<'_> {
    pub fn text(&self, all: &[Changes]) -> String {
        let mut lines = Vec::new();
        for changes in all {
            lines.push(changes.name.clone());
            lines.extend(changes.entries.iter().flat_map(|entry| self.lines(entry)));
            lines.push(String::new());
        }
        lines.push(self.summary(all));
        lines.iter().map(|line| on_one_line(line) + "\n").collect()
    }

    pub(super) fn lines(&self, entry: &Entry) -> Vec<String> {
        let (name, status) = (entry_name(entry), self.status(entry.status));
        let sign = match entry.status {
            Status::Added => '+',
            Status::Removed => '-',
            Status::Changed => '~',
            Status::Unknown => '?',
        };
        let blank = message!("(blank)", "（空白）");
        let told = |cell: &CellChange| {
            let shown = match (entry.status, text_of(&cell.old), text_of(&cell.new)) {
                (Status::Added, None, Some(only)) | (Status::Removed, Some(only), None) => {
                    only.to_owned()
                }
                (_, old, new) => {
                    [old, new].map(|it| it.unwrap_or(blank.text(self.language))).join(" → ")
                }
            };
            let label = self.label(cell);
            if label.is_empty() { shown } else { format!("{label} {shown}") }
        };
        let cells = entry.cells.iter();
        if entry.status == Status::Changed || entry.kind == EntryKind::Cell {
            let lead = format!("  {sign} {name}");
            return cells.map(|cell| format!("{} {}", lead.trim_end(), told(cell))).collect();
        }
        let cells = cells.filter(|cell| cell.new.is_some()).map(|it| format!("      {}", told(it)));
        [format!("  {sign} {name} {status}")].into_iter().chain(cells).collect()
    }

    pub fn markdown(&self, all: &[Changes]) -> String {
        let mut page = String::new();
        let headers = message!("Row,Change,Column,Before,After", "資料列,變更,欄位,之前,之後");
        for changes in all {
            let mut table = Table::new(headers.text(self.language).split(','));
            for entry in &changes.entries {
                let mut lead = [entry_name(entry), self.status(entry.status)];
                let cells = entry.cells.iter().map(|cell| {
                    let [old, new] =
                        [&cell.old, &cell.new].map(|it| text_of(it).unwrap_or_default());
                    [self.label(cell), old.to_owned(), new.to_owned()]
                });
                for cell in cells.chain(entry.cells.is_empty().then(Default::default)) {
                    table.row(std::mem::take(&mut lead).iter().chain(&cell).map(|it| escape(it)));
                }
            }
            page += &format!("### {}\n\n{table}\n", escape(&changes.name));
        }
        page + &self.summary(all) + "\n"
    }

    pub fn json(&self, all: &[Changes]) -> String {
        let cell = |cell: &CellChange| {
            let [old, new] = [&cell.old, &cell.new].map(|it| it.as_ref().map(|it| &it.value));
            let mut change = json!({
                "column": cell.column,
                "old": old,
                "new": new,
                "kind": cell.kind,
                "cell": cell.address.map(|address| address.to_string()),
            });
            cell.sheet.iter().for_each(|sheet| change["sheet"] = json!(sheet));
            change
        };
        let entries = all.iter().flat_map(|it| it.entries.iter().map(move |entry| (it, entry)));
        let lines = entries.map(|(changes, entry)| {
            let line = json!({
                "table": changes.name,
                "key": entry.key,
                "name": entry.name,
                "status": entry.status,
                "kind": entry.kind,
                "cells": Value::from_iter(entry.cells.iter().map(cell)),
            });
            format!("{line}\n")
        });
        lines.collect()
    }

    fn label(&self, cell: &CellChange) -> String {
        let label = &cell.label;
        let marked = match cell.kind {
            CellKind::Value | CellKind::Note => return label.clone(),
            CellKind::Comment => message!("{label} [comment]", "{label} [註解]"),
            CellKind::Sheet => message!("[moved]", "[移動]"),
        };
        marked.text(self.language).trim().to_owned()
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

    fn summary(&self, all: &[Changes]) -> String {
        let counts = |kind| {
            let entries = || all.iter().flat_map(|it| &it.entries).filter(|it| it.kind == kind);
            let counts =
                [Status::Changed, Status::Added, Status::Removed, Status::Unknown].map(|it| {
                    let count = entries().filter(|entry| entry.status == it).count();
                    (count > 0).then(|| format!("{count} {}", self.status(it)))
                });
            Vec::from_iter(counts.into_iter().flatten()).join(", ")
        };
        let (rows, cells) = (counts(EntryKind::Row), counts(EntryKind::Cell));
        let summary = match (rows.is_empty(), cells.is_empty()) {
            (true, true) => message!("No changes.", "沒有變更。"),
            (false, true) => message!("Rows: {rows}.", "資料列：{rows}。"),
            (true, false) => message!("Other cells: {cells}.", "其他儲存格：{cells}。"),
            (false, false) => {
                message!(
                    "Rows: {rows}. Other cells: {cells}.",
                    "資料列：{rows}。其他儲存格：{cells}。"
                )
            }
        };
        summary.text(self.language).to_owned()
    }
}

fn entry_name(entry: &Entry) -> String {
    let key = match (entry.kind, entry.cells.first().and_then(|it| it.sheet.as_ref())) {
        _ if entry.is_alone && entry.status == Status::Changed => return String::new(),
        (EntryKind::Cell, Some(sheet)) => format!("{sheet}!{}", entry.key),
        _ => entry.key.clone(),
    };
    let name = entry.name.as_ref().filter(|name| **name != key);
    name.map_or_else(|| key.clone(), |name| format!("{name} ({key})"))
}

fn text_of(contents: &Option<Contents>) -> Option<&str> {
    contents.as_ref().map(|contents| &*contents.text)
}

/// Keeps a cell from breaking its line or steering the terminal.
pub(super) fn on_one_line(text: &str) -> String {
    let shown = |it: char| if it.is_control() { it.escape_debug().to_string() } else { it.into() };
    text.chars().map(shown).collect()
}
