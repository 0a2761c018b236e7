//! From one Chinese script to the other, by the dictionaries of OpenCC.

use std::{collections::HashMap, sync::LazyLock};

use hanconv::{RawDictionary, Trie};

/// Characters that the dictionaries leave in a form that the mainland does not use, or turn into
/// one. The first is Taiwan's 幺, but far more often the Simplified 麼 in a text of mixed scripts.
const VARIANTS: [(&str, &str); 9] = [
    ("么", "么"),
    ("抬", "抬"),
    ("顎", "颚"),
    ("牠", "它"),
    ("妳", "你"),
    ("姪", "侄"),
    ("砲", "炮"),
    ("餽", "馈"),
    ("搆", "够"),
];

/// Converts Traditional Chinese, as Taiwan writes it, to Simplified.
///
/// OpenCC's list of Taiwan's own words is not used: it takes the 布林 of 哥布林 for "Boolean".
///
/// ```
/// let simplifier = sheetbake_spelling::Simplifier::new([("滑鼠", "鼠标")]);
/// assert_eq!(simplifier.convert("拿著滑鼠的哥布林"), "拿着鼠标的哥布林");
/// assert_eq!(simplifier.convert("乾坤、乾糧，牠抬什么"), "乾坤、干粮，它抬什么");
/// ```
pub struct Simplifier {
    words: Trie<String>,
}

impl Simplifier {
    /// Each of the `words` is written as given, instead of being converted. The longest wins.
    pub fn new<'a>(words: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let words = VARIANTS.into_iter().chain(words);
        Self { words: words.map(|(from, to)| (from, to.to_owned())).collect() }
    }

    /// The text in Simplified Chinese.
    pub fn convert(&self, text: &str) -> String {
        let (mut converted, mut start) = (String::with_capacity(text.len()), 0);
        for (at, _) in text.char_indices() {
            let found = || self.words.r#match(text[at..].chars());
            if let Some((word, length)) = (at >= start).then(found).flatten() {
                converted.extend([&hanconv::tw2s(&text[start..at]), word].map(String::as_str));
                start = at + text[at..].chars().take(length).map(char::len_utf8).sum::<usize>();
            }
        }
        converted + &hanconv::tw2s(&text[start..])
    }
}

/// The text in Traditional Chinese, as Taiwan writes it.
pub fn traditional(text: &str) -> String {
    hanconv::s2tw(text)
}

/// The first in Unicode's order of all the characters that the dictionaries link with this one.
pub(crate) fn common_form(character: char) -> char {
    static EARLIER_FORMS: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
        let mut earlier = HashMap::new();
        for dictionary in [RawDictionary::TSCharacters, RawDictionary::TWVariants] {
            for pair in dictionary.inv_iter() {
                let (Ok(one), Ok(other)) = (pair.0.parse(), pair.1.parse()) else { continue };
                let (one, other) = (earliest(&earlier, one), earliest(&earlier, other));
                earlier.extend((one != other).then(|| (one.max(other), one.min(other))));
            }
        }
        earlier
    });
    earliest(&EARLIER_FORMS, character)
}

fn earliest(earlier: &HashMap<char, char>, mut character: char) -> char {
    while let Some(&form) = earlier.get(&character) {
        character = form;
    }
    character
}
