//! The commands that deal with ids.

use std::process::ExitCode;

use super::{Project, Stop, folders::Folders};
use crate::{IdCommand, Refs, Rename, ReportStyle, Retire, edit};

#[derive(clap::Subcommand)]
pub(super) enum IdsCommand {
    /// Lists every cell that refers to a row
    Refs(OnTable<Refs>),
    /// Gives a row another id, in every cell that names it or in none, and records the change
    Rename(OnTable<Rename>),
    /// Turns a row into a comment, and records that it is gone
    Retire(OnTable<Retire>),
    /// Lists today's ids as released, so that one which vanishes is an error
    ReleaseIds {
        #[command(flatten)]
        folders: Folders,
    },
}

#[derive(clap::Args)]
pub(super) struct OnTable<T: clap::Args> {
    /// The table's name
    table: String,

    #[command(flatten)]
    row: T,

    #[command(flatten)]
    folders: Folders,
}

impl IdsCommand {
    pub fn run(self, project: &Project, style: &ReportStyle) -> Result<ExitCode, Stop> {
        let (table, command, folders) = match self {
            Self::Refs(it) => (it.table, IdCommand::Refs(it.row), it.folders),
            Self::Rename(it) => (it.table, IdCommand::Rename(it.row), it.folders),
            Self::Retire(it) => (it.table, IdCommand::Retire(it.row), it.folders),
            Self::ReleaseIds { folders } => {
                return folders.edit(project, style, |content| edit::release_ids(content, style));
            }
        };
        folders.edit(project, style, |content| command.run(content, &table, style))
    }
}
