//! What the notations forgive in a cell.

/// Folds what a Chinese keyboard types onto ASCII.
pub fn to_half_width(character: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - OFFSET).unwrap_or(character),
        '−' => '-',
        '\u{200b}' | '\u{feff}' => ' ',
        _ => character,
    }
}
