//! Mountains under a low sun, behind the title and the end of a run.

use crate::engine::{CANVAS, Color, Point, Rect, Ui, palette::*};

const SUN: Point = Point::new(548, 168);
const SUN_RADIUS: i32 = 52;
const SKY_BAND: i32 = 44;
/// Ridges are drawn in columns this wide.
const STEP: i32 = 2;

pub struct Sky {
    /// From the top down.
    bands: [Color; 4],
    sun: Color,
    /// From the farthest in.
    ridges: [Color; 3],
}

pub const DUSK: Sky = Sky {
    bands: [WOOD_DARK, SEAL_DARK, SEAL, FLAME],
    sun: GOLD,
    ridges: [SEAL_DARK, WOOD_DARK, INK],
};
pub const DAWN: Sky =
    Sky { bands: [BRONZE, GOLD, BAMBOO, PAPER], sun: SEAL, ridges: [JADE, JADE_DARK, INK] };
pub const NIGHT: Sky =
    Sky { bands: [INK, INK, WOOD_DARK, ASH], sun: MIST, ridges: [WOOD, WOOD_DARK, INK] };

pub fn draw<A>(ui: &mut Ui<A>, sky: &Sky) {
    for (top, color) in (0..).step_by(SKY_BAND as usize).zip(sky.bands) {
        ui.fill(Rect::new(0, top, CANVAS.width, CANVAS.height - top), color);
        for (above, thickness) in [(5, 3), (9, 2), (13, 1)] {
            ui.fill(CANVAS.top(thickness).shifted(0, (top - above).max(0)), color);
        }
    }
    for down in -SUN_RADIUS..SUN_RADIUS {
        let half = (SUN_RADIUS * SUN_RADIUS - down * (down + 1)).isqrt();
        ui.fill(Rect::new(SUN.x - half, SUN.y + down, 2 * half, 1), sky.sun);
    }
    for (depth, color) in (0..).zip(sky.ridges) {
        for x in (0..CANVAS.width).step_by(STEP as usize) {
            let top = ridge_top(depth, x);
            ui.fill(Rect::new(x, top, STEP, CANVAS.height - top), color);
        }
    }
}

/// Three zigzags of unrelated lengths, which together look like peaks.
fn ridge_top(depth: i32, x: i32) -> i32 {
    let zigzag = |length: i32, height: i32| {
        ((x + depth * 173) % length - length / 2).abs() * 2 * height / length
    };
    150 + depth * 58 + zigzag(230, 52 - depth * 14) + zigzag(86, 20 - depth * 5) + zigzag(26, 4)
}
