//! When an enemy draws.

use rand::{Rng, RngExt};
use sanguopai_schema::{
    Temperament::{self, *},
    TemperamentRow,
};

use crate::cards::Total;

/// An enemy's way of drawing, for one round.
#[derive(Clone, Copy)]
pub(crate) struct Tactics {
    temperament: Temperament,
    value: u32,
    threshold: u32,
    bust_line: u32,
    pub drawn: u32,
    pub has_overreached: bool,
}

impl Tactics {
    pub fn new(row: &TemperamentRow, threshold: u32, bust_line: u32, rng: &mut impl Rng) -> Self {
        let mood = match Self::moods(row.id, row.value) {
            1 => 0,
            moods => rng.random_range(0..=moods - 1),
        };
        Self::in_mood(row.id, row.value, threshold, bust_line, mood)
    }

    /// In how many ways, all as likely, a temperament can start a round.
    pub fn moods(temperament: Temperament, value: u8) -> u32 {
        if temperament == Erratic { 2 * u32::from(value) + 1 } else { 1 }
    }

    pub fn in_mood(
        temperament: Temperament,
        value: u8,
        threshold: u32,
        bust_line: u32,
        mood: u32,
    ) -> Self {
        let value = u32::from(value);
        let threshold = match temperament {
            Erratic => threshold.saturating_add(mood).saturating_sub(value),
            Steady | Reckless | Cautious | Cunning | Stubborn | Arrogant => threshold,
        };
        Self { temperament, value, threshold, bust_line, drawn: 0, has_overreached: false }
    }

    /// Whether an enemy who starts from `own` may draw otherwise against this total than against 0.
    pub fn reads_player(temperament: Temperament, own: u32, player_total: u32) -> bool {
        temperament == Cunning && player_total >= own
    }

    /// Whether another draw, whatever its card, changes what it will do.
    pub fn is_counting_draws(&self) -> bool {
        self.temperament == Arrogant && self.drawn < self.value
    }

    /// Decides on the next card, and remembers the decision.
    pub fn draws(&mut self, own: Total, player_total: u32) -> bool {
        let draws = own.points < self.stands_at(own, player_total).min(self.bust_line);
        self.drawn += u32::from(draws);
        self.has_overreached |= self.temperament == Reckless && own.points >= self.threshold;
        draws
    }

    fn stands_at(&self, own: Total, player_total: u32) -> u32 {
        const AT_ONCE: u32 = 0;
        let raised = self.threshold.saturating_add(self.value);
        match self.temperament {
            Reckless if !self.has_overreached => raised,
            Cautious if !own.is_soft => self.threshold.saturating_sub(self.value),
            Cunning if own.points > player_total => AT_ONCE,
            Cunning if own.points < player_total => raised,
            Stubborn if own.is_soft => raised,
            Arrogant if self.drawn >= self.value => AT_ONCE,
            Steady | Reckless | Cautious | Cunning | Stubborn | Erratic | Arrogant => {
                self.threshold
            }
        }
    }
}
