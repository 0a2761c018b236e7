//! What nearly every view of this game names.

pub(super) use game_host::screens::prelude::*;
pub(super) use sanguopai_rules::Command;
pub(super) use sanguopai_schema::UiKey;

pub(super) use crate::{
    Action, Dialog, Paged, Screen, Subject,
    view::{
        Context, Scene,
        picture::{self, BANNER, EDGE, Pictured, Pictures},
        scenery,
    },
    words::{RowWords, Words},
};
