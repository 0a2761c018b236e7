//! Time for what moves by itself.

/// It starts again after an hour, while an `f32` still tells one frame from the next.
const PERIOD: f32 = 3600.0;

#[derive(Clone, Copy, Default)]
pub struct Clock(f32);

impl Clock {
    pub fn advance(&mut self, seconds: f32) {
        self.0 = (self.0 + seconds) % PERIOD;
    }

    pub fn seconds(self) -> f32 {
        self.0
    }
}
