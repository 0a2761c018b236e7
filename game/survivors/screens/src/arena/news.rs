//! What is said in words. It is kept as rows, so that the language can change meanwhile.

use game_engine::motion::Effects;
use survivors_rules::Source;
use survivors_schema::{Enemy, Gamble, Localized, Quest};

pub trait Brief: Copy {
    /// How long it is shown.
    fn seconds(self) -> f32;
}

/// Things that are shown for a while. When there are too many, the oldest goes.
pub struct Passing<T> {
    items: Effects<T>,
    most: usize,
}

impl<T: Brief> Passing<T> {
    pub fn at_most(most: usize) -> Self {
        Self { items: Effects::default(), most }
    }

    pub fn add(&mut self, item: T) {
        self.items.start(item, item.seconds());
        self.items.keep_latest(self.most);
    }

    /// Starts it afresh if it is already shown.
    pub fn renew(&mut self, item: T)
    where
        T: PartialEq,
    {
        self.items.retain(|shown| *shown != item);
        self.add(item);
    }

    /// Whether there is room to spare for what is only decoration.
    pub fn is_quiet(&self) -> bool {
        self.items.len() < self.most / 3
    }

    pub fn advance(&mut self, seconds: f32) {
        self.items.advance(seconds);
    }

    /// Oldest first, each with its progress from 0 to 1.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (T, f32)> {
        self.items.iter().map(|(&item, progress)| (item, progress))
    }
}

/// A banner across the screen.
#[derive(Clone, Copy)]
pub enum Headline {
    WaveStart,
    Boss(&'static Enemy),
    WaveEnd { pay: u32 },
    Fallen,
}

impl Brief for Headline {
    fn seconds(self) -> f32 {
        match self {
            Self::WaveStart | Self::Boss(_) => 2.0,
            Self::WaveEnd { .. } | Self::Fallen => 2.0 * super::OUTRO_SECONDS,
        }
    }
}

/// A card below the hero, for what takes a moment to read.
#[derive(Clone, Copy)]
pub enum Bulletin {
    Prize(Source),
    Gamble(&'static Gamble),
    AllPurified { crystals: u32 },
    Quest { quest: &'static Quest, pay: Option<u32> },
}

impl Brief for Bulletin {
    fn seconds(self) -> f32 {
        3.5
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

impl Brief for Callout {
    fn seconds(self) -> f32 {
        1.1
    }
}
