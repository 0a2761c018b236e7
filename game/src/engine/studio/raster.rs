//! Paints a mesh as the graphics card does: the nearest texel, tinted and blended.

use sanguopai_art::{Image, Rgba};

use crate::engine::{
    CANVAS,
    atlas::{self, Upload},
    frame::Shape,
    mesh::{Mesh, Quad},
};

const FULL: u32 = u8::MAX as u32;

/// The canvas, at one pixel to a pixel.
pub fn paint(shapes: &[Shape]) -> Image {
    let mut mesh = Mesh::new();
    mesh.build(shapes);
    let mut texture = vec![[0; 4]; (atlas::SIDE * atlas::SIDE) as usize];
    for Upload { texels, pixels } in mesh.atlas.take_uploads() {
        for (y, row) in (texels.y..).zip(pixels.chunks(texels.width as usize)) {
            texture[(y * atlas::SIDE + texels.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }
    let mut canvas = Image::transparent(CANVAS.width as u32, CANVAS.height as u32);
    canvas.pixels.fill([0, 0, 0, u8::MAX]);
    for &Quad { rect, texels, tint } in &mesh.quads {
        // The texel under the middle of a pixel.
        let nearest =
            |pixel: i32, pixels: i32, texels: i32| (2 * pixel + 1) * texels / (2 * pixels);
        for y in rect.y.max(0)..rect.bottom().min(CANVAS.height) {
            let row = texels.y + nearest(y - rect.y, rect.height, texels.height);
            for x in rect.x.max(0)..rect.right().min(CANVAS.width) {
                let column = texels.x + nearest(x - rect.x, rect.width, texels.width);
                let texel = texture[(row * atlas::SIDE + column) as usize];
                blend(&mut canvas.pixels[(y * CANVAS.width + x) as usize], texel, tint.0);
            }
        }
    }
    canvas
}

fn blend(under: &mut Rgba, texel: Rgba, tint: Rgba) {
    let tinted = |channel: usize| u32::from(texel[channel]) * u32::from(tint[channel]) / FULL;
    let opacity = tinted(3);
    for (channel, under) in under.iter_mut().enumerate().take(3) {
        let mixed = tinted(channel) * opacity + u32::from(*under) * (FULL - opacity);
        *under = ((mixed + FULL / 2) / FULL) as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Color, Rect, Sprite, UNTINTED, Ui};

    #[test]
    fn sprites_are_stretched_clipped_and_veiled() {
        let (red, green) = ([200, 0, 0, 255], [0, 100, 0, 255]);
        let image =
            Box::leak(Box::new(Image { width: 3, height: 1, pixels: vec![red, [0; 4], green] }));
        let mut ui = Ui::<()>::new(None, false);
        ui.stretch(Sprite::of(Some(image)), Rect::new(-1, 0, 6, 1), UNTINTED);
        ui.fill(Rect::new(4, 0, 1, 1), Color([255, 0, 0, 51]));
        let black = [0, 0, 0, 255];
        let expected = [red, black, black, green, [51, 80, 0, 255], black];
        assert_eq!(paint(&ui.finish().shapes).pixels[..6], expected);
    }
}
