//! The `build` command.

mod baker;
#[cfg(test)]
mod tests;
mod watch;
mod writer;

use std::{path::PathBuf, process::ExitCode};

use sheetbake_types::Language;

use self::baker::{Baker, Recipe};
pub(super) use self::writer::output_names;
use super::{
    Project, Stop,
    folders::{Folders, Inputs},
};
use crate::{Diagnostic, Report, ReportStyle, report::parse_language};

/// Validates a folder of spreadsheets, and writes JSON, Rust and Markdown
///
/// For each <table>.schema.json, reads the sheet of that name in any workbook, or the file of that
/// name. A run that fails changes no file, and files that would not change are not touched.
/// What no flag gives is taken from the sheetbake.toml in this folder or above it.
#[derive(clap::Args)]
pub(super) struct Build {
    #[command(flatten)]
    folders: Folders,

    /// The folder to write to; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// What to write, separated by commas [default: json,rust,md]
    #[arg(long, value_enum, value_delimiter = ',')]
    emit: Option<Vec<Emit>>,

    /// The language of the Markdown's own words: en, zh-Hant or zh-Hans [default: en]
    #[arg(long, value_name = "LANG", value_parser = parse_language)]
    md_lang: Option<Language>,

    /// Leave out the tables, columns and rows that belong only to other groups
    #[arg(long, value_name = "NAME")]
    group: Option<String>,

    /// Leave the key constants, such as items::AXE, out of the Rust
    #[arg(long, overrides_with = "key_constants")]
    no_key_constants: bool,

    /// Write the key constants, whatever the project file says
    #[arg(long)]
    key_constants: bool,

    /// Derive Serialize and Deserialize in the Rust, so that a game can load the JSON as it runs
    #[arg(long, overrides_with = "no_serde")]
    serde: bool,

    /// Derive neither, whatever the project file says
    #[arg(long)]
    no_serde: bool,

    /// Write nothing; fail on warnings other than slips, and on outputs that are missing or stale
    #[arg(long)]
    check: bool,

    /// Keep running, and build again whenever a spreadsheet or a schema is saved
    #[arg(long, conflicts_with = "check")]
    watch: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Emit {
    /// <table>.json, an array with one row per line
    Json,
    /// tables.rs, static tables that need only the sheetbake-types crate
    Rust,
    /// <table>.md, the rows and a column reference, and index.md
    Md,
    /// index.html, a catalogue in which to search, filter and sort every table
    Html,
}

const USUAL_OUTPUTS: &[Emit] = &[Emit::Json, Emit::Rust, Emit::Md];

/// What the flags and the project file together ask for.
#[derive(Clone, PartialEq)]
struct Settings {
    inputs: Inputs,
    out: PathBuf,
    emit: Vec<Emit>,
    md_lang: Language,
    group: Option<String>,
    key_constants: bool,
    serde: bool,
}

impl Build {
    /// `faults` are those of the project file.
    pub fn run(
        &self,
        project: &Project,
        faults: Vec<Diagnostic>,
        flags: &ReportStyle,
    ) -> Result<ExitCode, Stop> {
        let (style, mut report) = (project.style(flags), Report::default());
        match self.settings(project, faults) {
            Ok(_) if self.watch => watch::forever(self, flags),
            Ok(settings) => self.once(&Recipe::read(settings), &style, &mut report),
            Err(Stop::Faults(faults)) => report.extend(faults),
            Err(wrong_call) => return Err(wrong_call),
        }
        Ok(report.print(&style))
    }

    fn once(&self, recipe: &Recipe, style: &ReportStyle, report: &mut Report) {
        let Some(baker) = Baker::new(recipe, report) else { return };
        let outputs = baker.bake_last(style, report);
        if !self.check {
            outputs.write(report);
        } else if !report.has_errors() {
            report.allow(style);
            report.deny_warnings();
            outputs.check("sheetbake build", report);
        }
    }

    fn settings(&self, project: &Project, faults: Vec<Diagnostic>) -> Result<Settings, Stop> {
        if !faults.is_empty() {
            return Err(Stop::Faults(faults));
        }
        let switch = |on: bool, off: bool| (on || off).then_some(on);
        Ok(Settings {
            inputs: self.folders.inputs(project)?,
            out: project.out(self.out.as_deref())?,
            emit: self.emit.as_deref().or(project.emit.as_deref()).unwrap_or(USUAL_OUTPUTS).into(),
            md_lang: self.md_lang.or(project.md_lang).unwrap_or(Language::English),
            group: self.group.clone().or_else(|| project.group.clone()),
            key_constants: switch(self.key_constants, self.no_key_constants)
                .or(project.key_constants)
                .unwrap_or(true),
            serde: switch(self.serde, self.no_serde).or(project.serde).unwrap_or(false),
        })
    }
}
