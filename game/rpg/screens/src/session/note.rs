//! What the program has to say about saves and the model, beside the dungeon master's words.

use game_common::Loss;
use game_host::storage::SlotId;

use crate::{model::Failure, saves::MovedTo};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Saved(SlotId),
    Loaded(SlotId),
    Autosaved,
    NoSuchSlot,
    NothingThere(SlotId),
    NothingToSave,
    NotSaved(SlotId),
    /// The slot holds the hero of this name, and is overwritten only if asked again.
    WouldOverwrite(SlotId, String),
    /// The autosave of the hero of this name made way.
    Moved(String, MovedTo),
    /// The adventure goes on without these rows.
    Retired(Vec<Loss>),
    /// The label of the command that the model picked.
    TookAs(String),
    FellBack(Failure),
}

impl Note {
    pub(super) fn of_losses(losses: Vec<Loss>) -> Option<Self> {
        (!losses.is_empty()).then_some(Self::Retired(losses))
    }
}
