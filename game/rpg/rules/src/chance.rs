use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rpg_schema::Dice;
use serde::{Deserialize, Serialize};

/// The adventure's one source of chance. No draw retries, so no generator state can make one hang.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// From 1 to `sides`.
    pub fn die(&mut self, sides: u32) -> u32 {
        ((u64::from(self.0.random::<u32>()) * u64::from(sides)) >> u32::BITS) as u32 + 1
    }

    pub fn roll(&mut self, dice: Dice) -> i32 {
        (0..dice.count).map(|_| self.die(dice.sides) as i32).sum::<i32>() + dice.bonus
    }

    /// A roll with a bonus: at least 1, unless the dice are only there to bring a status.
    pub fn amount(&mut self, dice: Dice, bonus: i32) -> u32 {
        if dice.max() > 0 { (self.roll(dice) + bonus).max(1) as u32 } else { 0 }
    }

    pub fn happens(&mut self, odds: f32) -> bool {
        odds > 0.0 && self.0.random::<f32>() < odds
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.die(items.len() as u32) as usize - 1).copied()
    }
}

impl Default for Chance {
    fn default() -> Self {
        Self::new(0)
    }
}
