//! The flags by which commands find schemas and spreadsheets.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::builder::{PathBufValueParser, TypedValueParser};
use sheetbake_import::{Notations, TextEncoding};

use super::{Project, Stop, existing_folder, schemas};
use crate::{Report, ReportStyle, edit::Content};

#[derive(clap::Args)]
pub(super) struct Folders {
    /// The folder of <table>.schema.json files
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(schema_folder))]
    schemas: Option<PathBuf>,

    /// The folder of spreadsheets; its subfolders are searched too
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    content: Option<PathBuf>,

    /// The encoding of text files, such as big5, gb18030 or shift-jis [default: detected]
    #[arg(long)]
    encoding: Option<TextEncoding>,
}

fn schema_folder(path: PathBuf) -> Result<PathBuf, &'static str> {
    let folder = existing_folder(path)?;
    let has_schemas = !schemas::files_in(&folder).is_empty();
    has_schemas.then_some(folder).ok_or("this folder holds no <table>.schema.json")
}

/// What the flags and the project file together say.
#[derive(Clone, PartialEq)]
pub(super) struct Inputs {
    pub schemas: PathBuf,
    pub content: PathBuf,
    /// Where the paths of `x-file` start.
    pub project: PathBuf,
    pub encoding: Option<TextEncoding>,
}

impl Folders {
    pub fn inputs(&self, project: &Project) -> Result<Inputs, Stop> {
        Ok(Inputs {
            schemas: project.schemas(self.schemas.as_deref())?,
            content: project.content(self.content.as_deref())?,
            project: project.folder().to_owned(),
            encoding: self.encoding.or(project.encoding),
        })
    }

    /// The folders of schemas and of content, which may not exist.
    pub fn unchecked<'a>(&'a self, project: &'a Project) -> impl Iterator<Item = &'a Path> {
        let flags = [&self.schemas, &self.content].into_iter();
        flags.zip(project.input_folders()).filter_map(|(flag, setting)| flag.as_deref().or(setting))
    }

    pub fn edit(
        &self,
        project: &Project,
        style: &ReportStyle,
        run: impl FnOnce(&Content) -> ExitCode,
    ) -> Result<ExitCode, Stop> {
        let (inputs, mut report) = (self.inputs(project)?, Report::default());
        let Some(schemas) = schemas::load_all(&inputs.schemas, &mut report) else {
            return Ok(report.print(style));
        };
        Ok(run(&Content {
            folder: &inputs.content,
            project: &inputs.project,
            table_prefix: "",
            schemas,
            notations: &Notations::default(),
            encoding: inputs.encoding,
            check: &|tables, report| report.extend(tables.slips().by_schemas()),
        }))
    }
}
