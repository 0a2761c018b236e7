use std::{path::PathBuf, process::ExitCode, thread};

use clap::builder::{PathBufValueParser, TypedValueParser};
use sheetbake_import::{Importer, Notations, TextEncoding};
use sheetbake_types::Language;

use super::{existing_folder, progress, schemas};
use crate::{Generator, Outputs, Report, ReportStyle, Tables, Watcher, report::parse_language};

/// Validates a folder of spreadsheets, and writes JSON, Rust and Markdown
///
/// For each <table>.schema.json, reads the sheet of that name in any workbook, or the file of that
/// name. A run that fails changes no file, and files that would not change are not touched.
#[derive(clap::Args)]
pub(super) struct Build {
    /// The folder of <table>.schema.json files
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(schema_folder))]
    schemas: PathBuf,

    /// The folder of spreadsheets; its subfolders are searched too
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    content: PathBuf,

    /// The folder to write to; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// What to write, separated by commas
    #[arg(long, value_enum, value_delimiter = ',', default_value = "json,rust,md")]
    emit: Vec<Emit>,

    /// The encoding of text files, such as big5, gb18030 or shift-jis [default: detected]
    #[arg(long)]
    encoding: Option<TextEncoding>,

    /// The language of the Markdown's own words: en or zh-Hant
    #[arg(long, value_name = "LANG", value_parser = parse_language, default_value = "en")]
    md_lang: Language,

    /// Leave the key constants, such as items::AXE, out of the Rust
    #[arg(long)]
    no_key_constants: bool,

    /// Derive Serialize and Deserialize in the Rust, so that a game can load the JSON as it runs
    #[arg(long)]
    serde: bool,

    /// Write nothing; fail on warnings, and on outputs that are missing or stale
    #[arg(long)]
    check: bool,

    /// Keep running, and build again whenever a spreadsheet or a schema is saved
    #[arg(long, conflicts_with = "check")]
    watch: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Emit {
    /// <table>.json, an array with one row per line
    Json,
    /// tables.rs, static tables that need only the sheetbake-types crate
    Rust,
    /// <table>.md, the rows and a column reference
    Md,
}

pub(super) fn schema_folder(path: PathBuf) -> Result<PathBuf, &'static str> {
    let folder = existing_folder(path)?;
    let has_schemas = !schemas::files_in(&folder).is_empty();
    has_schemas.then_some(folder).ok_or("this folder holds no <table>.schema.json")
}

impl Build {
    pub fn run(&self, style: &ReportStyle) -> ExitCode {
        if self.watch {
            Watcher::new([&self.schemas, &self.content])
                .keep_writing(style, |report| self.generate(style, report).unwrap_or_default());
        }
        let mut report = Report::default();
        if let Some(outputs) = self.generate(style, &mut report) {
            if self.check {
                report.deny_warnings();
                outputs.check("sheetbake build", &mut report);
            } else {
                outputs.write(&mut report);
            }
        }
        report.print(style)
    }

    fn generate(&self, style: &ReportStyle, report: &mut Report) -> Option<Outputs> {
        let tables = self.import(style, report).filter(|_| !report.has_errors())?;
        Some(self.outputs(&tables, report))
    }

    fn import(&self, style: &ReportStyle, report: &mut Report) -> Option<Tables> {
        let all = schemas::load_all(&self.schemas, report)?;
        let (notations, bar) = (Notations::default(), progress::bar(style));
        let import = Importer::new(&notations)
            .encoding(self.encoding)
            .on_progress(&bar)
            .folder(&self.content, &all)
            .map_err(|errors| schemas::report_faults(&self.schemas, &errors, report))
            .ok()?;
        Some(Tables::new(all, import, notations, report))
    }

    fn rust(&self, tables: &Tables, report: &mut Report) -> Option<String> {
        let generator = Generator::new().key_constants(!self.no_key_constants).serde(self.serde);
        let rust = generator.generate(tables.snapshots());
        rust.map_err(|errors| schemas::report_faults(&self.schemas, &errors, report)).ok()
    }

    fn outputs(&self, tables: &Tables, report: &mut Report) -> Outputs {
        let mut files = Vec::new();
        let wants = |emit| self.emit.contains(&emit);
        let rust = thread::scope(|scope| {
            scope.spawn(|| {
                files.extend(
                    wants(Emit::Json).then(|| tables.snapshot_files()).into_iter().flatten(),
                );
                files.extend(
                    wants(Emit::Md)
                        .then(|| tables.markdown_files(self.md_lang))
                        .into_iter()
                        .flatten(),
                );
            });
            wants(Emit::Rust).then(|| self.rust(tables, report)).flatten()
        });
        files.extend(rust.map(|rust| ("tables.rs".to_owned(), rust)));
        let mut outputs = Outputs::default();
        files.into_iter().for_each(|(name, text)| outputs.add(self.out.join(name), text));
        outputs
    }
}
