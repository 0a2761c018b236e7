//! The commands that change workbooks in place.

mod draft;
mod ids;
mod layout;
mod set;
mod sync;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

pub(crate) use ids::{Fate, key_like, mapped, release as release_ids};
pub use ids::{IdCommand, Refs, Rename, Retire};
pub use set::{Parameter, Set, Trials};
use sheetbake_import::{Import, Importer, Notations, TextEncoding, files_of};
use sheetbake_model::{Schema, SchemaError};
use sheetbake_types::Message;
use sheetbake_xlsx::Turn;
pub(crate) use sync::{LISTS, sync};

use crate::{
    Code, Diagnostic, Place, Report, ReportStyle, Tables,
    report::{Format, in_schemas},
};

/// A folder of workbooks, and all that it takes to read and check them.
pub(crate) struct Content<'a> {
    pub folder: &'a Path,
    /// Where the paths of `x-file` start.
    pub project: &'a Path,
    /// What the user types before a table's name.
    pub table_prefix: &'a str,
    pub schemas: Vec<Schema>,
    pub notations: &'a Notations,
    pub encoding: Option<TextEncoding>,
    /// The game's own checks.
    pub check: &'a dyn Fn(&Tables, &mut Report),
}

/// Why a command stopped.
struct Refusal(Vec<Diagnostic>);

impl Refusal {
    fn new(message: Message, place: Place) -> Self {
        Self(vec![Diagnostic::error(Code::RefusedEdit, message, place)])
    }

    fn with_help(mut self, help: Message) -> Self {
        self.0.iter_mut().for_each(|diagnostic| diagnostic.help = Some(help.clone()));
        self
    }
}

impl From<Vec<SchemaError>> for Refusal {
    fn from(errors: Vec<SchemaError>) -> Self {
        Self(in_schemas(&errors).collect())
    }
}

/// What a command has found and done so far.
#[derive(Default)]
struct Progress {
    report: Report,
    done: Vec<Message>,
}

impl Content<'_> {
    fn importer(&self) -> Importer<'_> {
        let importer = Importer::new(self.notations).encoding(self.encoding);
        importer.project(self.project).table_prefix(self.table_prefix)
    }

    fn import(&self) -> Result<Import, Refusal> {
        Ok(self.importer().folder(self.folder, &self.schemas)?)
    }

    /// Does the work on one table, or on all, once no other run is changing their workbooks.
    fn in_turn(
        &self,
        table: Option<&str>,
        work: impl FnOnce(&mut Progress) -> Result<(), Refusal>,
    ) -> Progress {
        let all = files_of(self.folder, &self.schemas).into_iter().zip(&self.schemas);
        let own = all.filter(|(_, schema)| table.is_none_or(|it| it == schema.name));
        let _turns = Turn::wait_for_all(own.flat_map(|(files, schema)| {
            let is_whole = schema.sources.is_empty() && !files.is_empty();
            let homes = sync::homes(self.folder, schema).into_iter().filter(move |_| !is_whole);
            files.into_iter().chain(homes.map(|home| home.file))
        }));
        let mut progress = Progress::default();
        if let Err(Refusal(diagnostics)) = work(&mut progress) {
            progress.report.extend(diagnostics);
        }
        progress
    }

    /// Does the work in its turn, and prints the outcome.
    fn edit(
        &self,
        table: Option<&str>,
        style: &ReportStyle,
        work: impl FnOnce(&mut Progress) -> Result<(), Refusal>,
    ) -> ExitCode {
        let Progress { mut report, done } = self.in_turn(table, work);
        if style.format == Format::Text {
            for line in &done {
                let _ = writeln!(io::stdout(), "{}", line.text(style.language()));
            }
        }
        report.note_written();
        report.print(style)
    }
}
