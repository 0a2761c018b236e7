//! A shake of the whole screen that dies away.

use super::{Point, pixels};

/// How far the hardest jolt throws the screen.
const REACH: i32 = 7;
const SHORTEST: f32 = 0.18;
const LONGEST: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    force: f32,
    age: f32,
}

impl Shake {
    /// `force` is from 0 to 1.
    pub fn of(force: f32) -> Self {
        Self { force: force.clamp(0.0, 1.0), age: 0.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    fn strength(self) -> f32 {
        self.force * (1.0 - self.age / (SHORTEST + (LONGEST - SHORTEST) * self.force)).max(0.0)
    }

    pub fn is_moving(self) -> bool {
        self.strength() > 0.0
    }

    pub fn offset(self) -> Point {
        let swing = |pace: f32| pixels(REACH, self.strength() * (self.age * pace).cos());
        Point::new(swing(71.0), swing(53.0) * 2 / 3)
    }
}
