//! Turns a frame's shapes into tinted quads of the atlas, and those into triangles.

use super::{
    CANVAS, Color, Point, Rect, TextBox,
    atlas::{self, Atlas, Picture},
    frame::Shape,
    look::Pose,
    palette::BLACK,
    text::font,
    viewport::Viewport,
};

/// Position (2), texture coordinates (2), colour (4) and flash (1).
pub const FLOATS_PER_VERTEX: usize = 9;

/// The corners of a quad's two triangles.
type Corners = [[f32; FLOATS_PER_VERTEX]; 6];

#[derive(Clone, Copy)]
pub struct Quad {
    pub rect: Rect,
    pub texels: Rect,
    pub tint: Color,
    pub pose: Pose,
}

impl Quad {
    /// It runs for every quad of every frame, so it is written out flat.
    fn corners(&self, viewport: Viewport) -> Corners {
        let Self { rect, texels, tint: Color(tint), pose } = *self;
        let (half_width, half_height) = (rect.width as f32 / 2.0, rect.height as f32 / 2.0);
        let (center_x, center_y) = (rect.x as f32 + half_width, rect.y as f32 + half_height);
        let (sin, cos) = if pose.turn == 0.0 { (0.0, 1.0) } else { pose.turn.sin_cos() };
        let share = |channel: usize| tint[channel] as f32 / u8::MAX as f32;
        let (red, green, blue, opacity) = (share(0), share(1), share(2), share(3));
        let corner = |right: f32, down: f32, column: i32, row: i32| {
            let (x, y) = (center_x + right * cos - down * sin, center_y + right * sin + down * cos);
            let [x, y] = viewport.to_clip_space(x, y);
            let (u, v) = (column as f32 / atlas::SIDE as f32, row as f32 / atlas::SIDE as f32);
            [x, y, u, v, red, green, blue, opacity, pose.flash]
        };
        let right = if pose.is_flipped { -half_width } else { half_width };
        let first = corner(-right, -half_height, texels.x, texels.y);
        let above = corner(right, -half_height, texels.right(), texels.y);
        let last = corner(right, half_height, texels.right(), texels.bottom());
        let below = corner(-right, half_height, texels.x, texels.bottom());
        [first, above, last, first, last, below]
    }
}

/// Kept between frames, for its atlas and its buffers.
#[derive(Default)]
pub struct Mesh {
    pub atlas: Atlas,
    /// From back to front.
    pub quads: Vec<Quad>,
    corners: Vec<Corners>,
}

impl Mesh {
    pub fn build(&mut self, shapes: &[Shape]) {
        self.atlas.make_room();
        self.quads.clear();
        shapes.iter().for_each(|shape| self.shape(shape));
        // What shakes or flies off the canvas must not show on the bars beside it.
        for (x, y) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            self.quad(CANVAS.shifted(x * CANVAS.width, y * CANVAS.height), atlas::SOLID, BLACK);
        }
    }

    pub fn triangles(&mut self, viewport: Viewport) -> &[f32] {
        self.corners.clear();
        self.corners.extend(self.quads.iter().map(|quad| quad.corners(viewport)));
        self.corners.as_flattened().as_flattened()
    }

    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Quad { rect, color } => self.quad(rect, atlas::SOLID, color),
            Shape::Sprite { sprite, rect, tint, pose } => {
                if let Some(whole) = self.atlas.place(Picture::Image(sprite.image)) {
                    let texels = sprite.cut.shifted(whole.texels.x, whole.texels.y);
                    self.quads.push(Quad { rect, texels, tint, pose });
                }
            }
            Shape::Text(ref text) => self.text(text),
        }
    }

    fn text(&mut self, text: &TextBox) {
        for line in text.lines() {
            if let Some(shadow) = text.shadow {
                // A shadow as thick as the strokes would fill the gaps in a large Chinese
                // character.
                let below = Point::new(line.origin.x, line.origin.y + (text.scale / 3).max(1));
                self.glyphs(&line.text, below, text.scale, shadow);
            }
            self.glyphs(&line.text, line.origin, text.scale, text.color);
        }
    }

    fn glyphs(&mut self, line: &str, mut pen: Point, scale: i32, color: Color) {
        for character in line.chars() {
            if let Some(glyph) = self.atlas.place(Picture::Glyph(character)) {
                let Rect { x, y, width, height } = glyph.bounds;
                let rect = Rect::new(x * scale, y * scale, width * scale, height * scale);
                self.quad(rect.shifted(pen.x, pen.y), glyph.texels, color);
            }
            pen.x += font::advance(character) * scale;
        }
    }

    fn quad(&mut self, rect: Rect, texels: Rect, tint: Color) {
        self.quads.push(Quad { rect, texels, tint, pose: Pose::PLAIN });
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_2;

    use super::*;

    /// Where on the canvas the picture's top left corner goes.
    fn first_corner(pose: Pose) -> [f32; 2] {
        let quad =
            Quad { rect: Rect::new(100, 100, 40, 20), texels: atlas::SOLID, tint: BLACK, pose };
        let [x, y, ..] = quad.corners(Viewport::fit(CANVAS.width, CANVAS.height))[0];
        [(x + 1.0) * 320.0, (1.0 - y) * 180.0].map(f32::round)
    }

    #[test]
    fn a_quad_is_mirrored_and_then_turned_clockwise_about_its_centre() {
        let (plain, turn) = (Pose::PLAIN, FRAC_PI_2);
        assert_eq!(first_corner(plain), [100.0, 100.0]);
        assert_eq!(first_corner(Pose { is_flipped: true, ..plain }), [140.0, 100.0]);
        assert_eq!(first_corner(Pose { turn, ..plain }), [130.0, 90.0]);
        assert_eq!(first_corner(Pose { turn, is_flipped: true, ..plain }), [130.0, 130.0]);
    }
}
