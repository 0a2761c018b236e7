//! Text as Office writes it into XML.

use std::fmt::Write;

use super::Element;

pub(crate) fn escape(text: &str) -> String {
    quick_xml::escape::partial_escape(text).replace('"', "&quot;")
}

/// What XML cannot hold is written `_x001B_`, as Office does.
pub(crate) fn encode(text: &str) -> String {
    let mut encoded = String::new();
    for (at, character) in text.char_indices() {
        let is_unfit =
            matches!(character, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        if is_unfit || leading_escape(&text[at..]).is_some() {
            let _ = write!(encoded, "_x{:04X}_", u32::from(character));
        } else {
            encoded.push(character);
        }
    }
    encoded
}

pub(crate) fn decode(mut text: &str) -> String {
    if !text.contains("_x") {
        return text.to_owned();
    }
    let mut decoded = String::new();
    while let Some(first) = text.chars().next() {
        let (character, length) =
            leading_escape(text).map_or((first, first.len_utf8()), |it| (it, "_x0000_".len()));
        decoded.push(character);
        text = &text[length..];
    }
    decoded
}

fn leading_escape(text: &str) -> Option<char> {
    let digits = text.strip_prefix("_x")?.get(..5)?.strip_suffix('_')?;
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}

/// The text of a string or a comment, however it is split into runs, without its phonetic guide.
pub(crate) fn string_of(string: &Element) -> String {
    let runs = string.named("r").flat_map(|run| run.named("t"));
    decode(&string.named("t").chain(runs).map(Element::text).collect::<String>())
}
