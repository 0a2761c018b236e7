//! Fusion Pixel, measured and rasterised one glyph at a time.

use std::sync::{
    LazyLock,
    atomic::{AtomicU8, Ordering},
};

use ab_glyph::{Font, FontRef, PxScale, point};
use game_common::texts::lines::SPACE_WIDTH;

use crate::{Rect, assets};

/// The one size at which the font has no grey pixels.
const EM: f32 = 12.0;
/// From the top of a line to its baseline.
const BASELINE: f32 = 10.0;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    let file = assets::file("fonts/fusion-pixel-12px-proportional-tc.otf").unwrap_or_default();
    FontRef::try_from_slice(file).expect("the embedded font is valid")
});

/// Each character's advance, or 0 until it is asked for. Every frame measures all of its text, and
/// the font's own tables are slow to search.
static ADVANCES: [AtomicU8; 1 << 16] = [const { AtomicU8::new(0) }; 1 << 16];

/// A glyph's ink.
pub struct Bitmap {
    /// Its box, from the pen at the top of the line.
    pub bounds: Rect,
    /// Whether each pixel is inked, row by row.
    pub ink: Vec<bool>,
}

fn pixels_per_unit() -> f32 {
    FONT.units_per_em().map_or(1.0, |units| EM / units)
}

pub fn advance(character: char) -> i32 {
    let Some(known) = ADVANCES.get(character as usize) else { return measure(character) };
    if known.load(Ordering::Relaxed) == 0 {
        known.store(measure(character) as u8, Ordering::Relaxed);
    }
    known.load(Ordering::Relaxed).into()
}

fn measure(character: char) -> i32 {
    if character == ' ' {
        return SPACE_WIDTH;
    }
    (FONT.h_advance_unscaled(FONT.glyph_id(character)) * pixels_per_unit()).round() as i32
}

pub fn width(text: &str) -> i32 {
    text.chars().map(advance).sum()
}

pub fn has_glyph(character: char) -> bool {
    FONT.glyph_id(character).0 != 0
}

/// `None` for a character without ink, such as a space.
pub fn rasterise(character: char) -> Option<Bitmap> {
    let scale = PxScale::from(FONT.height_unscaled() * pixels_per_unit());
    let glyph = FONT.glyph_id(character).with_scale_and_position(scale, point(0.0, BASELINE));
    let outline = FONT.outline_glyph(glyph)?;
    let area = outline.px_bounds();
    let (width, height) = (area.width() as u32, area.height() as u32);
    let mut ink = vec![false; (width * height) as usize];
    outline.draw(|x, y, coverage| ink[(y * width + x) as usize] = coverage > 0.5);
    let bounds = Rect::new(area.min.x as i32, area.min.y as i32, width as i32, height as i32);
    Some(Bitmap { bounds, ink })
}
