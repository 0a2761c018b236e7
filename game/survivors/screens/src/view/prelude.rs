//! What nearly every view of this game names.

pub(super) use game_host::screens::prelude::*;
pub(super) use survivors_schema::UiKey;

pub(super) use crate::{
    Action, Dialog, List, Screen, Survivors, Words, view::parts::art, words::RowWords,
};
