//! Turns a frame's shapes into tinted quads of the atlas, and those into triangles.

use super::{
    CANVAS, Color, Point, Rect, TextBox,
    atlas::{self, Atlas, Picture},
    frame::Shape,
    text::font,
    viewport::Viewport,
};

/// Position (2), texture coordinates (2) and colour (4).
pub const FLOATS_PER_VERTEX: usize = 8;
const BLACK: Color = Color([0, 0, 0, u8::MAX]);

#[derive(Clone, Copy)]
pub struct Quad {
    pub rect: Rect,
    pub texels: Rect,
    pub tint: Color,
}

/// Kept between frames, for its atlas and its buffers.
pub struct Mesh {
    pub atlas: Atlas,
    /// From back to front.
    pub quads: Vec<Quad>,
    corners: Vec<[[f32; FLOATS_PER_VERTEX]; 6]>,
}

impl Mesh {
    pub fn new() -> Self {
        Self { atlas: Atlas::new(), quads: Vec::new(), corners: Vec::new() }
    }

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
        let corners = |quad: &Quad| {
            let ends = |of: Rect| [Point::new(of.x, of.y), Point::new(of.right(), of.bottom())];
            let at = ends(quad.rect).map(|corner| viewport.to_clip_space(corner));
            let texel =
                ends(quad.texels).map(|it| [it.x, it.y].map(|at| at as f32 / atlas::SIDE as f32));
            let [red, green, blue, opacity] =
                quad.tint.0.map(|it| f32::from(it) / f32::from(u8::MAX));
            let corner = |x: usize, y: usize| {
                [at[x][0], at[y][1], texel[x][0], texel[y][1], red, green, blue, opacity]
            };
            [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 0), corner(1, 1), corner(0, 1)]
        };
        self.corners.clear();
        self.corners.extend(self.quads.iter().map(corners));
        self.corners.as_flattened().as_flattened()
    }

    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Quad { rect, color } => self.quad(rect, atlas::SOLID, color),
            Shape::Sprite { sprite, rect, tint } => {
                if let Some(whole) = self.atlas.place(Picture::Image(sprite.image)) {
                    self.quad(rect, sprite.cut.shifted(whole.texels.x, whole.texels.y), tint);
                }
            }
            Shape::Text(ref text) => self.text(text),
        }
    }

    fn text(&mut self, text: &TextBox) {
        for line in text.lines() {
            if let Some(shadow) = text.shadow {
                // A full step would fill the gaps between a large ideograph's strokes.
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
        self.quads.push(Quad { rect, texels, tint });
    }
}
