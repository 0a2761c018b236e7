//! A place's name, fitted to its card.

use quick_xml::escape::escape;
use unicode_width::UnicodeWidthStr;

use super::Point;

const LARGEST: i32 = 13;
/// The viewer picks the font, so widths are estimates: a narrow character, in hundredths of an em.
const NARROW: i32 = 54;

/// Centred on a point, in one line or two.
pub fn draw(name: &str, (x, y): Point, room: i32) -> String {
    let words = name.split(|it: char| it.is_whitespace() || it.is_control());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let size_of = |lines: &Vec<String>| {
        let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0).max(1);
        (room * 100 / (widest as i32 * NARROW)).clamp(1, LARGEST)
    };
    let whole = vec![words.join(" ")];
    let splits = (1..words.len()).map(|at| vec![words[..at].join(" "), words[at..].join(" ")]);
    let evenest = splits.min_by_key(|lines| lines[0].width().max(lines[1].width()));
    let lines = evenest.filter(|_| size_of(&whole) < LARGEST).unwrap_or(whole);
    let size = size_of(&lines);
    let first = y + size / 3 - (lines.len() as i32 - 1) * (size + 1) / 2;
    let line = |(text, at): (&String, i32)| {
        let (y, text) = (first + at * (size + 1), escape(text.as_str()));
        format!(r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle">{text}</text>"#)
    };
    lines.iter().zip(0..).map(line).collect()
}
