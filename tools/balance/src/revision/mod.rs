//! The workbooks as a git revision has them.

mod git;
mod rule_tables;

use std::path::Path;

pub(crate) use rule_tables::RuleTables;
use sanguopai_content::{module, workbooks};
use sanguopai_schema::sanguopai::{self, Condition, Content};
use sheetbake::{Diagnostic, Pipeline, Report};
use sheetbake_types::{Message, message};

pub struct Revision {
    pub commit: String,
    pub content: Content,
}

pub enum RevisionError {
    /// There is no such commit, or no repository.
    Unknown(Message),
    Unreadable(Message),
    /// The errors in its workbooks, whose files are named as `REV:path`.
    Faulty(Report),
}

impl Revision {
    /// Reads and checks only the rules, so that texts and pictures that today's game wants may be
    /// missing. The wording is `today`'s.
    pub fn load(root: &Path, name: &str, today: &Content) -> Result<Self, RevisionError> {
        let commit = git::resolve(root, name).map_err(RevisionError::Unknown)?;
        let folder = tempfile::tempdir().map_err(|error| {
            RevisionError::Unreadable(message!(
                "cannot make a temporary folder: {error}",
                "無法建立暫存資料夾：{error}"
            ))
        })?;
        let workbooks = workbooks::<Content>();
        let files = git::export(root, &commit, &workbooks, folder.path());
        if files.map_err(RevisionError::Unreadable)? == 0 {
            return Err(RevisionError::Unreadable(message!(
                "{name} has no workbooks in {workbooks}; choose a revision that has",
                "版本 {name} 的 {workbooks} 裡沒有活頁簿；請改選有活頁簿的版本"
            )));
        }
        let mut report = Report::default();
        match pipeline(*today).load(&folder.path().join(workbooks), &mut report) {
            Some((rules, _)) => Ok(Self { commit, content: rules.worded_as(today) }),
            None => Err(RevisionError::Faulty(errors_of(&report, folder.path(), name))),
        }
    }
}

fn pipeline(today: Content) -> Pipeline<RuleTables> {
    let check = move |rules: &RuleTables| {
        let mut findings = sanguopai::check(&rules.worded_as(&today));
        findings.retain(|finding| RuleTables::NAMES.contains(&finding.table));
        findings
    };
    Pipeline::new(&module::<Content>()).header_rows(2).notation::<Condition>().check(check)
}

/// The temporary folder will be gone when the designer reads of it.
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
