//! Endings and slips of words that are spelt.

/// The word without the ending of a plural or a possessive.
pub(super) fn stem(word: &str) -> &str {
    match word.strip_suffix('s') {
        Some(rest) if rest.ends_with("che") || rest.ends_with("she") => &rest[..rest.len() - 1],
        Some(rest) if rest.len() > 2 && !rest.ends_with('s') => rest,
        _ => word,
    }
}

/// What a word in -ing may come from: "taking" and "dropping" as well as "buying".
pub(super) fn roots(word: &str) -> Vec<String> {
    let Some(rest) = word.strip_suffix("ing").filter(|it| it.is_ascii() && it.len() > 1) else {
        return Vec::new();
    };
    let roots = [format!("{rest}e"), rest.to_owned(), rest[..rest.len() - 1].to_owned()];
    // A single letter is a shortcut, and no root.
    roots.into_iter().filter(|root| root.len() > 1).collect()
}

/// How many slips lie between them, if few enough. A short word allows only those that seldom make
/// another word of it.
pub(super) fn slips(typed: &str, word: &str) -> Option<usize> {
    let is_near = typed.len().abs_diff(word.len()) <= 2 && typed.len() > 2;
    if !is_near || !typed.is_ascii() || !word.is_ascii() {
        return None;
    }
    // "Dropped" tells of the past, and "attacks" of someone else.
    let ending = typed.strip_prefix(word);
    if ending.is_some_and(|it| matches!(it, "s" | "d" | "ed" | "r" | "er")) || typed.ends_with("ed")
    {
        return None;
    }
    let has_its_letters = typed.chars().all(|letter| word.contains(letter));
    let is_shuffled = has_its_letters && word.chars().all(|letter| typed.contains(letter));
    if typed[..1] != word[..word.len().min(1)] && !is_shuffled {
        return None;
    }
    let slips = sheetbake_spelling::edit_distance(typed, word);
    let fits = match word.len() {
        0..=3 => slips == 1 && is_shuffled,
        4 => slips == 1 && has_its_letters,
        5..=7 => slips == 1,
        _ => slips <= 2,
    };
    fits.then_some(slips)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_forgiven_but_another_word_or_tense_is_not() {
        for (typed, word) in [("gobiln", "goblin"), ("teh", "the"), ("tlak", "talk")] {
            assert_eq!(slips(typed, word), Some(1), "{typed}");
        }
        for (typed, word) in [("cat", "bat"), ("seal", "sell"), ("saved", "save"), ("bug", "buy")] {
            assert_eq!(slips(typed, word), None, "{typed}");
        }
    }

    #[test]
    fn plurals_lose_their_endings() {
        assert_eq!(["torches", "axes", "bess", "is"].map(stem), ["torch", "axe", "bess", "is"]);
    }
}
