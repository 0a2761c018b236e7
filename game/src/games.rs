//! The games of the binaries. The first is the one that opens unless `--game` names another.

use crate::listing::Listing;

pub static GAMES: [Listing; 3] = [
    Listing::of::<sanguopai_screens::Sanguopai>(),
    Listing::of::<survivors_screens::Survivors>(),
    Listing::of::<rpg_screens::window::Rpg>(),
];
