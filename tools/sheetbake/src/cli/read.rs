use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::builder::{PathBufValueParser, TypedValueParser};
use sheetbake_import::{ImportedTable, Importer, Notations, TextEncoding};
use sheetbake_model::{Schema, workbook::loosely};
use sheetbake_types::message;

use super::{Project, Stop, existing_file, progress, project::PROJECT_FILE, schemas};
use crate::{Code, Diagnostic, Place, Report, ReportStyle};

/// Prints one table as a JSON array of rows, in sheet order
///
/// Checks everything but references to other tables (x-ref). Prints no rows if there is an error.
#[derive(clap::Args)]
pub(super) struct Read {
    /// The spreadsheet: xlsx, xlsm, xlsb, xls, ods, csv or tsv, whatever its extension
    #[arg(value_parser = PathBufValueParser::new().try_map(existing_file))]
    file: PathBuf,

    /// The JSON Schema of one row [default: the project's, for the table of that sheet or file]
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(existing_file))]
    schema: Option<PathBuf>,

    /// The sheet to read [default: the visible sheet whose header fits the schema]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,

    /// The encoding of a text file, such as big5, gb18030 or shift-jis [default: detected]
    #[arg(long)]
    encoding: Option<TextEncoding>,
}

impl Read {
    pub fn run(&self, project: &Project, style: &ReportStyle) -> Result<ExitCode, Stop> {
        let schema = self.schema.clone().map_or_else(|| self.own_schema(project), Ok)?;
        let mut report = Report::default();
        if let Some(table) = self.import(&schema, project, style, &mut report)
            && !report.has_errors()
            && let Err(cause) = io::stdout().write_all(table.snapshot().json().as_bytes())
            && cause.kind() != io::ErrorKind::BrokenPipe
        {
            let message =
                message!("the rows cannot be written: {cause}", "無法輸出資料列：{cause}");
            report.extend([Diagnostic::error(
                Code::UnwritableFile,
                message,
                Place::file(&self.file),
            )]);
        }
        report.print_comment_count(style);
        Ok(report.print_diagnostics(style))
    }

    /// The project's schema that is named after the sheet, or else after the file.
    fn own_schema(&self, project: &Project) -> Result<PathBuf, Stop> {
        let ask = |why: &str| Stop::WrongCall(format!("--schema <FILE> is needed, as {why}"));
        if project.file.is_none() {
            return Err(ask(&format!("there is no {PROJECT_FILE} in this folder or above it")));
        }
        let files = schemas::files_in(&project.schemas(None)?);
        let stem = self.file.file_stem().unwrap_or_default().to_string_lossy();
        let named =
            |name: &str| files.iter().find(|it| loosely(&Schema::name_from(it)) == loosely(name));
        let found = self.sheet.as_deref().and_then(named).or_else(|| named(&stem));
        found.cloned().ok_or_else(|| ask("no table has the name of this file, or of its --sheet"))
    }

    fn import(
        &self,
        schema_file: &Path,
        project: &Project,
        style: &ReportStyle,
        report: &mut Report,
    ) -> Option<ImportedTable> {
        let schema = schemas::load(schema_file, report)?;
        let (notations, bar) = (Notations::default(), progress::bar(style));
        let importer = Importer::new(&notations)
            .encoding(self.encoding.or(project.encoding))
            .on_progress(&bar);
        let mut import = importer
            .file(&self.file, self.sheet.as_deref(), &schema)
            .map_err(|errors| schemas::report_faults_of(schema_file, &errors, report))
            .ok()?;
        report.extend(import.diagnostics);
        import.tables.pop().inspect(|table| report.note_table(table))
    }
}
