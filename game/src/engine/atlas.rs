//! The one texture, filled with glyphs and stencils as they are first drawn.

use std::collections::HashMap;

use super::{
    Point, Rect, Stencil,
    text::font::{self, Bitmap},
};

/// Holds about 6,000 ideographs, far more than one frame can show.
pub const SIDE: i32 = 1024;
/// An opaque texel for plain quads.
pub const SOLID: Rect = Rect::new(0, 0, 1, 1);
const CHANNELS: usize = 4;
const PADDING: i32 = 1;
/// More than any one frame adds. With less room left, the atlas starts afresh.
const RESERVE: i32 = SIDE / 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Picture {
    Glyph(char),
    Stencil(Stencil),
}

#[derive(Clone, Copy)]
pub struct Placed {
    pub texels: Rect,
    /// Its box from the point at which it is drawn.
    pub bounds: Rect,
}

pub struct Atlas {
    rgba: Vec<u8>,
    placed: HashMap<Picture, Option<Placed>>,
    /// The next free corner on the current shelf.
    pen: Point,
    shelf_bottom: i32,
    has_changed: bool,
}

impl Atlas {
    pub fn new() -> Self {
        let mut atlas = Self {
            rgba: vec![0; (SIDE * SIDE) as usize * CHANNELS],
            placed: HashMap::new(),
            pen: Point::new(0, 0),
            shelf_bottom: 0,
            has_changed: true,
        };
        atlas.pack(&Bitmap { bounds: SOLID, ink: vec![true] });
        atlas
    }

    /// Call between frames, when nothing refers to the old places.
    pub fn make_room(&mut self) {
        if self.shelf_bottom > SIDE - RESERVE {
            *self = Self::new();
        }
    }

    /// `None` for a picture without ink.
    pub fn place(&mut self, picture: Picture) -> Option<Placed> {
        if let Some(&placed) = self.placed.get(&picture) {
            return placed;
        }
        let bitmap = match picture {
            Picture::Glyph(character) => font::rasterise(character),
            Picture::Stencil(stencil) => Some(Bitmap {
                bounds: Rect::new(0, 0, stencil.width(), stencil.height()),
                ink: stencil.0.iter().flat_map(|row| row.bytes()).map(|b| b == b'#').collect(),
            }),
        };
        let placed = bitmap.and_then(|bitmap| self.pack(&bitmap));
        self.placed.insert(picture, placed);
        placed
    }

    /// The pixels, if they have changed since the last call.
    pub fn take_changes(&mut self) -> Option<&[u8]> {
        std::mem::take(&mut self.has_changed).then_some(&self.rgba)
    }

    fn pack(&mut self, bitmap: &Bitmap) -> Option<Placed> {
        let Rect { width, height, .. } = bitmap.bounds;
        if self.pen.x + width > SIDE {
            self.pen = Point::new(0, self.shelf_bottom);
        }
        let texels = Rect::new(self.pen.x, self.pen.y, width, height);
        if texels.bottom() > SIDE {
            return None;
        }
        for (pixel, _) in (0..width * height).zip(&bitmap.ink).filter(|(_, inked)| **inked) {
            let texel = (texels.y + pixel / width) * SIDE + texels.x + pixel % width;
            self.rgba[texel as usize * CHANNELS..][..CHANNELS].fill(u8::MAX);
        }
        self.pen.x = texels.right() + PADDING;
        self.shelf_bottom = self.shelf_bottom.max(texels.bottom() + PADDING);
        self.has_changed = true;
        Some(Placed { texels, bounds: bitmap.bounds })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glyph_is_uploaded_once() {
        let mut atlas = Atlas::new();
        let first = atlas.place(Picture::Glyph('國')).unwrap().texels;
        assert!(atlas.take_changes().is_some());
        assert_eq!(atlas.place(Picture::Glyph('國')).unwrap().texels, first);
        assert!(atlas.take_changes().is_none());
    }

    #[test]
    fn more_glyphs_than_it_holds_are_all_drawn_over_many_frames() {
        let mut atlas = Atlas::new();
        let ideographs: Vec<char> = ('一'..).filter(|&c| font::has_glyph(c)).take(8000).collect();
        for frame in ideographs.chunks(1000) {
            atlas.make_room();
            assert!(frame.iter().all(|&c| atlas.place(Picture::Glyph(c)).is_some()));
        }
    }
}
