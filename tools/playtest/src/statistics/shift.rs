//! What an edit did, between runs that share their seeds.

use super::{Estimate, Pairs};

/// How many runs something happened in, and the change in their share.
#[derive(Clone, Copy)]
pub struct Shift {
    pub counts: [usize; 2],
    pub pairs: Pairs,
    pub change: Estimate,
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Down,
    /// The interval holds zero.
    Unclear,
    /// The versions have the same rules, so there is nothing left to chance.
    Same,
}

impl Shift {
    /// From whether it happened in each run before, and after.
    pub fn of(results: impl Iterator<Item = (bool, bool)> + Clone) -> Self {
        let count = |pair| results.clone().filter(|&result| result == pair).count();
        let [only_before, only_after, both] =
            [(true, false), (false, true), (true, true)].map(count);
        let pairs = Pairs { only_before, only_after, all: results.count() };
        Self { counts: [both + only_before, both + only_after], pairs, change: pairs.change() }
    }

    pub fn shares(&self) -> [f64; 2] {
        self.counts.map(|count| count as f64 / self.pairs.all as f64)
    }

    /// By how many runs the count has moved, up or down.
    pub fn size(&self) -> usize {
        self.counts[0].abs_diff(self.counts[1])
    }

    pub fn direction(&self) -> Direction {
        match self.change {
            Estimate { low, .. } if low > 0.0 => Direction::Up,
            Estimate { high, .. } if high < 0.0 => Direction::Down,
            Estimate { low, high, .. } if low == high => Direction::Same,
            _ => Direction::Unclear,
        }
    }
}
