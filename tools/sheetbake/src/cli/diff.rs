use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::builder::{PathBufValueParser, TypedValueParser};
use serde::{Serialize, de::DeserializeOwned};
use sheetbake_import::{Importer, Notations, TextEncoding};
use sheetbake_model::Schema;
use sheetbake_types::Notation;

use super::{
    Project, Stop, existing_folder,
    games::{Game, games_in},
    schemas,
};
use crate::{
    Code, Diagnostic, Place, Report, ReportStyle, Severity, Translation,
    diff::{Version, compare, print::Printer},
    git,
    report::{Format, portable},
    translation::Translations,
};

/// Compares the spreadsheets with a git revision, by key and column
///
/// Values are compared as their columns' types, so sorting rows, moving columns or respelling a
/// choice is no change. Notes, comments and sheets that are no table are compared cell by cell.
#[derive(clap::Args)]
pub(super) struct DiffCommand {
    /// The folder of <table>.schema.json files, or of one such folder for each game
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    schemas: Option<PathBuf>,

    /// The folder of spreadsheets, in a git repository
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    content: Option<PathBuf>,

    #[command(flatten)]
    diff: Diff,
}

impl DiffCommand {
    pub fn run(mut self, project: &Project, style: &ReportStyle) -> Result<ExitCode, Stop> {
        let schemas = project.schemas(self.schemas.as_deref())?;
        self.diff.encoding = self.diff.encoding.or(project.encoding);
        Ok(self.diff.run(&schemas, &project.content(self.content.as_deref())?, style))
    }
}

/// The `diff` command, for a game that has notations. Flatten it into a clap command.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let root = folder.path();
/// # let git = |line: &str| std::process::Command::new("git").current_dir(root).args(line.split(' ')).output();
/// # git("init")?;
/// # use sheetbake_types::{Message, Notation};
/// # #[derive(Clone, Copy, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
/// # #[schemars(extend("x-cell" = "stars"))]
/// # struct Stars(u8);
/// # impl Notation for Stars {
/// #     const NAME: &'static str = "stars";
/// #     fn parse(cell: &str) -> Result<Self, Message> {
/// #         Ok(Self(cell.matches('★').take(5).count() as u8))
/// #     }
/// #     fn write(&self) -> String {
/// #         "★".repeat(self.0.into())
/// #     }
/// # }
/// # git("-c user.name=test -c user.email=test@example.com commit --allow-empty --no-gpg-sign -m Start")?;
/// # let schema = r#"{ "properties": { "rarity": { "type": "integer", "x-cell": "stars" } } }"#;
/// # std::fs::write(root.join("items.schema.json"), schema)?;
/// # std::fs::write(root.join("items.csv"), "rarity\n★★★\n")?;
/// # let (schemas, content) = (root, root);
/// use std::process::ExitCode;
///
/// use clap::Parser;
///
/// #[derive(Parser)]
/// struct Diff {
///     #[command(flatten)]
///     diff: sheetbake::Diff,
///     #[command(flatten)]
///     style: sheetbake::ReportStyle,
/// }
///
/// let compare_with = |revision| {
///     let Diff { diff, style } = Diff::parse_from(["diff", revision, "--markdown"]);
///     diff.notation::<Stars>().run(schemas, content, &style)
/// };
/// assert_eq!(compare_with("HEAD"), ExitCode::SUCCESS);
/// assert_eq!(compare_with("no-such-branch"), ExitCode::FAILURE);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
#[group(skip)]
pub struct Diff {
    /// The commit, branch or tag to compare with
    #[arg(value_name = "REV", default_value = "HEAD")]
    revision: String,

    /// Print Markdown, for a pull request
    #[arg(long)]
    markdown: bool,

    /// The encoding of text files, such as big5, gb18030 or shift-jis [default: detected]
    #[arg(long)]
    encoding: Option<TextEncoding>,

    #[arg(skip)]
    notations: Notations,

    #[arg(skip)]
    translations: Translations,
}

impl Diff {
    /// Adds a notation, for the columns whose `x-cell` names it.
    #[must_use]
    pub fn notation<N: Notation + Serialize + DeserializeOwned>(mut self) -> Self {
        self.notations.add::<N>();
        self
    }

    /// Adds a language, as [`Pipeline::translation`](crate::Pipeline::translation) does.
    #[must_use]
    pub fn translation(mut self, translation: Translation) -> Self {
        self.translations.0.push(translation);
        self
    }

    /// Prints the changes in `content`. Faults in either version are only warnings.
    pub fn run(&self, schemas: &Path, content: &Path, style: &ReportStyle) -> ExitCode {
        let mut report = Report::default();
        if let Some(changes) = self.changes(schemas, content, style, &mut report) {
            // A closed pipe means that the reader has seen enough.
            let _ = io::stdout().write_all(changes.as_bytes());
        }
        report.print_diagnostics(style)
    }

    fn changes(
        &self,
        schemas: &Path,
        content: &Path,
        style: &ReportStyle,
        report: &mut Report,
    ) -> Option<String> {
        let games = games_in(schemas, content);
        let printer = Printer { notations: &self.notations, language: style.language() };
        let mut changes = Vec::new();
        for game in &games {
            let (schemas, old, new) = self.versions(game, report)?;
            changes.extend(compare(&schemas, [&old, &new], &printer).into_iter().map(|mut it| {
                it.name = game.name_of(&it.name);
                it
            }));
        }
        Some(match style.format {
            _ if self.markdown => printer.markdown(&changes),
            Format::Json => printer.json(&changes),
            Format::Text => printer.text(&changes),
        })
    }

    /// A game's schemas, with its tables as they were and as they are.
    fn versions(
        &self,
        Game { schemas: schema_folder, content, .. }: &Game,
        report: &mut Report,
    ) -> Option<(Vec<Schema>, Version, Version)> {
        let schemas = schemas::load_all(schema_folder, report)?;
        let schemas = self.translations.widen(&schemas);
        let schemas =
            schemas.map_err(|it| schemas::report_faults(schema_folder, &it, report)).ok()?;
        let copy = git::export(content, &self.revision)
            .map_err(|why| {
                report.extend([Diagnostic::error(Code::GitFailed, why, Place::file(content))])
            })
            .ok()?;
        let importer = Importer::new(&self.notations).encoding(self.encoding);
        let mut read = |folder| {
            let version = Version::read(folder, &schemas, importer);
            version.map_err(|errors| schemas::report_faults(schema_folder, &errors, report)).ok()
        };
        let (mut old, mut new) = (read(copy.path())?, read(content)?);
        for file in old.faults.iter_mut().filter_map(|fault| fault.place.file.as_mut()) {
            let path = content.join(file.strip_prefix(copy.path()).unwrap_or(file));
            *file = format!("{}:{}", self.revision, portable(&path)).into();
        }
        report.extend(old.faults.drain(..).chain(new.faults.drain(..)).map(|mut fault| {
            fault.severity = Severity::Warning;
            fault
        }));
        Some((schemas, old, new))
    }
}
