//! How well what was typed fits a name.

use super::tokens::{Token, is_spelt};

/// The fit of a name typed in full, before its length is added: the longer of two such names wins.
pub(crate) const WHOLE: u32 = 1000;
const WORD: u32 = 20;
const NEAR_WORD: u32 = 14;
const CHARACTER: u32 = 10;
/// A name's last word says what the thing is: "wolf" is a dire wolf before it is a wolf pelt.
const HEAD: u32 = 3;
const SHORTEST_PREFIX: usize = 3;

/// Zero if `typed` has nothing of `name`.
pub(crate) fn likeness(typed: &[Token], name: &[Token]) -> u32 {
    if name.is_empty() {
        return 0;
    }
    if typed.windows(name.len()).any(|run| run.iter().zip(name).all(|(a, b)| same_word(a, b))) {
        return WHOLE + name.len() as u32;
    }
    let fits = Vec::from_iter(name.iter().map(|part| fit(typed, part)));
    let total: u32 = fits.iter().sum();
    let has_head = fits.last().is_some_and(|&fit| fit > 0);
    // One character shared by chance names nothing, unless it is all that was typed.
    let by_chance = total == CHARACTER && typed.len() > 1 && !(has_head && typed.len() == 2);
    match (total, has_head) {
        _ if by_chance => 0,
        _ if name.len() > 1 && !fits.contains(&0) => total + WORD,
        (_, true) => total + HEAD,
        _ => total,
    }
}

/// The highest fit, and all that have it. None have a fit of zero.
pub(crate) fn best<T>(
    among: impl IntoIterator<Item = T>,
    fit: impl Fn(&T) -> u32,
) -> (u32, Vec<T>) {
    let fits = Vec::from_iter(among.into_iter().map(|thing| (fit(&thing), thing)));
    let top = fits.iter().map(|&(fit, _)| fit).max().unwrap_or(0);
    (top, fits.into_iter().filter(|&(fit, _)| fit == top && fit > 0).map(|(_, it)| it).collect())
}

/// How many typed tokens have no part in any of the names.
pub(crate) fn unmatched(typed: &[Token], names: &[Vec<Token>]) -> usize {
    let belongs = |token: &Token| {
        names.iter().flatten().any(|part| fit(std::slice::from_ref(token), part) > 0)
    };
    typed.iter().filter(|token| !belongs(token)).count()
}

fn fit(typed: &[Token], part: &Token) -> u32 {
    let one = |token: &Token| match () {
        () if !part.starts_with(is_spelt) && !part.is_ascii() => {
            CHARACTER * u32::from(token == part)
        }
        () if same_word(token, part) => WORD,
        () if token.len() >= SHORTEST_PREFIX && part.starts_with(token.as_str()) => NEAR_WORD,
        () if token.len() > SHORTEST_PREFIX && part.ends_with(token.as_str()) => WORD,
        () if is_typo(token, part) => NEAR_WORD,
        () => 0,
    };
    typed.iter().map(one).max().unwrap_or(0)
}

fn same_word(typed: &str, word: &str) -> bool {
    typed.strip_prefix(word).is_some_and(|ending| matches!(ending, "" | "s" | "es"))
}

/// Short words are left alone, since one slip turns them into other words.
pub(crate) fn is_typo(typed: &str, word: &str) -> bool {
    if !typed.is_ascii() || !word.is_ascii() || typed.get(..1) != word.get(..1) {
        return false;
    }
    let slips = sheetbake_spelling::edit_distance(typed, word);
    match word.len() {
        0..=3 => false,
        4 => slips == 1 && typed.len() >= 4 && typed.chars().all(|letter| word.contains(letter)),
        5..=7 => slips == 1,
        _ => slips <= 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parser::tokens::split;

    fn score(typed: &str, name: &str) -> u32 {
        likeness(&split(typed), &split(name))
    }

    #[test]
    fn the_longest_whole_name_fits_best() {
        let typed = "greater healing potions";
        assert!(score(typed, "Greater Healing Potion") > score(typed, "Healing Potion"));
        assert!(score("哥布林", "哥布林") > score("哥布林", "哥布林王"));
    }

    #[test]
    fn parts_and_slips_fit_but_chance_does_not() {
        assert!(score("gobiln", "Goblin King") > 0 && score("sword", "Longsword") > 0);
        assert!(score("藥水", "治療藥水") > 0 && score("劍", "長劍") > 0);
        assert_eq!([score("cat", "Bat"), score("村長家", "長劍")], [0, 0]);
    }
}
