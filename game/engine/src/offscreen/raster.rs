//! Paints a mesh as the graphics card does: the nearest texel, tinted and blended.

use game_common::{Image, Rgba};

use crate::{
    CANVAS, Point,
    atlas::{self, Upload},
    frame::Shape,
    mesh::{Mesh, Quad},
};

const FULL: u32 = u8::MAX as u32;

/// The canvas, at one pixel to a pixel.
pub fn paint(shapes: &[Shape]) -> Image {
    let mut mesh = Mesh::default();
    mesh.build(shapes);
    let mut texture = vec![[0; 4]; (atlas::SIDE * atlas::SIDE) as usize];
    for Upload { texels, pixels } in mesh.atlas.take_uploads() {
        for (y, row) in (texels.y..).zip(pixels.chunks(texels.width as usize)) {
            texture[(y * atlas::SIDE + texels.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }
    let mut canvas = Image::transparent(CANVAS.width as u32, CANVAS.height as u32);
    canvas.pixels.fill([0, 0, 0, u8::MAX]);
    for quad in &mesh.quads {
        let (reach, turn) = (quad.pose.reach(quad.rect), quad.pose.turn.sin_cos());
        for y in reach.y.max(0)..reach.bottom().min(CANVAS.height) {
            for x in reach.x.max(0)..reach.right().min(CANVAS.width) {
                if let Some(at) = texel_under(quad, turn, x, y) {
                    let texel = texture[(at.y * atlas::SIDE + at.x) as usize];
                    blend(&mut canvas.pixels[(y * CANVAS.width + x) as usize], texel, quad);
                }
            }
        }
    }
    canvas
}

/// The texel under the middle of a pixel, if the quad covers it.
fn texel_under(quad: &Quad, (sin, cos): (f32, f32), x: i32, y: i32) -> Option<Point> {
    let Quad { rect, texels, pose, .. } = *quad;
    let (width, height) = (rect.width as f32, rect.height as f32);
    let right = (x - rect.x) as f32 + 0.5 - width / 2.0;
    let down = (y - rect.y) as f32 + 0.5 - height / 2.0;
    let (right, down) = (right * cos + down * sin, down * cos - right * sin);
    let right = if pose.is_flipped { -right } else { right };
    let column = ((right + width / 2.0) * texels.width as f32 / width).floor() as i32;
    let row = ((down + height / 2.0) * texels.height as f32 / height).floor() as i32;
    Some(Point::new(texels.x + column, texels.y + row)).filter(|&texel| texels.contains(texel))
}

fn blend(under: &mut Rgba, texel: Rgba, quad: &Quad) {
    let tinted = |at: usize| u32::from(texel[at]) * u32::from(quad.tint.0[at]) / FULL;
    let opacity = tinted(3);
    for (channel, under) in under.iter_mut().enumerate().take(3) {
        let plain = tinted(channel);
        let flashed = plain + ((FULL - plain) as f32 * quad.pose.flash) as u32;
        let mixed = flashed * opacity + u32::from(*under) * (FULL - opacity);
        *under = ((mixed + FULL / 2) / FULL) as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Color, Look, Rect, Sprite, UNTINTED, Ui};

    const RED: Rgba = [200, 0, 0, 255];
    const GREEN: Rgba = [0, 100, 0, 255];

    /// The top left corner of the canvas, a letter to a pixel and a word to a row.
    fn sketch(side: usize, draw: impl FnOnce(&mut Ui<()>)) -> String {
        let mut ui = Ui::new(None, false);
        draw(&mut ui);
        let letter = |pixel: &Rgba| match *pixel {
            RED => 'r',
            GREEN => 'g',
            [255, 255, 255, _] => 'w',
            [0, 0, 0, _] => '.',
            _ => '?',
        };
        let canvas = paint(&ui.finish().shapes);
        let rows = canvas.pixels.chunks(CANVAS.width as usize).take(side);
        Vec::from_iter(rows.map(|row| String::from_iter(row[..side].iter().map(letter)))).join(" ")
    }

    fn flag() -> Sprite {
        let pixels = vec![RED, GREEN, [0; 4], [0; 4]];
        Sprite::of(Some(Box::leak(Box::new(Image { width: 2, height: 2, pixels }))))
    }

    #[test]
    fn a_sprite_is_flipped_turned_and_flashed_within_its_outline() {
        let seen = |look| sketch(2, |ui| ui.put(flag(), Point::new(1, 1), look));
        assert_eq!(seen(Look::PLAIN), "rg ..");
        assert_eq!(seen(Look { is_flipped: true, ..Look::PLAIN }), "gr ..");
        assert_eq!(seen(Look { turn: std::f32::consts::FRAC_PI_2, ..Look::PLAIN }), ".r .g");
        assert_eq!(seen(Look { flash: 1.0, ..Look::PLAIN }), "ww ..");
    }

    #[test]
    fn what_is_far_off_the_canvas_costs_no_shape() {
        let (mut ui, far) = (Ui::<()>::new(None, false), Point::new(900, 100));
        ui.put(flag(), far, Look { turn: 1.0, ..Look::PLAIN });
        ui.disc(far, 50, UNTINTED);
        ui.line(far, Point::new(1000, 0), 2, UNTINTED);
        assert_eq!(ui.finish().shapes, []);
    }

    #[test]
    fn lines_and_circles_are_whole_pixels() {
        let (center, red) = (Point::new(2, 2), Color(RED));
        assert_eq!(sketch(4, |ui| ui.disc(center, 2, red)), ".rr. rrrr rrrr .rr.");
        assert_eq!(sketch(4, |ui| ui.ring(center, 2, 1, red)), ".rr. r..r r..r .rr.");
        let line = |x, y| sketch(4, |ui| ui.line(Point::new(x, y), Point::new(0, 0), 1, red));
        assert_eq!([line(3, 1), line(1, 3)], ["rr.. ..rr .... ....", "r... r... .r.. .r.."]);
    }

    #[test]
    fn sprites_are_stretched_clipped_and_veiled() {
        let pixels = vec![RED, [0; 4], GREEN];
        let image = Box::leak(Box::new(Image { width: 3, height: 1, pixels }));
        let mut ui = Ui::<()>::new(None, false);
        ui.stretch(Sprite::of(Some(image)), Rect::new(-1, 0, 6, 1), UNTINTED);
        ui.fill(Rect::new(4, 0, 1, 1), Color([255, 0, 0, 51]));
        let black = [0, 0, 0, 255];
        let expected = [RED, black, black, GREEN, [51, 80, 0, 255], black];
        assert_eq!(paint(&ui.finish().shapes).pixels[..6], expected);
    }
}
