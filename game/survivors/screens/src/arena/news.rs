//! What is said in words. It is kept as rows, so that the language can change meanwhile.

use survivors_rules::Source;
use survivors_schema::{Enemy, Gamble, Localized, Quest};

/// A banner across the screen.
#[derive(Clone, Copy)]
pub enum Headline {
    WaveStart,
    MiniBoss(&'static Enemy),
    WaveEnd { pay: u32 },
    Fallen,
}

impl Headline {
    /// How long it is shown.
    pub fn seconds(self) -> f32 {
        match self {
            Self::WaveStart | Self::MiniBoss(_) => 2.0,
            Self::WaveEnd { .. } | Self::Fallen => 2.0 * super::LONGEST_OUTRO,
        }
    }
}

/// A card below the hero, for what takes a moment to read.
#[derive(Clone, Copy)]
pub enum Bulletin {
    Prize(Source),
    Gamble(&'static Gamble),
    AllPurified {
        crystals: u32,
    },
    /// What Charm is, when it first threatens.
    Charm,
    Quest {
        quest: &'static Quest,
        pay: Option<u32>,
    },
}

impl Bulletin {
    /// How long it is shown.
    pub fn seconds(self) -> f32 {
        if matches!(self, Self::Charm) { 6.0 } else { 3.5 }
    }
}

/// A word or two over the hero's head.
#[derive(Clone, Copy, PartialEq)]
pub enum Callout {
    LevelUp,
    Drained,
    Charmed,
    Revived,
    Crystals(u32),
    Took(Localized),
}
