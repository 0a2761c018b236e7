//! The flags by which the editing commands find schemas and spreadsheets.

use std::{path::PathBuf, process::ExitCode};

use clap::builder::{PathBufValueParser, TypedValueParser};
use sheetbake_import::{Notations, TextEncoding};

use super::{build::schema_folder, existing_folder, schemas};
use crate::{Report, ReportStyle, edit::Content};

#[derive(clap::Args)]
pub(super) struct Folders {
    /// The folder of <table>.schema.json files
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(schema_folder))]
    schemas: PathBuf,

    /// The folder of spreadsheets; its subfolders are searched too
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    content: PathBuf,

    /// The encoding of text files, such as big5, gb18030 or shift-jis [default: detected]
    #[arg(long)]
    encoding: Option<TextEncoding>,
}

impl Folders {
    pub fn edit(&self, style: &ReportStyle, run: impl FnOnce(&Content) -> ExitCode) -> ExitCode {
        let mut report = Report::default();
        let Some(schemas) = schemas::load_all(&self.schemas, &mut report) else {
            return report.print(style);
        };
        run(&Content {
            folder: &self.content,
            schemas,
            notations: &Notations::default(),
            encoding: self.encoding,
            check: &|_, _| {},
        })
    }
}
