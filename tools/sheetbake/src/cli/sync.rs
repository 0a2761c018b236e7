use std::process::ExitCode;

use super::{Project, Stop, folders::Folders};
use crate::{ReportStyle, edit};

/// Brings workbooks up to their schemas, in place
///
/// A new table gets a workbook, a new column its header and help, and choices and references get
/// dropdowns down the whole column. Nothing is removed. Edits xlsx and xlsm.
#[derive(clap::Args)]
pub(super) struct SyncCommand {
    #[command(flatten)]
    folders: Folders,
}

impl SyncCommand {
    pub fn run(&self, project: &Project, style: &ReportStyle) -> Result<ExitCode, Stop> {
        self.folders.edit(project, style, |content| edit::sync(content, &[], style))
    }
}
