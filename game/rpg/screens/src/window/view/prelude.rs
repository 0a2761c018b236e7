//! What nearly every view of this game names.

pub(super) use game_host::screens::prelude::*;
pub(super) use rpg_schema::UiKey;

pub(super) use crate::{
    Words,
    window::{Action, Dialog, List, Rpg, Subject, view::art, words::WindowWords},
};
