//! Turns a frame's shapes into triangles.

use super::{
    Color, Point, Rect, TextBox,
    atlas::{self, Atlas, Picture},
    frame::Shape,
    text::font,
    viewport::Viewport,
};

/// Position (2), texture coordinates (2) and colour (4).
pub const FLOATS_PER_VERTEX: usize = 8;

struct Mesh<'a> {
    vertices: Vec<f32>,
    atlas: &'a mut Atlas,
    viewport: Viewport,
}

pub fn triangles(shapes: &[Shape], atlas: &mut Atlas, viewport: Viewport) -> Vec<f32> {
    atlas.make_room();
    let mut mesh = Mesh { vertices: Vec::new(), atlas, viewport };
    for shape in shapes {
        match *shape {
            Shape::Quad { rect, color, stencil: None } => mesh.quad(rect, atlas::SOLID, color),
            Shape::Quad { rect, color, stencil: Some(stencil) } => {
                if let Some(placed) = mesh.atlas.place(Picture::Stencil(stencil)) {
                    mesh.quad(rect, placed.texels, color);
                }
            }
            Shape::Sprite { sprite, rect, tint } => {
                if let Some(whole) = mesh.atlas.place(Picture::Image(sprite.image)) {
                    mesh.quad(rect, sprite.cut.shifted(whole.texels.x, whole.texels.y), tint);
                }
            }
            Shape::Text(ref text) => mesh.text(text),
        }
    }
    mesh.vertices
}

impl Mesh<'_> {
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

    fn quad(&mut self, rect: Rect, texels: Rect, color: Color) {
        let tint = color.0.map(|channel| f32::from(channel) / f32::from(u8::MAX));
        for (right, down) in [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)] {
            let corner = |of: Rect| Point::new(of.x + right * of.width, of.y + down * of.height);
            let texel = corner(texels);
            self.vertices.extend(self.viewport.to_clip_space(corner(rect)));
            self.vertices.extend([texel.x, texel.y].map(|at| at as f32 / atlas::SIDE as f32));
            self.vertices.extend(tint);
        }
    }
}
