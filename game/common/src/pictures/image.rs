use std::io::Cursor;

use png::{BitDepth, ColorType, Compression, Decoder, Encoder, Transformations};

/// Red, green, blue and opacity.
pub type Rgba = [u8; 4];

/// No picture of the game is larger, so a stray photograph is refused before it is unpacked.
const LONGEST_SIDE: u32 = 2048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Row by row.
    pub pixels: Vec<Rgba>,
}

impl Image {
    pub fn transparent(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![[0; 4]; (width * height) as usize] }
    }

    /// Reads a PNG in any colour mode that an editor may have saved it in.
    pub fn decode(png: &[u8]) -> Option<Self> {
        let mut decoder = Decoder::new(Cursor::new(png));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let (width, height) = reader.info().size();
        let size = reader.output_buffer_size().filter(|_| width.max(height) <= LONGEST_SIDE)?;
        let mut bytes = vec![0; size];
        let frame = reader.next_frame(&mut bytes).ok()?;
        let pixel = |samples: &[u8]| match *samples {
            [red, green, blue, opacity] => [red, green, blue, opacity],
            [red, green, blue] => [red, green, blue, u8::MAX],
            [grey, opacity] => [grey, grey, grey, opacity],
            _ => [samples[0], samples[0], samples[0], u8::MAX],
        };
        let pixels = bytes.chunks_exact(frame.color_type.samples()).map(pixel).collect();
        Some(Self { width, height, pixels })
    }

    /// The same bytes on every platform. Empty for a picture without pixels.
    pub fn encode(&self) -> Vec<u8> {
        self.encode_with(Compression::Fast)
    }

    /// Slower, for a large picture that is kept.
    pub fn encode_small(&self) -> Vec<u8> {
        self.encode_with(Compression::Balanced)
    }

    fn encode_with(&self, compression: Compression) -> Vec<u8> {
        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, self.width, self.height);
        encoder.set_color(ColorType::Rgba);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_compression(compression);
        let pixels = self.pixels.as_flattened();
        let written = encoder.write_header().and_then(|mut it| it.write_image_data(pixels));
        written.map(|()| png).unwrap_or_default()
    }

    /// The square at the left end of a strip.
    pub fn first_frame(&self) -> Self {
        let side = self.width.min(self.height);
        let rows = self.pixels.chunks(self.width.max(1) as usize).take(side as usize);
        let pixels = rows.flat_map(|row| &row[..side as usize]).copied().collect();
        Self { width: side, height: side, pixels }
    }

    pub fn enlarged(&self, scale: u32) -> Self {
        let (width, height) = (self.width * scale, self.height * scale);
        let source = |at: u32| (at / width / scale * self.width + at % width / scale) as usize;
        let pixels = (0..width * height).map(|at| self.pixels[source(at)]).collect();
        Self { width, height, pixels }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_survives_saving_and_enlarges_by_whole_pixels() {
        let (red, clear) = ([200, 0, 0, 255], [0; 4]);
        let image = Image { width: 2, height: 1, pixels: vec![red, clear] };
        assert_eq!(Image::decode(&image.encode()), Some(image.clone()));
        assert_eq!(image.enlarged(2).pixels, [red, red, clear, clear].repeat(2));
        assert_eq!(Image::decode(&image.encode()[..40]), None);
    }

    #[test]
    fn a_strips_first_frame_is_its_left_square() {
        let strip = Image { width: 4, height: 2, pixels: (0..8).map(|at| [at; 4]).collect() };
        assert_eq!(strip.first_frame().pixels, [0, 1, 4, 5].map(|at| [at; 4]));
    }

    #[test]
    fn an_indexed_png_keeps_its_colours_and_transparency() {
        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, 2, 1);
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(vec![0, 0, 0, 9, 8, 7]);
        encoder.set_trns(vec![0]);
        encoder.write_header().unwrap().write_image_data(&[1, 0]).unwrap();
        assert_eq!(Image::decode(&png).unwrap().pixels, [[9, 8, 7, 255], [0; 4]]);
    }
}
