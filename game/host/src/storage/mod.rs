//! Versioned files in the player's data folder, for every game in this package.

mod claim;
mod folder;
mod following;
mod save_file;
mod slots;
mod stored;

#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use folder::DataFolder;
pub use following::follow;
use game_common::Loss;
pub use save_file::{Format, SaveFile};
pub use slots::{Slot, SlotId, Slots};
pub use stored::Stored;

/// Something about a file that the player has to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub path: PathBuf,
    pub trouble: Trouble,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The system would not read it, for this reason.
    Unreadable(String),
    Damaged,
    FromNewerVersion,
    /// It names a row that the content no longer has.
    MissingRow {
        table: &'static str,
        key: &'static str,
    },
    /// The system would not write it, for this reason.
    Unwritable(String),
    /// Another copy of the game has the folder, so this one saves nothing until that has quit.
    FolderInUse,
    /// What the other copy saved meanwhile has been put in this file, and not overwritten.
    SetAside,
    /// It has opened without these rows.
    Retired(Vec<Loss>),
}

impl Notice {
    /// Adds the losses to the one notice that tells of them all, whichever files they are in.
    pub fn add_losses(notices: &mut Vec<Self>, losses: Vec<Loss>) {
        match notices
            .iter_mut()
            .map(|it| &mut it.trouble)
            .find(|it| matches!(it, Trouble::Retired(_)))
        {
            Some(Trouble::Retired(told)) => Loss::add_all(told, losses),
            _ if losses.is_empty() => {}
            _ => notices.push(Self { path: PathBuf::new(), trouble: Trouble::Retired(losses) }),
        }
    }
}
