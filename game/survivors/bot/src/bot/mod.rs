//! A player. It knows what is on the screen and what the shop says, and holds one of eight
//! directions for a moment at a time, as a person at a keyboard does.
//!
//! It is slow and imprecise on purpose. With perfect eyes it is hardly ever hit, and a game tuned to
//! trouble it would be too hard for people.

mod danger;
mod objective;
mod pilot;
mod shopper;
mod sight;
pub mod worth;

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use survivors_rules::{Input, Run, Vec2};

use self::pilot::Pilot;
pub use self::shopper::shop;

/// The steps for which a decision is held: from a fifth to half of a second.
const REACTION: RangeInclusive<u32> = 12..=30;
/// The most pixels by which it misjudges where the dangers are, along each axis.
const BLUR: f32 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BotKind {
    Expert,
    Still,
}

/// The hands on the controls during one wave.
pub struct Bot {
    pilot: Option<Pilot>,
    /// Its own, so that its slips tell it nothing of the run's luck.
    slips: Pcg32,
    held: Input,
    steps_left: u32,
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64) -> Self {
        let pilot = (kind == BotKind::Expert).then(Pilot::default);
        Self { pilot, slips: Pcg32::seed_from_u64(seed), held: Input::default(), steps_left: 0 }
    }

    pub fn input(&mut self, run: &Run) -> Input {
        self.held.dash = false;
        if let Some(pilot) = &mut self.pilot
            && self.steps_left == 0
        {
            let mut blur = || self.slips.random_range(-BLUR..=BLUR);
            self.held = pilot.decide(run, Vec2::new(blur(), blur()));
            self.steps_left = self.slips.random_range(REACTION);
        }
        self.steps_left = self.steps_left.saturating_sub(1);
        self.held
    }
}
