//! Pictures on the canvas: whole, cut from a sheet, tiled, or stretched as a frame.

use std::ptr;

use game_common::Image;

use super::{Color, Point, Rect, Ui, assets, frame::Shape, look::Pose, ui::IN_VIEW};

/// The tint that changes nothing.
pub const UNTINTED: Color = Color([u8::MAX; 4]);

static NOTHING: Image = Image { width: 0, height: 0, pixels: Vec::new() };

/// A part of a picture.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub(super) image: &'static Image,
    pub(super) cut: Rect,
}

impl Sprite {
    /// The PNG at this path under `game/assets`. One that is missing draws nothing, and fails the tests.
    pub fn named(name: &str) -> Self {
        let image = assets::picture(name);
        #[cfg(any(test, feature = "testing"))]
        assert!(image.is_some(), "there is no picture {name}");
        Self::of(image)
    }

    pub fn of(image: Option<&'static Image>) -> Self {
        let image = image.unwrap_or(&NOTHING);
        Self { image, cut: Rect::new(0, 0, image.width as i32, image.height as i32) }
    }

    pub fn width(self) -> i32 {
        self.cut.width
    }

    pub fn height(self) -> i32 {
        self.cut.height
    }

    /// `part` counts from this sprite's own corner.
    pub fn part(self, part: Rect) -> Self {
        Self { cut: part.shifted(self.cut.x, self.cut.y), ..self }
    }

    /// Its middle, no larger than `window`.
    pub fn cropped_to(self, window: Rect) -> Self {
        let whole = Rect::new(0, 0, self.width(), self.height());
        self.part(whole.centered(whole.width.min(window.width), whole.height.min(window.height)))
    }

    /// How many square frames stand side by side in it.
    pub fn frames(self) -> usize {
        (self.width() / self.height().max(1)).max(1) as usize
    }

    /// One of those frames. After the last comes the first again.
    pub fn frame(self, number: usize) -> Self {
        let frames = self.frames();
        self.cell(frames as i32, 1, (number % frames) as i32)
    }

    /// One cell of a sheet of equal cells, counted in reading order.
    pub fn cell(self, columns: i32, rows: i32, number: i32) -> Self {
        let (width, height) = (self.width() / columns, self.height() / rows);
        self.part(Rect::new(number % columns * width, number / columns * height, width, height))
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.image, other.image) && self.cut == other.cut
    }
}

impl std::fmt::Debug for Sprite {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Sprite({:?})", self.cut)
    }
}

impl<A> Ui<A> {
    /// Stretches a sprite over `rect`, multiplied by `tint`.
    pub fn stretch(&mut self, sprite: Sprite, rect: Rect, tint: Color) {
        if rect.width > 0 && rect.height > 0 && rect.overlaps(IN_VIEW) {
            self.push(Shape::Sprite { sprite, rect, tint, pose: Pose::PLAIN });
        }
    }

    /// Draws a sprite in the centre of `area`, `scale` times its size.
    pub fn sprite(&mut self, sprite: Sprite, area: Rect, scale: i32) {
        self.tinted_sprite(sprite, area, scale, UNTINTED);
    }

    pub fn tinted_sprite(&mut self, sprite: Sprite, area: Rect, scale: i32, tint: Color) {
        self.stretch(sprite, area.centered(sprite.width() * scale, sprite.height() * scale), tint);
    }

    /// Repeats a sprite over `area`, from its top left corner.
    pub fn tile(&mut self, sprite: Sprite, area: Rect) {
        let step = Point::new(sprite.width().max(1), sprite.height().max(1));
        for y in (area.y..area.bottom()).step_by(step.y as usize) {
            for x in (area.x..area.right()).step_by(step.x as usize) {
                let size =
                    Rect::new(0, 0, step.x.min(area.right() - x), step.y.min(area.bottom() - y));
                self.stretch(sprite.part(size), size.shifted(x, y), UNTINTED);
            }
        }
    }

    /// Draws a frame of any size: its corners once, its edges and centre tiled.
    /// `margin` is the width and height of a corner.
    pub fn nine_slice(&mut self, sprite: Sprite, rect: Rect, margin: Point) {
        let margin = Point::new(margin.x.min(rect.width / 2), margin.y.min(rect.height / 2));
        let slices = |mut whole: Rect| {
            let rows = [whole.cut_top(margin.y), whole.cut_bottom(margin.y), whole];
            rows.into_iter()
                .flat_map(move |mut row| [row.cut_left(margin.x), row.cut_right(margin.x), row])
        };
        let source = Rect::new(0, 0, sprite.width(), sprite.height());
        for (from, to) in slices(source).zip(slices(rect)) {
            self.tile(sprite.part(from), to);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strip_goes_round_its_square_frames_and_a_missing_picture_has_an_empty_one() {
        let strip = Sprite::of(Some(Box::leak(Box::new(Image::transparent(48, 16)))));
        assert_eq!((strip.frames(), strip.frame(4).cut), (3, Rect::new(16, 0, 16, 16)));
        assert_eq!(Sprite::of(None).frame(7).width(), 0);
    }
}
