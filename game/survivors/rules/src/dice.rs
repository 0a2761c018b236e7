use std::f32::consts::TAU;

use glam::Vec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::geometry::heading;

/// The run's one source of chance. No draw retries, so no generator state can make one hang.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// At least 0 and below 1.
    pub fn fraction(&mut self) -> f32 {
        self.0.random()
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.fraction()
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        odds > 0.0 && self.fraction() < odds
    }

    /// A whole number that is `average` on average.
    pub fn round(&mut self, average: f32) -> u32 {
        (average as u32).saturating_add(self.chance(average.fract()).into())
    }

    pub fn heading(&mut self) -> Vec2 {
        heading(self.fraction() * TAU)
    }

    /// An offset, evenly spread over a disc.
    pub fn within(&mut self, radius: f32) -> Vec2 {
        self.heading() * radius * self.fraction().sqrt()
    }

    /// A position in a list of this length.
    pub fn position(&mut self, length: usize) -> Option<usize> {
        Some(((self.fraction() * length as f32) as usize).min(length.checked_sub(1)?))
    }

    pub fn any<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        self.position(items.len()).map(|position| items[position])
    }

    /// One item, by weight. What has no weight is never drawn.
    pub fn weighted<T>(&mut self, items: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
        self.several(items, 1).pop()
    }

    /// Up to `count` different items, by weight.
    pub fn several<T>(&mut self, items: impl IntoIterator<Item = (T, f32)>, count: u32) -> Vec<T> {
        let mut items = Vec::from_iter(items.into_iter().filter(|&(_, weight)| weight > 0.0));
        let draw = |_| {
            let last = items.len().checked_sub(1)?;
            let mut left = self.fraction() * items.iter().map(|(_, weight)| weight).sum::<f32>();
            let position = items.iter().position(|(_, weight)| {
                left -= weight;
                left < 0.0
            });
            Some(items.remove(position.unwrap_or(last)).0)
        };
        (0..count).map_while(draw).collect()
    }
}
