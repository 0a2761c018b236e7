//! Sprites that move about a field: mirrored, turned, tinted and flashed.

use super::{Color, Point, Rect, Sprite, UNTINTED, Ui, frame::Shape, ui::IN_VIEW};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub scale: f32,
    /// Mirrored from left to right, before it is turned.
    pub is_flipped: bool,
    /// In radians, clockwise on the screen.
    pub turn: f32,
    pub tint: Color,
    /// From 0, as it is drawn, to 1, all white.
    pub flash: f32,
}

impl Look {
    pub const PLAIN: Self =
        Self { scale: 1.0, is_flipped: false, turn: 0.0, tint: UNTINTED, flash: 0.0 };
}

/// What a look leaves for the renderer to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub is_flipped: bool,
    pub turn: f32,
    pub flash: f32,
}

impl Pose {
    pub const PLAIN: Self = Self { is_flipped: false, turn: 0.0, flash: 0.0 };

    /// A box that holds `rect` however it is turned.
    pub fn reach(self, rect: Rect) -> Rect {
        if self.turn == 0.0 { rect } else { rect.inset(-(rect.width.max(rect.height) / 2 + 1)) }
    }
}

impl<A> Ui<A> {
    /// Draws a sprite around `center`, unless none of it would be seen.
    pub fn put(&mut self, sprite: Sprite, center: Point, look: Look) {
        let Look { scale, is_flipped, turn, tint, flash } = look;
        // Going through `i16` limits the size, so that the sums below cannot overflow at any scale.
        let scaled = |side: i32| i32::from((side as f32 * scale).round() as i16);
        let (width, height) = (scaled(sprite.width()), scaled(sprite.height()));
        let rect = Rect::new(center.x - width / 2, center.y - height / 2, width, height);
        let pose = Pose { is_flipped, turn, flash: flash.clamp(0.0, 1.0) };
        if width > 0 && height > 0 && pose.reach(rect).overlaps(IN_VIEW) {
            self.push(Shape::Sprite { sprite, rect, tint, pose });
        }
    }
}
