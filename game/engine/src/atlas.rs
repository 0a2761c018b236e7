//! The one texture, filled with glyphs and pictures as they are first drawn.

use std::{borrow::Cow, collections::HashMap, mem, ptr};

use game_common::{Image, Rgba};

use super::{
    Rect,
    text::font::{self, Bitmap},
};

/// Every graphics card that runs OpenGL 3.3 has textures this large.
pub const SIDE: i32 = 2048;
/// An opaque texel for plain quads.
pub const SOLID: Rect = Rect::new(0, 0, 1, 1);
const PADDING: i32 = 1;
/// More than any one frame adds. With less room left, the atlas starts afresh.
const RESERVE: i32 = 768;
/// Shelves come in heights that are multiples of this, so that like pictures share one.
const SHELF_STEP: i32 = 8;
/// A prime, so that evenly spaced addresses spread out.
const RECENT: usize = 509;

#[derive(Clone, Copy)]
pub enum Picture {
    Glyph(char),
    Image(&'static Image),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Glyph(char),
    /// Pictures are never freed, so an address names one.
    Image(usize),
}

#[derive(Clone, Copy)]
pub struct Placed {
    pub texels: Rect,
    /// Its box from the point at which it is drawn.
    pub bounds: Rect,
}

/// Pixels that the texture has yet to be given.
pub struct Upload {
    pub texels: Rect,
    pub pixels: Cow<'static, [Rgba]>,
}

pub struct Atlas {
    placed: HashMap<Key, Option<Placed>>,
    /// A crowd asks for the same few pictures thousands of times a frame. This spares it hashing.
    recent: Vec<Option<(Key, Option<Placed>)>>,
    /// What is still free of each shelf.
    shelves: Vec<Rect>,
    uploads: Vec<Upload>,
}

impl Default for Atlas {
    fn default() -> Self {
        let mut atlas = Self {
            placed: HashMap::new(),
            recent: vec![None; RECENT],
            shelves: Vec::new(),
            uploads: Vec::new(),
        };
        atlas.pack_bitmap(Bitmap { bounds: SOLID, ink: vec![true] });
        atlas
    }
}

impl Atlas {
    /// Call between frames, when nothing refers to the old places.
    pub fn make_room(&mut self) {
        if self.used_height() > SIDE - RESERVE {
            *self = Self::default();
        }
    }

    /// `None` for a picture without ink.
    pub fn place(&mut self, picture: Picture) -> Option<Placed> {
        let key = match picture {
            Picture::Glyph(character) => Key::Glyph(character),
            Picture::Image(image) => Key::Image(ptr::from_ref(image).addr()),
        };
        let recent = match key {
            Key::Glyph(character) => character as usize % RECENT,
            Key::Image(address) => address % RECENT,
        };
        if let Some((held, placed)) = self.recent[recent]
            && held == key
        {
            return placed;
        }
        if let Some(&placed) = self.placed.get(&key) {
            self.recent[recent] = Some((key, placed));
            return placed;
        }
        let placed = match picture {
            Picture::Glyph(character) => {
                font::rasterise(character).and_then(|it| self.pack_bitmap(it))
            }
            Picture::Image(Image { width, height, pixels }) => {
                self.pack(Rect::new(0, 0, *width as i32, *height as i32), pixels.into())
            }
        };
        self.placed.insert(key, placed);
        placed
    }

    /// What has been placed since the last call.
    pub fn take_uploads(&mut self) -> Vec<Upload> {
        mem::take(&mut self.uploads)
    }

    fn used_height(&self) -> i32 {
        self.shelves.last().map_or(0, |shelf| shelf.bottom())
    }

    fn pack_bitmap(&mut self, bitmap: Bitmap) -> Option<Placed> {
        let pixel = |&is_inked: &bool| [u8::from(is_inked) * u8::MAX; 4];
        self.pack(bitmap.bounds, bitmap.ink.iter().map(pixel).collect())
    }

    fn pack(&mut self, bounds: Rect, pixels: Cow<'static, [Rgba]>) -> Option<Placed> {
        let (width, height) =
            (bounds.width + PADDING, (bounds.height / SHELF_STEP + 1) * SHELF_STEP);
        let fits = |shelf: &Rect| shelf.height == height && shelf.width >= width;
        if !self.shelves.iter().any(fits) && self.used_height() + height <= SIDE {
            self.shelves.push(Rect::new(0, self.used_height(), SIDE, height));
        }
        let shelf = self.shelves.iter_mut().find(|shelf| fits(shelf) && !pixels.is_empty())?;
        let texels = shelf.cut_left(width).left(bounds.width).top(bounds.height);
        self.uploads.push(Upload { texels, pixels });
        Some(Placed { texels, bounds })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glyph_is_uploaded_once() {
        let mut atlas = Atlas::default();
        let first = atlas.place(Picture::Glyph('國')).unwrap().texels;
        assert_eq!(atlas.take_uploads().last().unwrap().texels, first);
        assert_eq!(atlas.place(Picture::Glyph('國')).unwrap().texels, first);
        assert!(atlas.take_uploads().is_empty());
    }

    #[test]
    fn more_than_it_holds_is_all_drawn_over_many_frames() {
        let mut atlas = Atlas::default();
        let ideographs: Vec<char> = ('一'..).filter(|&c| font::has_glyph(c)).take(8000).collect();
        for frame in ideographs.chunks(400) {
            atlas.make_room();
            let backdrop = Picture::Image(Box::leak(Box::new(Image::transparent(640, 360))));
            assert!(atlas.place(backdrop).is_some());
            assert!(frame.iter().all(|&c| atlas.place(Picture::Glyph(c)).is_some()));
        }
    }
}
