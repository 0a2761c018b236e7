//! Names as messages repeat them.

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

/// Items joined for a sentence, up to a number that can still be read.
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    const SHOWN: usize = 24;
    let mut items: Vec<String> = items.into_iter().take(SHOWN + 1).collect();
    if let Some(last) = items.get_mut(SHOWN) {
        *last = "…".into();
    }
    items.join(", ")
}
