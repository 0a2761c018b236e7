//! The games of this package.

use crate::{engine::Rect, screens::CommonKey};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum GameId {
    /// 三國派, the blackjack roguelike
    #[default]
    Sanguopai,
    /// 淨化者 Purifier, the survivors game
    Survivors,
}

/// How the first title screen offers another game.
pub struct Poster {
    pub game: GameId,
    pub name: CommonKey,
    pub pitch: CommonKey,
    pub key: char,
    /// Pictures of `game/assets`. The middle of the first stands behind a part of the second.
    pub scenery: &'static str,
    pub logo: (&'static str, Rect),
}

pub const POSTERS: &[Poster] = &[Poster {
    game: GameId::Survivors,
    name: CommonKey::SurvivorsTitle,
    pitch: CommonKey::SurvivorsPitch,
    key: 'S',
    scenery: "survivors/title",
    logo: ("survivors/logo", Rect::new(30, 0, 160, 62)),
}];
