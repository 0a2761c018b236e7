//! When two spellings of a sheet or a header are one name.

use unicode_normalization::UnicodeNormalization;

/// A name without its case, width, spaces, hyphens and underscores.
///
/// ```
/// use sheetbake_model::workbook::loosely;
///
/// assert_eq!(loosely("Max ＨＰ"), loosely("max_hp"));
/// ```
pub fn loosely(name: &str) -> String {
    name.nfkc()
        .filter(|&character| !is_space(character) && !matches!(character, '-' | '_'))
        .flat_map(char::to_lowercase)
        .collect()
}

/// White space, and the invisible characters that come along when text is pasted.
///
/// ```
/// assert_eq!("\u{3000}蜀\u{200b}".trim_matches(sheetbake_model::workbook::is_space), "蜀");
/// ```
#[inline]
pub fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\0' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'
        )
}
