//! The text of cells, which most programs keep in one list for the whole workbook.

use std::{io::BufRead, ops::Range};

use quick_xml::events::Event;

use super::styles::is_on;
use crate::{
    diagnostic::Fault,
    formats::{
        faults::damaged,
        styles::Runs,
        xml::{Xml, local},
    },
};

/// All in one buffer, as there may be millions.
#[derive(Default)]
pub(super) struct SharedStrings {
    text: String,
    strings: Vec<(Range<usize>, Runs)>,
}

impl SharedStrings {
    pub fn read(part: &mut dyn BufRead) -> Result<Self, Fault> {
        let (mut xml, mut buffer, mut all) = (Xml::new(part), Vec::new(), Self::default());
        let mut is_whole = false;
        loop {
            match xml.next(&mut buffer)? {
                Event::Start(element) if local(element.name()) == "si" => {
                    let start = all.text.len();
                    let runs = read_string(&mut xml, &mut buffer, &mut all.text)?;
                    all.strings.push((start..all.text.len(), runs));
                }
                Event::End(element) => is_whole = local(element.name()) == "sst",
                Event::Eof => return if is_whole { Ok(all) } else { Err(damaged(())) },
                _ => {}
            }
        }
    }

    pub fn get(&self, index: usize) -> Option<(&str, Runs)> {
        self.strings.get(index).map(|(range, runs)| (&self.text[range.clone()], *runs))
    }
}

/// Adds the text of the `si` or `is` element that has just started, without its reading aids.
pub(super) fn read_string(
    xml: &mut Xml,
    buffer: &mut Vec<u8>,
    text: &mut String,
) -> Result<Runs, Fault> {
    let (mut runs, mut is_struck, mut is_reading_aid) = (Runs::OwnFonts, None, false);
    loop {
        match xml.next(buffer)? {
            Event::Start(element) => match local(element.name()) {
                "t" if !is_reading_aid => {
                    let space = element.try_get_attribute("xml:space").map_err(damaged)?;
                    let keeps_spaces = space.is_some_and(|space| space.value == "preserve");
                    let piece = xml.text()?;
                    let piece = if keeps_spaces { piece } else { piece.trim_ascii() };
                    runs.add(piece, is_struck);
                    push_unescaped(text, piece);
                }
                "rPr" => is_struck = Some(false),
                "strike" => is_struck = Some(is_on(&element)),
                "rPh" => is_reading_aid = true,
                _ => {}
            },
            Event::End(element) => match local(element.name()) {
                "si" | "is" => return Ok(runs),
                "r" => is_struck = None,
                "rPh" => is_reading_aid = false,
                _ => {}
            },
            Event::Eof => return Err(damaged(())),
            _ => {}
        }
    }
}

/// What XML cannot hold is written as units of UTF-16, such as `_x000D_`.
pub(super) fn push_unescaped(text: &mut String, mut escaped: &str) {
    while let Some(at) = escaped.find('_') {
        text.push_str(&escaped[..at]);
        escaped = &escaped[at..];
        let length = escaped.len();
        let units = std::iter::from_fn(|| {
            let (digits, rest) = escaped.strip_prefix("_x")?.split_at_checked(4)?;
            let unit = u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
            escaped = rest.strip_prefix('_')?;
            Some(unit)
        });
        text.extend(char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)));
        if escaped.len() == length {
            text.push('_');
            escaped = &escaped[1..];
        }
    }
    text.push_str(escaped);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_escapes_are_undone() {
        let mut text = String::new();
        push_unescaped(&mut text, "a_x000D_b _x005F_x0041_ _xD83D__xDE00_ max_x _x12_ _x一二_");
        assert_eq!(text, "a\rb _x0041_ 😀 max_x _x12_ _x一二_");
    }
}
