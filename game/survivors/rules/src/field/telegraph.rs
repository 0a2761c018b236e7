use glam::Vec2;
use survivors_schema::Enemy;

use super::{Harm, Role};

/// A mark on the ground that warns of something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telegraph {
    pub warning: Warning,
    pub at: Vec2,
    pub radius: f32,
    /// From 0 to 1, when it happens.
    pub progress: f32,
}

/// What a [`Telegraph`] warns of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    Spawn(&'static Enemy),
    Blink,
    Blast,
    /// A rush from the mark to this point.
    Charge {
        to: Vec2,
    },
}

/// An enemy that is about to appear.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub row: &'static Enemy,
    pub role: Role,
    pub at: Vec2,
    pub left: f32,
    pub seconds: f32,
}

impl Arrival {
    pub fn telegraph(&self) -> Telegraph {
        let progress = progress(self.left, self.seconds);
        Telegraph {
            warning: Warning::Spawn(self.row),
            at: self.at,
            radius: self.row.size,
            progress,
        }
    }
}

/// Marked ground that is about to burst.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GroundBlast {
    pub harm: Harm,
    pub at: Vec2,
    pub radius: f32,
    pub left: f32,
    pub seconds: f32,
}

impl GroundBlast {
    pub fn telegraph(&self) -> Telegraph {
        let progress = progress(self.left, self.seconds);
        Telegraph { warning: Warning::Blast, at: self.at, radius: self.radius, progress }
    }
}

pub(super) fn progress(left: f32, whole: f32) -> f32 {
    if whole > 0.0 { (1.0 - left / whole).clamp(0.0, 1.0) } else { 1.0 }
}
