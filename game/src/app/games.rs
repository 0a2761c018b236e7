//! The games of this package.

use crate::screens::CommonKey;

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
    /// Pictures of `game/assets`. The middle of the first stands behind the name.
    pub scenery: &'static str,
    pub portrait: &'static str,
}

pub const POSTERS: &[Poster] = &[Poster {
    game: GameId::Survivors,
    name: CommonKey::SurvivorsTitle,
    pitch: CommonKey::SurvivorsPitch,
    key: 'S',
    scenery: "survivors/title",
    portrait: "survivors/portraits/demon_hunter",
}];
