//! Text in a box: wrapped, aligned and scaled by whole numbers.

pub(super) mod font;
mod terms;
mod wrap;

pub use font::width;
pub use game_common::texts::lines::wrap_by;
pub use terms::learn_terms;
pub use wrap::wrap;

use super::{Color, Point, Rect};

/// The height of a line at scale 1.
pub const LINE: i32 = 13;
/// The part of a line that holds ink; the rest parts it from the next.
const INK_HEIGHT: i32 = 12;
const ELLIPSIS: char = '…';
const STAND_IN: char = '□';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    fn offset(self, spare: i32) -> i32 {
        match self {
            Self::Start => 0,
            Self::Middle => (spare + 1) / 2,
            Self::End => spare,
        }
    }
}

/// Text never leaves its box: what does not fit is cut short with an ellipsis.
#[derive(Clone, Debug, PartialEq)]
pub struct TextBox {
    pub rect: Rect,
    pub text: String,
    pub color: Color,
    pub shadow: Option<Color>,
    pub scale: i32,
    /// Whether it may be cut short, because a tooltip shows the whole text.
    pub may_abridge: bool,
    across: Align,
    down: Align,
}

/// One line of a [`TextBox`], with its top left corner.
pub struct Line {
    pub origin: Point,
    pub text: String,
}

/// How tall `text` is when wrapped to `width` at scale 1.
pub fn height(text: &str, width: i32) -> i32 {
    wrap::wrap(text, width).len() as i32 * LINE
}

/// For text that no content check has seen: marks what the font lacks, and drops control codes.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\n' => Some('\n'),
        '\t' => Some(' '),
        _ if character.is_control() => None,
        _ if font::has_glyph(character) => Some(character),
        _ => Some(STAND_IN),
    };
    text.chars().filter_map(shown).collect()
}

impl TextBox {
    /// Text from the top left corner.
    pub fn new(rect: Rect, text: impl Into<String>, color: Color) -> Self {
        let (across, down) = (Align::Start, Align::Start);
        let text = text.into();
        Self { rect, text, color, shadow: None, scale: 1, may_abridge: false, across, down }
    }

    /// Centres it both ways.
    pub fn centered(self) -> Self {
        Self { across: Align::Middle, ..self.middle() }
    }

    /// Centres it from top to bottom.
    pub fn middle(self) -> Self {
        Self { down: Align::Middle, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { across: Align::End, ..self }
    }

    pub fn shadowed(self, shadow: Color) -> Self {
        Self { shadow: Some(shadow), ..self }
    }

    pub fn abridged(self) -> Self {
        Self { may_abridge: true, ..self }
    }

    /// Enlarges it as far as `largest` while it still fits on one line.
    pub fn enlarged(self, largest: i32) -> Self {
        let fits = |scale: &i32| {
            width(&self.text) * scale <= self.rect.width && INK_HEIGHT * scale <= self.rect.height
        };
        Self { scale: (1..=largest).rev().find(fits).unwrap_or(1), ..self }
    }

    /// How wide its lines are at scale 1, and how many of them show.
    pub fn room(&self) -> (i32, usize) {
        let lines = (self.rect.height / self.scale + LINE - INK_HEIGHT) / LINE;
        (self.rect.width / self.scale, lines.max(0) as usize)
    }

    pub fn is_cut_short(&self) -> bool {
        let (width, lines) = self.room();
        wrap::wrap_within(&self.text, width, lines).len() > lines
    }

    pub fn lines(&self) -> Vec<Line> {
        let lines = self.visible_lines();
        let tall = (lines.len() as i32 * LINE - (LINE - INK_HEIGHT)) * self.scale;
        let top = self.rect.y + self.down.offset(self.rect.height - tall);
        let place = |(row, text): (i32, String)| {
            let left = self.across.offset(self.rect.width - width(&text) * self.scale);
            Line { origin: Point::new(self.rect.x + left, top + row * LINE * self.scale), text }
        };
        (0..).zip(lines).map(place).collect()
    }

    fn visible_lines(&self) -> Vec<String> {
        let (width, room) = self.room();
        let all = wrap::wrap_within(&self.text, width, room);
        let mut lines: Vec<String> = all.iter().take(room).map(|&line| line.into()).collect();
        if let (Some(last), Some(next)) = (lines.last_mut(), all.get(room)) {
            *last = format!("{last} {next}");
            last.truncate(wrap::fitting(last, width - font::advance(ELLIPSIS)));
            *last = format!("{}{ELLIPSIS}", last.trim_end());
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::INK;

    #[test]
    fn text_too_long_for_its_box_ends_in_an_ellipsis() {
        let text = TextBox::new(Rect::new(0, 0, 48, LINE), "滾滾長江東逝水", INK);
        assert!(text.is_cut_short());
        assert_eq!(text.visible_lines(), ["滾滾長…"]);
    }

    #[test]
    fn what_the_font_lacks_is_marked_with_something_that_it_has() {
        assert_eq!(printable("蟹🦀\u{1b}[1m\tx\r\n"), "蟹□[1m x\n");
        assert!(font::has_glyph(STAND_IN));
    }

    #[test]
    fn enlarging_stops_at_what_fits() {
        let scale = |text| TextBox::new(Rect::new(0, 0, 40, 40), text, INK).enlarged(3).scale;
        assert_eq!([scale("21"), scale("256"), scale("123456")], [3, 2, 1]);
    }
}
