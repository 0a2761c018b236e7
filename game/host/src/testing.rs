//! Starts a game as the binary does, for the games' tests.

use std::path::Path;

use game_common::Lang;
use game_tables::fixtures::COMMON;

use super::{Guest, Host, Launch};

pub const SEED: u64 = 7;

pub fn launch(folder: &Path, lang: Option<Lang>) -> Launch {
    Launch::new(Some(folder.into()), lang, SEED)
}

/// At its title, on the data in `folder`.
pub fn hosted<G: Guest>(content: G::Content, lang: Option<Lang>, folder: &Path) -> Host<G> {
    Host::open(Box::leak(Box::new(content)), &COMMON, &launch(folder, lang)).unwrap()
}
