//! The languages in which a catalogue can be read, and text that differs between them.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Serialize;
use sheetbake_spelling::Simplifier;
use sheetbake_types::{Language, Message};

const ENGLISH: &str = "en";
/// Either script.
const CHINESE: &str = "zh";
const TRADITIONAL: &str = "zh-Hant";
const SIMPLIFIED: &str = "zh-Hans";

/// What the name of a language's column may end in, besides those below. `id` and `no` would more
/// often be a key.
const CODES: &str =
    "ar cs da de el en es fi fr he hi hu it ja ko ms nl pl pt ro ru sv th tr uk vi zh";
const SPELLINGS: [(&str, &str); 5] = [
    (SIMPLIFIED, "zh-hans zh-cn zhcn cn chs sc 简体 简体中文 簡體"),
    (TRADITIONAL, "zh-hant zh-tw zh-hk zhtw tw cht tc 繁體 繁體中文 繁体"),
    (CHINESE, "chinese 中文"),
    (ENGLISH, "english 英文"),
    ("ja", "jp japanese 日文"),
];

/// A language of the content.
#[derive(Clone, Debug, Serialize)]
pub struct Tongue {
    pub(super) tag: String,
    /// With none, the browser names it.
    name: Option<String>,
    /// The tags under which its text is looked for, in order.
    chain: Vec<String>,
}

impl Tongue {
    /// `chain` has its own tag, and then those that it falls back on.
    pub fn new<'a>(name: &str, chain: impl IntoIterator<Item = &'a str>) -> Self {
        Self { name: Some(name.to_owned()), ..Self::unnamed(chain) }
    }

    fn unnamed<'a>(chain: impl IntoIterator<Item = &'a str>) -> Self {
        let mut chain = Vec::from_iter(chain.into_iter().map(str::to_owned));
        if chain.iter().any(|it| it == CHINESE) {
            chain.push(TRADITIONAL.into());
        }
        chain.push(ENGLISH.into());
        Self { tag: chain[0].clone(), name: None, chain }
    }

    /// Those of the page's own words, and then any others among these tags.
    pub(super) fn own_and<'a>(tags: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        let mut all = vec![
            Self::new("English", [ENGLISH]),
            Self::new("繁體中文", [TRADITIONAL, CHINESE, SIMPLIFIED]),
            Self::new("简体中文", [SIMPLIFIED, CHINESE]),
        ];
        for tag in tags {
            if all.iter().all(|it| it.chain.iter().all(|known| known != tag)) {
                all.push(Self::unnamed([tag]));
            }
        }
        all
    }

    /// What is said around the content.
    pub(super) fn say(&self, message: &Message) -> String {
        let own = self.chain.iter().find_map(|tag| Language::of_tag(tag));
        message.text(own.unwrap_or_default()).to_owned()
    }

    /// Its own entry, or else a fallback's, or else any.
    pub(super) fn pick<'a, T>(&self, entries: &'a BTreeMap<String, T>) -> Option<&'a T> {
        self.chain.iter().find_map(|tag| entries.get(tag)).or_else(|| entries.values().next())
    }
}

/// The tag of the language that a part of a column's name stands for.
pub(super) fn tag_of(word: &str, known: &[Tongue]) -> Option<String> {
    if known.iter().any(|it| it.tag == word) {
        return Some(word.to_owned());
    }
    let word = word.to_lowercase().replace('_', "-");
    if let Some((tag, _)) = SPELLINGS.iter().find(|(_, all)| all.split(' ').any(|it| it == word)) {
        return Some((*tag).to_owned());
    }
    let is_code = |word: &str| CODES.split(' ').any(|it| it == word);
    match word.split_once('-') {
        None => is_code(&word).then_some(word),
        Some((ENGLISH, "us")) => Some(ENGLISH.to_owned()),
        Some((code, region)) => {
            let is_region = region.len() == 2 && region.bytes().all(|it| it.is_ascii_alphabetic());
            (is_code(code) && is_region).then(|| format!("{code}-{}", region.to_uppercase()))
        }
    }
}

/// Text by the tag of its language.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(super) struct Words(pub BTreeMap<String, String>);

impl Words {
    pub fn in_each(languages: &[Tongue], text: impl Fn(&Tongue) -> String) -> Self {
        let mut texts = BTreeMap::from_iter(languages.iter().map(|it| (it.tag.clone(), text(it))));
        // One entry serves every language, which keeps a large table's page small.
        if texts.values().min() == texts.values().max() {
            texts = texts.into_iter().take(1).collect();
        }
        Self(texts)
    }

    pub fn of_message(message: &Message) -> Self {
        Self::of(message.en(), message.zh())
    }

    /// A thing of the schema. English shows its name, unless its title is in Latin letters too.
    pub fn label(name: &str, title: Option<&str>) -> Self {
        let english = title.filter(|it| it.chars().all(|it| it < '\u{2e80}')).unwrap_or(name);
        Self::of(english, title.unwrap_or(name))
    }

    fn of(english: &str, chinese: &str) -> Self {
        let mut texts = BTreeMap::from([(ENGLISH.to_owned(), english.to_owned())]);
        if chinese != english {
            static SIMPLIFIER: LazyLock<Simplifier> = LazyLock::new(|| Simplifier::new([]));
            let simplified = Some(SIMPLIFIER.convert(chinese)).filter(|it| it != chinese);
            texts.extend(simplified.map(|it| (SIMPLIFIED.into(), it)));
            texts.insert(TRADITIONAL.into(), chinese.into());
        }
        Self(texts)
    }

    pub fn get(&self, language: &Tongue) -> &str {
        language.pick(&self.0).map_or("", String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_known_by_its_usual_spellings() {
        let tags = ["zh_CN", "TW", "jp", "pt_br", "en_US", "de"].map(|it| tag_of(it, &[]).unwrap());
        assert_eq!(tags, ["zh-Hans", "zh-Hant", "ja", "pt-BR", "en", "de"]);
        assert_eq!(["id", "hp", "en_name"].map(|it| tag_of(it, &[])), [None, None, None]);
    }
}
