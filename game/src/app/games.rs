//! The games of this package.

use crate::screens::CommonKey;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum GameId {
    /// 三國派, the blackjack roguelike
    #[default]
    Sanguopai,
    /// 淨化者 Purifier, the survivors game
    Survivors,
    /// 文字冒險, the text RPG
    Rpg,
}

/// Evaluates `$body` with `$guest` as the type of the game `$id`.
macro_rules! with_game {
    ($id:expr, $guest:ident => $body:expr) => {
        match $id {
            $crate::app::GameId::Sanguopai => {
                type $guest = $crate::blackjack::Blackjack;
                $body
            }
            $crate::app::GameId::Survivors => {
                type $guest = $crate::survivors::Survivors;
                $body
            }
            $crate::app::GameId::Rpg => {
                type $guest = $crate::rpg::window::Rpg;
                $body
            }
        }
    };
}

pub(crate) use with_game;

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

pub const POSTERS: &[Poster] = &[
    Poster {
        game: GameId::Survivors,
        name: CommonKey::SurvivorsTitle,
        pitch: CommonKey::SurvivorsPitch,
        key: 'S',
        scenery: "survivors/title",
        portrait: "survivors/portraits/demon_hunter",
    },
    Poster {
        game: GameId::Rpg,
        name: CommonKey::RpgTitle,
        pitch: CommonKey::RpgPitch,
        key: 'T',
        scenery: "rpg/title",
        portrait: "rpg/faces/wizard",
    },
];
