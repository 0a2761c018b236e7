//! A number that rolls to its value.

use super::ease_out;

#[derive(Clone, Copy, Debug, Default)]
pub struct Counter {
    from: u64,
    to: u64,
    /// Seconds until it arrives, of which it rolls for the last `duration`.
    left: f32,
    duration: f32,
}

impl Counter {
    pub fn at(value: u64) -> Self {
        Self { to: value, ..Self::default() }
    }

    pub fn roll_to(&mut self, to: u64, duration: f32) {
        if to != self.to {
            *self = Self { from: self.value(), to, left: duration, duration };
        }
    }

    /// Keeps it where it is for a while before it rolls.
    pub fn hold(&mut self, seconds: f32) {
        self.left += seconds;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.left = (self.left - seconds).max(0.0);
    }

    pub fn is_moving(self) -> bool {
        self.left > 0.0
    }

    pub fn target(self) -> u64 {
        self.to
    }

    pub fn value(self) -> u64 {
        if !self.is_moving() {
            return self.to;
        }
        let (gap, share) = (self.from.abs_diff(self.to), ease_out(1.0 - self.left / self.duration));
        let gone = gap.min((gap as f64 * f64::from(share)) as u64);
        if self.to > self.from { self.from + gone } else { self.from - gone }
    }
}

#[test]
fn it_never_passes_its_target_and_ends_exactly_on_it() {
    for (from, to) in [(0, u64::MAX), (u64::MAX, 1), (7, 9)] {
        let mut counter = Counter::at(from);
        counter.roll_to(to, 1.0);
        assert_eq!(counter.value(), from);
        while counter.is_moving() {
            let before = counter.value();
            counter.advance(0.01);
            assert!((before.min(to)..=before.max(to)).contains(&counter.value()));
        }
        assert_eq!(counter.value(), to);
    }
}
