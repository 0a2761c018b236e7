use std::{
    ffi::OsString,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use sheetbake_import::unsettled_conflict;
use sheetbake_merge::Merged;
use sheetbake_model::workbook::CellAddress;
use sheetbake_model::{Schema, SchemaFolder};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::EditError;

use super::sides;
use crate::{Code, Diagnostic, Place, Report, ReportStyle, cli::Project, git};

const LFS_POINTER: &[u8] = b"version https://git-lfs.";

/// What git runs after [`setup_git`](crate::setup_git). Offer it as the subcommand `git-driver`,
/// beside the flags of [`ReportStyle`]. Its own arguments are between `setup_git` and itself.
///
/// ```
/// use clap::Parser;
/// use sheetbake::{GitDriver, ReportStyle};
///
/// #[derive(Parser)]
/// enum Command {
///     #[command(hide = true)]
///     GitDriver {
///         #[command(flatten)]
///         driver: GitDriver,
///         #[command(flatten)]
///         style: ReportStyle,
///     },
/// }
///
/// // A workbook that cannot be shown does not stop `git diff`.
/// let from_git = "xtask git-driver --schemas absent show absent.xlsx".split(' ');
/// let Command::GitDriver { driver, style } = Command::parse_from(from_git);
/// assert_eq!(driver.run(&style), std::process::ExitCode::SUCCESS);
/// ```
#[derive(Debug, clap::Args)]
#[command(about = "What git runs after `setup-git`", long_about = None)]
#[group(skip)]
pub struct GitDriver {
    #[arg(long)]
    schemas: PathBuf,

    /// The project file, whose settings count on the branches that have it
    #[arg(long)]
    project: Option<PathBuf>,

    /// The game's folder among the project's schemas
    #[arg(long, default_value = "")]
    game: String,

    #[command(subcommand)]
    job: Job,
}

#[derive(Debug, clap::Subcommand)]
enum Job {
    /// Prints a workbook's cells
    Show { file: PathBuf },
    /// Leaves the merged workbook in the file OURS
    Merge { base: PathBuf, ours: PathBuf, theirs: PathBuf, path: PathBuf, label: Option<OsString> },
}

impl GitDriver {
    /// Does the job. Paths are relative to where git has started the program.
    pub fn run(&self, style: &ReportStyle) -> ExitCode {
        // In a merge, the project file itself may have conflict marks.
        let project = self.project.as_deref().map(Project::read).filter(|it| it.1.is_empty());
        let project = project.map(|(project, _)| project).unwrap_or_default();
        let (style, schemas) = (&project.style(style), self.schemas(&project));
        let mut report = Report::default();
        match &self.job {
            Job::Show { file } => {
                let _ =
                    io::stdout().write_all(show(file, &in_any_folder(schemas), style).as_bytes());
            }
            Job::Merge { base, ours, theirs, path, label } => {
                let sides = sides::names(&label.as_deref().unwrap_or_default().to_string_lossy());
                match merge([base, ours, theirs], path, &schemas, style, &sides) {
                    Ok(merged) => report.extend(diagnostics(merged, path)),
                    Err(cause) => report.extend([unmerged(&cause, path, &sides)]),
                }
            }
        }
        report.print_diagnostics(style)
    }

    /// As committed, since those on disk may be half merged. A sheet with no schema is merged
    /// more cautiously, so one that cannot be read is passed over.
    fn schemas(&self, project: &Project) -> Vec<Schema> {
        let folder = project.schemas(None).ok().map(|it| it.join(&self.game));
        let folder = folder.as_ref().unwrap_or(&self.schemas);
        let copy = git::export(folder, "HEAD").ok();
        let committed = copy.as_ref().map(|it| it.path());
        let committed = committed.filter(|it| !SchemaFolder::files(it).is_empty());
        SchemaFolder::read(committed.unwrap_or(folder)).tables
    }
}

/// Git shows an old version from a temporary folder. So that it is listed as the new one is, the
/// folders of an `x-source` do not count.
fn in_any_folder(mut schemas: Vec<Schema>) -> Vec<Schema> {
    for source in schemas.iter_mut().flat_map(|it| &mut it.sources) {
        source.file.drain(..source.file.rfind('/').map_or(0, |at| at + 1));
    }
    schemas
}

/// Never fails, since that would stop the whole of `git diff` or `git log`.
fn show(file: &Path, schemas: &[Schema], style: &ReportStyle) -> String {
    let bytes = fs::read(file).unwrap_or_default();
    sheetbake_merge::listing(&bytes, file, schemas).unwrap_or_else(|error| {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        format!("{} ({:x})\n", error.message().text(style.language()), hasher.finish())
    })
}

fn merge(
    files: [&PathBuf; 3],
    path: &Path,
    schemas: &[Schema],
    style: &ReportStyle,
    sides: &[Message; 2],
) -> Result<Merged, Message> {
    let [base, ours, theirs] = files.map(|file| workbook(file, path));
    let versions = [&*base?, &*ours?, &*theirs?];
    let merged = sheetbake_merge::merge(versions, path, schemas, style.language(), sides);
    let merged = merged.map_err(|error| error.message())?;
    let unwritable = |cause| EditError::Io(cause).message();
    // Our side's file is replaced last, so that it is still there after any failure.
    let result = sheetbake_xlsx::draft_of(files[1]).map_err(unwritable)?.into_temp_path();
    fs::write(&result, &merged.bytes).map_err(unwritable)?;
    fs::write(&result, git::stored(&result, path)?).map_err(unwritable)?;
    result.persist(files[1]).map_err(|failure| unwritable(failure.error))?;
    Ok(merged)
}

fn workbook(stored: &Path, path: &Path) -> Result<Vec<u8>, Message> {
    let bytes = git::checked_out(stored, path)?;
    if bytes.starts_with(LFS_POINTER) {
        return Err(message!(
            "Git LFS has not fetched one of its versions; run `git lfs install`, and try again without GIT_LFS_SKIP_SMUDGE",
            "Git LFS 沒有取回它的其中一個版本；請執行 `git lfs install`，並在不設定 GIT_LFS_SKIP_SMUDGE 的情況下重試"
        ));
    }
    Ok(bytes)
}

fn diagnostics(merged: Merged, path: &Path) -> Vec<Diagnostic> {
    let conflicts = merged.conflicts.into_iter();
    let conflicts =
        conflicts.map(|it| unsettled_conflict(it.message, place(path, it.sheet, it.cell)));
    let count = merged.stale.len();
    let stale = merged.stale.into_iter().next().map(|(sheet, cell)| {
        let message = message!(
            "formulas that the merge has left without a result: {count}; open the workbook, recalculate and save it",
            "合併後有 {count} 個公式沒有計算結果；請開啟活頁簿，重新計算後存檔"
        );
        Diagnostic::warning(Code::UncalculatedFormula, message, place(path, sheet, Some(cell)))
    });
    conflicts.chain(stale).collect()
}

fn place(file: &Path, sheet: String, cell: Option<CellAddress>) -> Place {
    let mut place = Place::file(file);
    place.sheet = Some(sheet).filter(|sheet| !sheet.is_empty());
    place.cell = cell;
    place
}

fn unmerged(cause: &Message, path: &Path, sides: &[Message; 2]) -> Diagnostic {
    let [our_side, their_side] = sides;
    let message = message!(
        "nothing was merged, and the workbook is as it is in {our_side}: {cause}",
        "沒有合併任何內容，活頁簿的內容仍與{our_side}相同：{cause}"; our_side, cause
    );
    // With `:/`, the path is right in whatever folder the command is typed.
    let [ours, theirs] = ["ours", "theirs"]
        .map(|side| format!("`git checkout --{side} -- \":/{}\"`", path.display()));
    Diagnostic::error(Code::MergeConflict, message, Place::file(path)).with_help(message!(
        "{ours} takes it from {our_side}, and {theirs} from {their_side}; redo the other's changes, then `git add` it",
        "{ours} 會採用{our_side}，{theirs} 會採用{their_side}；請重做另一方的修改，再 `git add`"; our_side, their_side
    ))
}
