//! The few shapes that the charts are drawn with.

/// The charts' colours, which stay apart for the colour-blind too.
pub const INK: &str = "#2b2622";
pub const FAINT: &str = "#ddd6c8";
pub const RED: &str = "#b8352a";
pub const BLUE: &str = "#2f6690";
pub const GREY: &str = "#857d72";
const PAPER: &str = "#fffdf8";

pub type Point = (f64, f64);

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Maps figures to a stretch of the picture.
#[derive(Clone, Copy)]
pub struct Scale {
    pub from: (f64, f64),
    pub to: (f64, f64),
}

impl Scale {
    pub fn at(self, value: f64) -> f64 {
        let share = (value - self.from.0) / (self.from.1 - self.from.0).max(f64::MIN_POSITIVE);
        self.to.0 + share * (self.to.1 - self.to.0)
    }
}

pub struct Svg(String);

impl Svg {
    /// On its own paper, so that a dark page does not swallow the ink.
    pub fn new(width: f64, height: f64, title: &str) -> Self {
        let mut svg = Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"12\">\n<title>{}</title>\n",
            escape(title)
        ));
        svg.rectangle((0.0, 0.0), (width, height), PAPER);
        svg
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, colour: &str) {
        self.0 += &format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" fill=\"{colour}\"/>\n"
        );
    }

    pub fn dot(&mut self, (x, y): Point, colour: &str) {
        self.0 += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"3\" fill=\"{colour}\"/>\n");
    }

    pub fn line(&mut self, points: &[Point], colour: &str, width: f64) {
        let points = list(points);
        self.0 += &format!(
            "<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n"
        );
    }

    pub fn area(&mut self, points: &[Point], colour: &str) {
        self.0 += &format!(
            "<polygon points=\"{}\" fill=\"{colour}\" fill-opacity=\"0.2\"/>\n",
            list(points)
        );
    }

    /// `y` is the middle of the letters.
    pub fn text(&mut self, (x, y): Point, anchor: Anchor, colour: &str, text: &str) {
        let (anchor, y, text) =
            (["start", "middle", "end"][anchor as usize], y + 4.0, escape(text));
        self.0 += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\" fill=\"{colour}\">{text}</text>\n"
        );
    }

    pub fn heading(&mut self, (x, y): Point, text: &str) {
        let text = escape(text);
        self.0 += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"14\" font-weight=\"bold\" fill=\"{INK}\">{text}</text>\n"
        );
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

fn list(points: &[Point]) -> String {
    Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.1},{y:.1}"))).join(" ")
}

fn escape(text: &str) -> String {
    text.replace(char::is_control, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        let mut svg = Svg::new(1.0, 1.0, "");
        svg.text((0.0, 0.0), Anchor::Start, INK, "<b>R&D\u{1}");
        assert!(svg.finish().contains(">&lt;b&gt;R&amp;D </text>"));
    }
}
