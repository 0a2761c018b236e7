//! What is forgiven in typed text. Games use it too, so it must stay small.
//!
//! This crate is an internal part of `sheetbake`: its Rust interface may change in any release.

#[cfg(feature = "scripts")]
mod conversion;
mod scripts;

#[cfg(feature = "scripts")]
pub use conversion::{Simplifier, traditional};
pub use scripts::{in_one_script, is_same_in_either_script, named_in_either_script, to_one_script};
/// How many letters must be added, dropped, changed or swapped to make one text the other.
pub use strsim::osa_distance as edit_distance;

/// Comparing two texts takes the product of their lengths, so only this much of each is compared.
const COMPARED_CHARACTERS: usize = 60;

/// Folds what a Chinese keyboard types onto ASCII.
///
/// ```
/// assert_eq!(String::from_iter("−１ｄ６＋火".chars().map(sheetbake_spelling::to_half_width)), "-1d6+火");
/// ```
pub fn to_half_width(character: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - OFFSET).unwrap_or(character),
        '−' => '-',
        '\u{200b}' | '\u{feff}' => ' ',
        _ => character,
    }
}

/// The candidate that `typed` was most likely meant to be, if any is close. Each comes with a name
/// for it. Case, width, script, spaces, hyphens and underscores do not count.
///
/// ```
/// use sheetbake_spelling::nearest;
///
/// let columns = [("max_hp", 1), ("max_mp", 2)];
/// assert_eq!(nearest("Ｍxa MP", columns), Some(2));
/// assert_eq!(nearest("max_hp (base)", columns), Some(1));
/// assert_eq!(nearest("speed", columns), None);
/// ```
pub fn nearest<'a, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    all_nearest(typed, candidates).into_iter().next()
}

/// Like [`nearest`], but with every candidate that is as close, in the order of their names.
///
/// ```
/// let names = ["張飛", "張角", "關羽"].map(|name| (name, name));
/// assert_eq!(sheetbake_spelling::all_nearest("張菲", names), ["張角", "張飛"]);
/// ```
pub fn all_nearest<'a, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Vec<T> {
    let typed = folded(typed);
    let length = typed.chars().count();
    let mut close = Vec::from_iter(candidates.into_iter().filter_map(|(name, candidate)| {
        let known = folded(name);
        let distance = edit_distance(&typed, &known);
        let longer = length.max(known.chars().count());
        let is_part = !known.is_empty() && typed.starts_with(&known);
        let is_close = distance < longer && distance <= (longer / 3).max(1);
        (is_close || is_part).then_some((distance, name, candidate))
    }));
    let least = close.iter().map(|&(distance, ..)| distance).min();
    close.retain(|&(distance, ..)| Some(distance) == least);
    close.sort_by_key(|&(_, name, _)| name);
    close.into_iter().map(|(.., candidate)| candidate).collect()
}

fn folded(name: &str) -> String {
    let letters = name.chars().take(COMPARED_CHARACTERS).map(to_half_width).map(to_one_script);
    let letters = letters.filter(|it| !it.is_whitespace() && !matches!(it, '-' | '_'));
    letters.flat_map(char::to_lowercase).collect()
}
