//! A report for programs.

use serde_json::{Value, json};
use sheetbake_types::Language;

use super::{Report, portable};
use crate::{Diagnostic, Severity};

pub(super) fn diagnostics(report: &Report, language: Language) -> String {
    report.diagnostics.iter().map(|it| format!("{}\n", diagnostic(it, language))).collect()
}

fn diagnostic(diagnostic: &Diagnostic, language: Language) -> Value {
    let place = &diagnostic.place;
    json!({
        "severity": if diagnostic.is_error() { "error" } else { "warning" },
        "code": diagnostic.code.name(),
        "message": diagnostic.message.text(language),
        "help": diagnostic.help.as_ref().map(|help| help.text(language)),
        "file": place.file.as_deref().map(portable),
        "sheet": place.sheet,
        "cell": place.cell.map(|cell| cell.to_string()),
        "key": place.key,
        "column": place.column,
        "also": diagnostic.also.iter().map(ToString::to_string).collect::<Value>(),
    })
}

pub(super) fn summary(report: &Report, language: Language) -> String {
    let tables = report.tables.iter().map(|table| {
        json!({ "name": table.name, "rows": table.rows, "comment_rows": table.comment_rows })
    });
    let mut summary = json!({
        "errors": report.count(Severity::Error),
        "warnings": report.count(Severity::Warning),
        "tables": tables.collect::<Value>(),
        "changed": report.changed.iter().map(|path| portable(path)).collect::<Value>(),
    });
    if !report.notes.is_empty() {
        summary["notes"] = report.notes.iter().map(|note| note.text(language)).collect();
    }
    format!("{summary}\n")
}
