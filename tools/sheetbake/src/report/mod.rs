//! What a run found and did, for a designer or for a program.

mod json;
mod schema_faults;
mod style;
mod text;

use std::{
    borrow::Cow,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

pub(crate) use schema_faults::{in_schema_files, in_schemas};
use sheetbake_import::ImportedTable;
use sheetbake_types::Message;
pub use style::ReportStyle;
pub(crate) use style::{Format, parse_language};
pub use text::place;
pub(crate) use text::{counted, inert};

use crate::{Diagnostic, Severity};

/// The diagnostics of one run, the tables that it read and the files that it changed.
///
/// ```
/// use std::process::ExitCode;
///
/// use sheetbake::{Code, Diagnostic, Place, Report, ReportStyle};
/// use sheetbake_types::message;
///
/// let (mut all, mut arena) = (Report::default(), Report::default());
/// let unused = message!("no shop sells the axe", "沒有商店販售斧頭");
/// arena.extend([Diagnostic::warning(Code::FailedCheck, unused, Place::default())]);
/// all.append("arena", arena);
/// assert!(all.diagnostics().len() == 1 && !all.has_errors());
///
/// all.deny_warnings();
/// assert_eq!(all.print(&ReportStyle::default()), ExitCode::FAILURE);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    tables: Vec<TableSummary>,
    changed: Vec<PathBuf>,
    notes: Vec<Message>,
    has_written: bool,
}

/// A table's line in the summary of a [`Report`].
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct TableSummary {
    pub name: String,
    pub rows: usize,
    pub comment_rows: usize,
}

impl Extend<Diagnostic> for Report {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        self.diagnostics.extend(diagnostics);
    }
}

impl Report {
    /// Every error and warning, in the order found.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether the run has failed.
    pub fn has_errors(&self) -> bool {
        self.errors() > 0
    }

    /// Takes over the report of one game among several. Its tables are listed as `game/table`.
    pub fn append(&mut self, game: &str, mut other: Self) {
        other.tables.iter_mut().for_each(|table| table.name.insert_str(0, &format!("{game}/")));
        self.tables.append(&mut other.tables);
        self.diagnostics.append(&mut other.diagnostics);
        self.changed.append(&mut other.changed);
        self.notes.append(&mut other.notes);
        self.has_written |= other.has_written;
    }

    /// The tables that were read.
    #[doc(hidden)]
    pub fn tables(&self) -> &[TableSummary] {
        &self.tables
    }

    /// Lists tables that an earlier run read, and that have not changed since.
    #[doc(hidden)]
    pub fn add_tables(&mut self, tables: Vec<TableSummary>) {
        self.tables.extend(tables);
    }

    /// Adds a remark to the summary. It is no diagnostic, and so never fails a run.
    pub fn add_note(&mut self, note: Message) {
        self.notes.push(note);
    }

    /// Makes the warnings so far into errors, except those of [slips](crate::Code::is_slip).
    pub fn deny_warnings(&mut self) {
        let denied = self.diagnostics.iter_mut().filter(|diagnostic| !diagnostic.code.is_slip());
        denied.for_each(|diagnostic| diagnostic.severity = Severity::Error);
    }

    /// Prints diagnostics to standard error and a summary to standard output.
    /// Returns the exit status: 0, or 1 after an error.
    pub fn print(&self, style: &ReportStyle) -> ExitCode {
        let status = self.print_diagnostics(style);
        let summary = match style.format {
            Format::Json => json::summary(&self.as_told(style), style.language()),
            Format::Text if self.has_errors() => String::new(),
            Format::Text => text::summary(self, style.language()),
        };
        // A closed pipe is no reason to fail work that is done.
        let _ = io::stdout().write_all(summary.as_bytes());
        status
    }

    /// A line for each diagnostic: its place, and then its message.
    #[doc(hidden)]
    pub fn listing(&self, style: &ReportStyle) -> String {
        let line = |it: &Diagnostic| {
            format!("{}: {}\n", inert(&place(&it.place)), inert(it.message.text(style.language())))
        };
        match style.format {
            Format::Json => json::diagnostics(self, style.language()),
            Format::Text => self.diagnostics.iter().map(line).collect(),
        }
    }

    pub(crate) fn print_diagnostics(&self, style: &ReportStyle) -> ExitCode {
        let (told, language) = (self.as_told(style), style.language());
        let printed = match style.format {
            Format::Json => json::diagnostics(&told, language),
            Format::Text => text::diagnostics(&told, language),
        };
        let _ = anstream::stderr().write_all(printed.as_bytes());
        if self.has_errors() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    /// Drops the warnings that the style allows.
    pub(crate) fn allow(&mut self, style: &ReportStyle) {
        self.diagnostics.retain(|it| it.is_error() || !style.allowed.contains(&it.code));
    }

    fn as_told(&self, style: &ReportStyle) -> Cow<'_, Self> {
        let mut told = Cow::Borrowed(self);
        if !style.allowed.is_empty() {
            told.to_mut().allow(style);
        }
        told
    }

    pub(crate) fn errors(&self) -> usize {
        self.count(Severity::Error)
    }

    /// Folded cells count one each.
    pub(crate) fn count(&self, severity: Severity) -> usize {
        let of_severity = self.diagnostics.iter().filter(|it| it.severity == severity);
        of_severity.map(|diagnostic| 1 + diagnostic.also.len()).sum()
    }

    pub(crate) fn note_table(&mut self, table: &ImportedTable) {
        let (rows, comment_rows) = (table.snapshot().len(), table.comment_rows());
        self.tables.push(TableSummary { name: table.name().to_owned(), rows, comment_rows });
    }

    pub(crate) fn note_change(&mut self, path: &Path) {
        if !self.changed.iter().any(|changed| changed == path) {
            self.changed.push(path.to_owned());
        }
    }

    pub(crate) fn note_written(&mut self) {
        self.has_written = true;
    }

    /// Tells of skipped comment rows on standard error, for a command whose output is the rows.
    pub(crate) fn print_comment_count(&self, style: &ReportStyle) {
        let has_comments = self.tables.iter().any(|table| table.comment_rows > 0);
        if has_comments && style.format == Format::Text && !self.has_errors() {
            let _ = io::stderr().write_all(text::tables(self, style.language()).as_bytes());
        }
    }
}

/// With forward slashes, so that it is the same on every platform.
pub(crate) fn portable(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
