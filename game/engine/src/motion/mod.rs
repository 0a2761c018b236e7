//! What any game needs to move: easing, timelines, shake and particles.
//!
//! All of it follows from the seconds that it is given, so a test can step through it.

mod counter;
pub mod numerals;
pub mod particles;
mod shake;
mod timeline;

use std::f32::consts::PI;

pub use counter::Counter;
pub use shake::Shake;
pub use timeline::{Effects, Timeline};

use super::{Color, Point};

/// Starts fast and comes to rest. Like every curve here, it takes a progress from 0 to 1.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

pub fn ease_in(progress: f32) -> f32 {
    progress.clamp(0.0, 1.0).powi(2)
}

/// Leaps to 1 early, and sinks back to 0.
pub fn leap(progress: f32) -> f32 {
    (progress.clamp(0.0, 1.0).sqrt() * PI).sin().max(0.0)
}

/// The progress through the part of a movement that lies between `start` and `end`.
pub fn span(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

/// That share of a distance, in whole pixels.
pub fn pixels(distance: i32, share: f32) -> i32 {
    (distance as f32 * share).round() as i32
}

pub fn between(from: Point, to: Point, share: f32) -> Point {
    Point::new(from.x + pixels(to.x - from.x, share), from.y + pixels(to.y - from.y, share))
}

pub fn faded(color: Color, opacity: f32) -> Color {
    color.with_opacity((f32::from(color.0[3]) * opacity) as u8)
}

/// A number from 0 up to 1 that looks random, and is always the same for the same arguments.
pub fn scatter(item: u32, quality: u32) -> f32 {
    let mixed = (item.wrapping_mul(0x9e37_79b9) ^ quality.wrapping_mul(0x85eb_ca6b)) ^ 0x5bd1_e995;
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    let mixed = (mixed ^ mixed >> 12).wrapping_mul(0x297a_2d39);
    f32::from((mixed >> 16) as u16) / 65536.0
}
