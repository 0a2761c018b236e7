//! When an enemy draws.

use rand::{Rng, RngExt};
use sanguopai_schema::sanguopai::{Temperament, TemperamentRow};

use crate::cards::Total;

/// An enemy's way of drawing, for one round.
pub(crate) struct Tactics {
    temperament: Temperament,
    value: u32,
    threshold: u32,
    bust_line: u32,
    drawn: u32,
    has_overreached: bool,
}

impl Tactics {
    pub fn new(row: &TemperamentRow, threshold: u32, bust_line: u32, rng: &mut impl Rng) -> Self {
        let value = u32::from(row.value);
        let threshold = match row.id {
            Temperament::Erratic => {
                (threshold + rng.random_range(0..=2 * value)).saturating_sub(value)
            }
            _ => threshold,
        };
        Self { temperament: row.id, value, threshold, bust_line, drawn: 0, has_overreached: false }
    }

    /// Decides on the next card, and remembers the decision.
    pub fn draws(&mut self, own: Total, player_total: u32) -> bool {
        let draws = own.points < self.stands_at(own, player_total).min(self.bust_line);
        self.drawn += u32::from(draws);
        self.has_overreached |= own.points >= self.threshold;
        draws
    }

    fn stands_at(&self, own: Total, player_total: u32) -> u32 {
        const AT_ONCE: u32 = 0;
        let raised = self.threshold + self.value;
        match self.temperament {
            Temperament::Reckless if !self.has_overreached => raised,
            Temperament::Cautious if !own.is_soft => self.threshold.saturating_sub(self.value),
            Temperament::Cunning if own.points > player_total => AT_ONCE,
            Temperament::Cunning if own.points < player_total => raised,
            Temperament::Stubborn if own.is_soft => raised,
            Temperament::Arrogant if self.drawn >= self.value => AT_ONCE,
            _ => self.threshold,
        }
    }
}
