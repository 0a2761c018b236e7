//! Names as people type them.

use sheetbake_model::workbook::loosely;

/// The longest text that a message repeats in full.
const QUOTED_CHARACTERS: usize = 60;

/// The candidate that `typed` was most likely meant to be, if any is close.
pub(crate) fn nearest<'a, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    let typed = loosely(&shortened(typed));
    let length = typed.chars().count();
    let scored = candidates.into_iter().filter_map(|(name, candidate)| {
        let loose = loosely(&shortened(name));
        let distance = strsim::osa_distance(&typed, &loose);
        let longer = length.max(loose.chars().count());
        let is_part = !loose.is_empty() && length > 0 && typed.starts_with(&loose);
        let is_close = distance < longer && distance <= (longer / 3).max(1);
        (is_close || is_part).then_some((distance, name, candidate))
    });
    scored.min_by(|a, b| (a.0, a.1).cmp(&(b.0, b.1))).map(|(.., candidate)| candidate)
}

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
