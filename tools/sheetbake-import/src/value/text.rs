//! Text without what cannot be seen.

use sheetbake_model::workbook::is_space;
use unicode_normalization::UnicodeNormalization;

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// Joins accents to their letters too, so that two keys which look the same are the same.
pub(super) fn tidy(text: &str) -> String {
    let text = with_plain_line_ends(text);
    // Composing everything would also replace variant ideographs, which names depend on.
    let is_loose_mark = |character| matches!(character, '\u{300}'..='\u{36f}' | '\u{1161}'..='\u{11c2}' | '\u{3099}' | '\u{309a}');
    if text.contains(is_loose_mark) { text.nfc().collect() } else { text }
}
