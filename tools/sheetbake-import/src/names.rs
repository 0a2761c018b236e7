//! Names as messages repeat them.

use std::path::Path;

use crate::Place;

/// The longest text that a message repeats in full.
const QUOTED_CHARACTERS: usize = 60;

/// A designer's text as a message repeats it: short, and on one line.
pub(crate) fn shortened(text: &str) -> String {
    let mut short: String = text.chars().take(QUOTED_CHARACTERS).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short.replace('\n', "\\n")
}

/// `items.xlsx (weapons)`, or the name of a text file alone.
pub(crate) fn sheet_name(place: &Place) -> String {
    let file = place.file.as_deref().and_then(Path::file_name).unwrap_or_default().display();
    place.sheet.as_ref().map_or_else(|| file.to_string(), |sheet| format!("{file} ({sheet})"))
}

/// Items joined for a sentence, up to a number that can still be read.
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    const SHOWN: usize = 24;
    let mut items: Vec<String> = items.into_iter().take(SHOWN + 1).collect();
    if let Some(last) = items.get_mut(SHOWN) {
        *last = "…".into();
    }
    items.join(", ")
}
