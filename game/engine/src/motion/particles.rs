//! Sparks, smoke and coins. Where each one is follows from the progress alone, so none is stored.

use std::f32::consts::{PI, TAU};

use super::{between, ease_in, ease_out, pixels, scatter, span};
use crate::{Point, Rect, Sprite, Ui};

/// A picture whose frames stand side by side.
#[derive(Clone, Copy)]
pub struct Strip {
    name: &'static str,
    frames: i32,
}

pub const COIN: Strip = Strip { name: "fx/coin", frames: 6 };
pub const EMBER: Strip = Strip { name: "fx/ember", frames: 4 };
pub const IMPACT: Strip = Strip { name: "fx/impact", frames: 6 };
pub const SLASH: Strip = Strip { name: "fx/slash", frames: 6 };
pub const SMOKE: Strip = Strip { name: "fx/smoke", frames: 5 };
pub const SPARK: Strip = Strip { name: "fx/spark", frames: 4 };

impl Strip {
    /// Draws nothing before progress 0, or from 1 on.
    pub fn draw<A>(self, ui: &mut Ui<A>, at: Point, scale: i32, progress: f32) {
        if (0.0..1.0).contains(&progress) {
            let frame = (progress * self.frames as f32) as i32;
            let sprite = Sprite::named(self.name).cell(self.frames, 1, frame);
            ui.sprite(sprite, Rect::new(at.x, at.y, 0, 0), scale);
        }
    }
}

/// Particles that fly apart from one point.
pub struct Burst {
    pub strip: Strip,
    pub count: u32,
    /// How far the fastest gets.
    pub reach: i32,
    /// How far they sink meanwhile. Smoke has a negative fall.
    pub fall: i32,
    /// The scale of the largest.
    pub scale: i32,
}

impl Burst {
    pub fn draw<A>(&self, ui: &mut Ui<A>, from: Point, progress: f32) {
        for item in 0..self.count {
            let (down, right) = (TAU * scatter(item, 0)).sin_cos();
            let age = progress / (0.5 + 0.5 * scatter(item, 1));
            let way = (0.25 + 0.75 * scatter(item, 2)) * ease_out(age);
            let x = from.x + pixels(self.reach, right * way);
            let y = from.y + pixels(self.reach, down * way * 0.7) + pixels(self.fall, ease_in(age));
            self.strip.draw(ui, Point::new(x, y), 1 + item as i32 % self.scale, age);
        }
    }
}

/// Spinning particles that follow each other in arcs.
pub fn stream<A>(ui: &mut Ui<A>, strip: Strip, count: u32, [from, to]: [Point; 2], progress: f32) {
    for item in 0..count {
        let start = 0.45 * item as f32 / count as f32;
        let age = span(progress, start, start + 0.55);
        if age > 0.0 && age < 1.0 {
            let (at, arc) = (between(from, to, ease_in(age)), (age * PI).sin());
            let sway = |quality, reach| pixels(reach, arc * (scatter(item, quality) - 0.6));
            let at = Point::new(at.x + sway(0, 60), at.y + sway(1, 90));
            strip.draw(ui, at, 1, (2.0 * age + scatter(item, 2)).fract());
        }
    }
}

/// Particles that rise through `area` on a light wind, for ever.
pub fn drift<A>(ui: &mut Ui<A>, strip: Strip, count: u32, area: Rect, clock: f32) {
    for item in 0..count {
        let lives = clock / (4.0 + 4.0 * scatter(item, 0)) + scatter(item, 1);
        let (life, age) = (lives as u32, lives.fract());
        let x = pixels(area.width, scatter(item, 2 + 2 * life)) - pixels(50, age);
        let y = pixels(area.height, 0.4 + 0.6 * scatter(item, 3 + 2 * life) - 0.4 * age);
        let sway = pixels(6, (age * 9.0 + item as f32).sin());
        strip.draw(ui, Point::new(area.x + x + sway, area.y + y), 1, age);
    }
}
