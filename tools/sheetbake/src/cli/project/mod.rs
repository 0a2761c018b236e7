//! `sheetbake.toml`, which stands in for the flags of every command.

mod file;
mod values;

use std::{
    env, iter,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::error::ErrorKind;
use sheetbake_import::TextEncoding;
use sheetbake_types::{Language, Message, message};

pub(super) use self::values::warning;
use super::{build::Emit, existing_folder};
use crate::{Code, Diagnostic, Place, Report, ReportStyle, report::portable};

pub(crate) const PROJECT_FILE: &str = "sheetbake.toml";

/// What the nearest project file says. With no such file, it says nothing.
#[derive(Clone, Default)]
pub(super) struct Project {
    /// As seen from the current folder, like every path here.
    pub file: Option<PathBuf>,
    schemas: Option<Folder>,
    content: Option<Folder>,
    out: Option<Folder>,
    pub emit: Option<Vec<Emit>>,
    pub encoding: Option<TextEncoding>,
    lang: Option<Language>,
    pub md_lang: Option<Language>,
    pub group: Option<String>,
    pub key_constants: Option<bool>,
    pub serde: Option<bool>,
    allow: Vec<Code>,
}

#[derive(Clone)]
struct Folder {
    path: PathBuf,
    /// `None` where the file names no folder, and this is the usual one.
    line: Option<usize>,
}

/// Why a command cannot start.
pub(super) enum Stop {
    Faults(Vec<Diagnostic>),
    WrongCall(String),
}

impl Stop {
    pub fn print(self, style: &ReportStyle) -> ExitCode {
        match self {
            Self::Faults(faults) => {
                let mut report = Report::default();
                report.extend(faults);
                report.print_diagnostics(style)
            }
            Self::WrongCall(why) => {
                let text = format!("{why}\n\nFor more information, try '--help'.\n");
                clap::Error::raw(ErrorKind::MissingRequiredArgument, text).exit()
            }
        }
    }
}

impl Project {
    /// Reads the file in the current folder or the nearest above it. What is sound in a faulty file
    /// is still given, so that its faults are told in its language.
    pub fn find() -> (Self, Vec<Diagnostic>) {
        let nearest = Self::places().into_iter().find(|path| path.is_file());
        nearest.as_deref().map(Self::read).unwrap_or_default()
    }

    /// Where a project file may be, the nearest first.
    pub fn places() -> Vec<PathBuf> {
        let folders = env::current_dir().unwrap_or_default().ancestors().count();
        (0..folders).map(|up| iter::repeat_n("..", up).chain([PROJECT_FILE]).collect()).collect()
    }

    /// Those of the schemas and of the content, as the file has them.
    pub fn input_folders(&self) -> [Option<&Path>; 2] {
        [&self.schemas, &self.content].map(|folder| folder.as_ref().map(|it| &*it.path))
    }

    /// The folder of the project file, or else the current one, which is the empty path.
    pub fn folder(&self) -> &Path {
        self.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// Those of the content, the schemas and the outputs, whether or not they exist.
    pub fn folders(&self) -> [Option<&Path>; 3] {
        [&self.content, &self.schemas, &self.out].map(|it| Some(&*it.as_ref()?.path))
    }

    /// The flags, with what the file adds to them.
    pub fn style(&self, flags: &ReportStyle) -> ReportStyle {
        let allowed = if flags.allowed.is_empty() { &self.allow } else { &flags.allowed }.clone();
        ReportStyle { lang: flags.lang.or(self.lang), allowed, ..flags.clone() }
    }

    /// A folder of schemas, or of games.
    pub fn schemas(&self, flag: Option<&Path>) -> Result<PathBuf, Stop> {
        self.existing("schemas", flag, self.schemas.as_ref())
    }

    pub fn content(&self, flag: Option<&Path>) -> Result<PathBuf, Stop> {
        self.existing("content", flag, self.content.as_ref())
    }

    pub fn out(&self, flag: Option<&Path>) -> Result<PathBuf, Stop> {
        let folder = flag.or(self.out.as_ref().map(|it| &*it.path));
        folder.map(Path::to_owned).ok_or_else(|| self.missing("out"))
    }

    fn existing(
        &self,
        key: &str,
        flag: Option<&Path>,
        setting: Option<&Folder>,
    ) -> Result<PathBuf, Stop> {
        match (flag, setting) {
            (Some(flag), _) => Ok(flag.to_owned()),
            (None, None) => Err(self.missing(key)),
            (None, Some(Folder { path, line })) => existing_folder(path.clone()).map_err(|_| {
                let path = portable(path);
                let message = message!(
                    "`{key}` leads to {path}, but there is no such folder",
                    "`{key}` 指向 {path}，但沒有這個資料夾"
                );
                Stop::Faults(vec![self.fault(*line, message).with_help(message!(
                    "a path starts from the folder of {PROJECT_FILE}",
                    "路徑是從 {PROJECT_FILE} 所在的資料夾算起"
                ))])
            }),
        }
    }

    fn missing(&self, key: &str) -> Stop {
        Stop::WrongCall(match &self.file {
            Some(file) => format!("give --{key} <DIR>, or set `{key}` in {}", portable(file)),
            None => format!(
                "--{key} <DIR> is needed, as there is no {PROJECT_FILE} in this folder or above \
                 it; `sheetbake init` writes one"
            ),
        })
    }

    fn fault(&self, line: Option<usize>, what: Message) -> Diagnostic {
        let on_line =
            line.map(|line| message!("line {line}: {what}", "第 {line} 行：{what}"; what));
        let message = on_line.unwrap_or(what);
        let place = self.file.as_deref().map(Place::file).unwrap_or_default();
        Diagnostic::error(Code::BadProjectFile, message, place)
    }
}
