//! The workbooks as a git revision has them.

mod git;

use std::path::Path;

use game_common::Authored;
use game_workbooks::{Gallery, pipeline, workbooks};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use sheetbake::{Diagnostic, Pipeline, Report};
use sheetbake_types::message;

use crate::cli::Failure;

pub struct Revision<C> {
    pub commit: String,
    pub content: C,
}

impl<C: Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static> Revision<C> {
    /// Puts the folder `workbooks` of the revision `name` through `pipeline`. The repository is the
    /// one around the current folder.
    pub fn load(name: &str, workbooks: &str, pipeline: Pipeline<C>) -> Result<Self, Failure> {
        let root = Path::new(".");
        let commit = git::resolve(root, name).map_err(Failure::Usage)?;
        let folder = tempfile::tempdir().map_err(|error| {
            Failure::Other(message!(
                "cannot make a temporary folder: {error}",
                "無法建立暫存資料夾：{error}"
            ))
        })?;
        if git::export(root, &commit, workbooks, folder.path()).map_err(Failure::Other)? == 0 {
            return Err(Failure::Other(message!(
                "{name} has no workbooks in {workbooks}; choose a revision that has",
                "版本 {name} 的 {workbooks} 裡沒有活頁簿；請改選有活頁簿的版本"
            )));
        }
        let mut report = Report::default();
        let Some((content, _)) = pipeline.load(&folder.path().join(workbooks), &mut report) else {
            let message = message!(
                "the workbooks of {name} cannot be played by today's rules; yours are sound, so choose another revision",
                "版本 {name} 的活頁簿無法用現在的規則試玩；你手上的活頁簿沒有問題，請改選其他版本"
            );
            return Err(Failure::Content(
                message,
                Box::new(errors_of(&report, folder.path(), name)),
            ));
        };
        Ok(Self { commit, content })
    }
}

impl<C: Authored> Revision<C> {
    /// A game's workbooks at the revision `name`, which must pass all of today's checks.
    pub fn load_checked(name: &str) -> Result<Self, Failure> {
        let (root, mut report) = (Path::new(""), Report::default());
        let pipeline = pipeline::<C>(root, &Gallery::open(root), &mut report);
        let pipeline = pipeline.ok_or_else(|| Failure::Workbooks(Box::new(report)))?;
        Self::load(name, &workbooks::<C>(), pipeline)
    }
}

/// Files are named as `REV:path`, since the temporary folder will be gone when the designer reads.
fn errors_of(report: &Report, folder: &Path, name: &str) -> Report {
    let relocate = |error: &Diagnostic| {
        let mut error = error.clone();
        let file = error.place.file.as_deref().and_then(|file| file.strip_prefix(folder).ok());
        if let Some(file) = file {
            error.place.file = Some(format!("{name}:{}", file.display()).into());
        }
        error
    };
    let mut errors = Report::default();
    errors.extend(report.diagnostics().iter().filter(|it| it.is_error()).map(relocate));
    errors
}
