//! A report for people.

use anstyle::{AnsiColor, Style};
use sheetbake_types::{Language, Message, message};

use super::{Report, portable};
use crate::{Diagnostic, Place, Severity};

const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const POINTER: Style = AnsiColor::Cyan.on_default().bold();
const BOLD: Style = Style::new().bold();
/// How many of the folded cells are named.
const NAMED_CELLS: usize = 20;

pub(super) fn diagnostics(report: &Report, language: Language) -> String {
    let mut text: String = report.diagnostics.iter().map(|it| diagnostic(it, language)).collect();
    let (errors, warnings) = (report.errors(), report.count(Severity::Warning));
    if errors > 0 {
        let (english_errors, english_warnings) =
            (counted(errors, "error"), counted(warnings, "warning"));
        let tally =
            message!("{english_errors}, {english_warnings}", "{errors} 個錯誤，{warnings} 個警告");
        text += &format!("{ERROR}{}{ERROR:#}\n", tally.text(language));
    }
    text
}

fn diagnostic(diagnostic: &Diagnostic, language: Language) -> String {
    let (colour, severity) = match diagnostic.severity {
        Severity::Error => (ERROR, message!("error", "錯誤")),
        _ => (WARNING, message!("warning", "警告")),
    };
    let (severity, code) = (severity.text(language), diagnostic.code);
    let message = inert(diagnostic.message.text(language));
    let mut text = format!("{colour}{severity}[{code}]{colour:#}: {BOLD}{message}{BOLD:#}\n");
    let mut add_line = |label: &str, line: &str| {
        text += &format!("  {POINTER}{label}{POINTER:#} {}\n", inert(line));
    };
    add_line("-->", &place(&diagnostic.place));
    if let Some(help) = &diagnostic.help {
        add_line(message!("help:", "建議:").text(language), help.text(language));
    }
    if !diagnostic.also.is_empty() {
        add_line(message!("also:", "另有:").text(language), folded(diagnostic).text(language));
    }
    text + "\n"
}

/// `content/generals.xlsx, generals!D11 (guan_yu, faction)`
pub fn place(place: &Place) -> String {
    let joined = |parts: [Option<String>; 2], separator| {
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(separator))
            .filter(|it| !it.is_empty())
    };
    let cell = joined([place.sheet.clone(), place.cell.map(|cell| cell.to_string())], "!");
    let file = joined([place.file.as_deref().map(portable), cell], ", ");
    let key = place.key.as_ref().map(|key| key.chars().take(60).collect());
    let row = joined([key, place.column.clone()], ", ").map(|row| format!("({row})"));
    joined([file, row], " ").unwrap_or_default()
}

fn folded(diagnostic: &Diagnostic) -> Message {
    let count = diagnostic.also.len();
    let named: Vec<_> = diagnostic.also.iter().take(NAMED_CELLS).map(ToString::to_string).collect();
    let cells = named.join(", ") + if count > NAMED_CELLS { ", …" } else { "" };
    let more = counted(count, "more cell");
    message!("{more} with this kind of fault: {cells}", "{count} 個儲存格有同類問題：{cells}")
}

/// A cell's text must not be able to colour, clear or reorder the terminal.
pub(crate) fn inert(text: &str) -> String {
    let is_active = |it: char| {
        it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(|it| if is_active(it) { it.escape_default().to_string() } else { it.into() })
        .collect()
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(super) fn tables(report: &Report, language: Language) -> String {
    let width = report.tables.iter().map(|table| table.name.chars().count()).max().unwrap_or(0);
    let lines = report.tables.iter().map(|table| {
        let (rows, comments) = (table.rows, table.comment_rows);
        let (english_rows, english_comments) =
            (counted(rows, "row"), counted(comments, "comment row"));
        let count = match comments {
            0 => message!("{english_rows}", "{rows} 列"),
            _ => message!(
                "{english_rows}, {english_comments} skipped",
                "{rows} 列，略過 {comments} 列註解"
            ),
        };
        format!("{:width$}  {}\n", inert(&table.name), count.text(language))
    });
    lines.collect()
}

pub(super) fn summary(report: &Report, language: Language) -> String {
    let verdict = match (report.changed.len(), report.has_written) {
        (0, true) => message!("Nothing changed.", "沒有任何變更。"),
        (0, false) => message!("Every generated file is up to date.", "所有產生的檔案都是最新的。"),
        (count, _) => {
            let files = counted(count, "file");
            message!("Changed {files}:", "更新了 {count} 個檔案：")
        }
    };
    let changed: String =
        report.changed.iter().map(|it| format!("  {}\n", inert(&portable(it)))).collect();
    let notes: String = report.notes.iter().map(|it| inert(it.text(language)) + "\n").collect();
    format!("{}\n{}\n{changed}{notes}", tables(report, language), verdict.text(language))
}
