use sheetbake_types::{Language, Map, Message, Text};

use crate::Lang;

record! {
    /// Text that players read, with a column for each language.
    #[cfg_attr(feature = "schemars", schemars(extend("x-languages" = "others")))]
    pub struct Localized {
        /// # 中文
        /// In Traditional Chinese.
        /// zh: 繁體中文。
        pub zh: Text,
        /// # 英文
        /// In English.
        /// zh: 英文。
        pub en: Text,
        // By tag: the other languages whose cell is filled, or converted.
        #[serde(flatten)]
        pub others: Map<Text, Text>,
    }
}

impl Localized {
    /// The text in one language, or else in the first of its fallbacks that has it.
    pub fn get(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::Zh => self.zh.as_str(),
            Lang::En => self.en.as_str(),
            Lang::Added(_) => lang.chain().find_map(|tag| self.cell(tag)).unwrap_or_default(),
        }
    }

    /// The text that the language with this tag has of its own.
    pub fn cell(&self, tag: &str) -> Option<&'static str> {
        self.cells().find(|cell| cell.0 == tag).map(|cell| cell.1)
    }

    /// Each language that has the text: its tag, and the text.
    pub fn cells(self) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
        let others = self.others.into_iter().map(|(tag, text)| (tag.as_str(), text.as_str()));
        Lang::ALL.map(|lang| (lang.tag(), self.get(lang))).into_iter().chain(others)
    }

    /// The text in every language that has it.
    pub fn texts(self) -> impl Iterator<Item = &'static str> + Clone {
        self.cells().map(|(_, text)| text)
    }
}

/// For a tool that names a row to a designer.
impl From<Localized> for Message {
    fn from(text: Localized) -> Self {
        let simplified = text.get(Language::SimplifiedChinese.into());
        Self::new(text.en.as_str(), text.zh.as_str()).with_simplified(simplified)
    }
}
