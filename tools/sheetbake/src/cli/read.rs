use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::builder::{PathBufValueParser, TypedValueParser};
use sheetbake_import::{ImportedTable, Importer, Notations, TextEncoding};
use sheetbake_types::message;

use super::{existing_file, progress, schemas};
use crate::{Code, Diagnostic, Place, Report, ReportStyle, report::in_schema_files};

/// Prints one table as a JSON array of rows, in sheet order
///
/// Checks everything but references to other tables (x-ref). Prints no rows if there is an error.
#[derive(clap::Args)]
pub(super) struct Read {
    /// The spreadsheet: xlsx, xlsm, xlsb, xls, ods, csv or tsv, whatever its extension
    #[arg(value_parser = PathBufValueParser::new().try_map(existing_file))]
    file: PathBuf,

    /// The JSON Schema of one row
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(existing_file))]
    schema: PathBuf,

    /// The sheet to read [default: the visible sheet whose header fits the schema]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,

    /// The encoding of a text file, such as big5, gb18030 or shift-jis [default: detected]
    #[arg(long)]
    encoding: Option<TextEncoding>,
}

impl Read {
    pub fn run(&self, style: &ReportStyle) -> ExitCode {
        let mut report = Report::default();
        if let Some(table) = self.import(style, &mut report).filter(|_| !report.has_errors())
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
        report.print_diagnostics(style)
    }

    fn import(&self, style: &ReportStyle, report: &mut Report) -> Option<ImportedTable> {
        let schema = schemas::load(&self.schema, report)?;
        let (notations, bar) = (Notations::default(), progress::bar(style));
        let importer = Importer::new(&notations).encoding(self.encoding).on_progress(&bar);
        let mut import = importer
            .file(&self.file, self.sheet.as_deref(), &schema)
            .map_err(|errors| report.extend(in_schema_files(&errors, |_| self.schema.clone())))
            .ok()?;
        report.extend(import.diagnostics);
        import.tables.pop().inspect(|table| report.note_table(table))
    }
}
