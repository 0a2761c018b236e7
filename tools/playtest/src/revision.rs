//! The workbooks as a git revision has them.

use std::path::Path;

use game_common::Authored;
use game_workbooks::{Gallery, measured::affects_play, pipeline, workbooks};
use sheetbake::{Diagnostic, Report, RowChange, Tables, git};
use sheetbake_types::{Message, message};

use crate::{Failure, Playtest, Request, output::Style};

pub struct Revision<C> {
    /// As the designer typed it.
    pub name: String,
    pub commit: String,
    pub content: C,
    /// What has changed since, in the columns that can change a run.
    pub edits: Vec<RowChange>,
}

impl<C: Authored> Revision<C> {
    /// `tables` are those of the checkout at `root`.
    pub(crate) fn load<P: Playtest<Content = C>>(
        name: &str,
        root: &Path,
        request: &Request<P>,
        tables: &Tables,
    ) -> Result<Self, Failure> {
        let workbooks = workbooks::<C>();
        let folder = root.join(&workbooks);
        let commit = git::commit(&folder, name).map_err(not_a_revision)?;
        let copy = git::export(&folder, &commit).map_err(Failure::Other)?;
        if copy.path().read_dir().is_ok_and(|mut files| files.next().is_none()) {
            return Err(Failure::Other(message!(
                "{name} has no workbooks in {workbooks}; choose a revision that has",
                "版本 {name} 的 {workbooks} 裡沒有活頁簿；請改選有活頁簿的版本"
            )));
        }
        let mut report = Report::default();
        let content = P::read_revision(root, copy.path(), &request.content, &mut report);
        let edits =
            changed_rules::<C>(root, tables, [copy.path(), &folder], request.style, &mut report);
        let Some((content, edits)) = content.zip(edits) else {
            let message = message!(
                "the workbooks of {name} cannot be played by today's rules; yours are sound, so choose another revision",
                "版本 {name} 的活頁簿無法用現在的規則試玩；你手上的活頁簿沒有問題，請改選其他版本"
            );
            let errors = errors_of(&report, copy.path(), &format!("{name}:{workbooks}"));
            return Err(Failure::Content(message, Box::new(errors)));
        };
        Ok(Self { name: name.to_owned(), commit, content, edits })
    }
}

/// How the rows of two folders differ in the columns that can change a run.
pub(crate) fn changed_rules<C: Authored>(
    root: &Path,
    tables: &Tables,
    folders: [&Path; 2],
    style: Style,
    report: &mut Report,
) -> Option<Vec<RowChange>> {
    let langs = game_workbooks::languages::read(root, report).unwrap_or_default().all();
    let counts = |table: &str, column: &str| {
        let end = column.rsplit('.').next().unwrap_or(column);
        langs.iter().all(|lang| lang.tag() != end) && affects_play::<C>(table, column)
    };
    tables.changed_rows(folders, counts, style.language, report)
}

pub(crate) fn read_with_every_check<C: Authored>(
    root: &Path,
    folder: &Path,
    report: &mut Report,
) -> Option<C> {
    Some(pipeline::<C>(root, &Gallery::open(root), report)?.load(folder, report)?.0)
}

fn not_a_revision(why: Message) -> Failure {
    Failure::Usage(message!(
        "--against needs a git repository, and HEAD, a branch, a tag or a hash from `git log`; {why}",
        "--against 需要 git 儲存庫，並請填 HEAD、分支、標籤，或 `git log` 列出的雜湊值；{why}";
        why
    ))
}

/// Files are named as `REV:path`, since the temporary folder will be gone when the designer reads.
fn errors_of(report: &Report, folder: &Path, name: &str) -> Report {
    let relocate = |error: &Diagnostic| {
        let mut error = error.clone();
        let file = error.place.file.as_deref().and_then(|file| file.strip_prefix(folder).ok());
        if let Some(file) = file {
            error.place.file = Some(format!("{name}/{}", file.display()).into());
        }
        error
    };
    let mut errors = Report::default();
    errors.extend(report.diagnostics().iter().filter(|it| it.is_error()).map(relocate));
    errors
}
