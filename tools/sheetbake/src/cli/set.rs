use std::process::ExitCode;

use super::{Project, Stop, folders::Folders};
use crate::{ReportStyle, Set};

/// Changes cells of one row in place, or adds a row
///
/// The whole content is validated with the change before the workbook is replaced. Formats,
/// comments, pictures and other sheets stay as they are. Edits xlsx and xlsm.
#[derive(clap::Args)]
pub(super) struct SetCommand {
    /// The table's name
    table: String,

    #[command(flatten)]
    set: Set,

    #[command(flatten)]
    folders: Folders,
}

impl SetCommand {
    pub fn run(&self, project: &Project, style: &ReportStyle) -> Result<ExitCode, Stop> {
        self.folders.edit(project, style, |content| self.set.run(content, &self.table, style))
    }
}
