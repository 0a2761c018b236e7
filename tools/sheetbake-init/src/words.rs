//! What names and short texts are made of.

use sheetbake_model::workbook::loosely;

/// A longer text is a sentence, and no name, key or choice.
pub(crate) const LONGEST_NAME: usize = 48;

/// Letters, digits and underscores of any script, such as `fire_bolt` or `火球`.
pub(crate) fn is_word(text: &str) -> bool {
    let is_plain = |it: char| it.is_alphanumeric() || matches!(it, '_' | '-');
    text.contains(char::is_alphanumeric) && text.chars().all(is_plain) && is_short(text)
}

/// A Chinese character says about as much as four letters do.
pub(crate) fn is_short(text: &str) -> bool {
    text.chars().map(|it| if it.is_ascii() { 1 } else { 4 }).sum::<usize>() <= LONGEST_NAME
}

/// What a programmer would head a column with: `maxHp`, `$id` or `stats.hp`.
pub(crate) fn is_identifier(text: &str) -> bool {
    text.is_ascii() && text.contains(char::is_alphabetic) && !text.contains(' ')
}

/// Whether it is one of the words, which are in lower case and stand between spaces.
pub(crate) fn is_among(text: &str, words: &str) -> bool {
    let text = loosely(text);
    words.split(' ').any(|word| word == text)
}

/// Whether its last word is one of these: `ItemId`, `item_ids2` and `道具編號`, but not `valid`.
pub(crate) fn ends_with(name: &str, words: &str) -> bool {
    without_ending(name, words).is_some()
}

/// What stands before that last word.
pub(crate) fn without_ending<'a>(name: &'a str, words: &str) -> Option<&'a str> {
    let name = without_number(name);
    words.split(' ').find_map(|word| {
        let (before, end) = name.split_at_checked(name.len().checked_sub(word.len())?)?;
        let is_apart = !before.ends_with(|it: char| it.is_ascii_alphabetic())
            || !end.starts_with(|it: char| it.is_ascii_lowercase());
        (is_apart && end.eq_ignore_ascii_case(word)).then_some(before)
    })
}

/// `Sheet3 (2)` as `Sheet`.
pub(crate) fn without_number(name: &str) -> &str {
    name.trim_end_matches(|it: char| it.is_ascii_digit() || " _-()".contains(it))
}

/// Text as the name of a property or a file. One that is already such a name stays as it is.
pub(crate) fn as_name(text: &str) -> String {
    if text.chars().all(|it| it.is_alphanumeric() || it == '_') {
        return text.to_owned();
    }
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let name = Vec::from_iter(words).join("_");
    if text.contains(' ') { name.to_lowercase() } else { name }
}

/// Hands out names that neither a header nor Rust would take for one another.
#[derive(Default)]
pub(crate) struct Names(std::collections::HashSet<String>);

impl Names {
    pub fn claim(&mut self, wanted: &str) -> String {
        let (mut name, mut number) = (wanted.to_owned(), 1);
        while !self.0.insert(loosely(&name)) {
            number += 1;
            name = format!("{wanted}_{number}");
        }
        name
    }
}
