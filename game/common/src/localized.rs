use serde::{Deserialize, Serialize};
use sheetbake_types::Text;
use strum::IntoStaticStr;

/// A language in which the games can be played.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Lang {
    /// Traditional Chinese.
    #[default]
    Zh,
    /// English.
    En,
}

impl Lang {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::Zh, Self::En];
}

record! {
    /// Text that players read, with a column for each language.
    pub struct Localized {
        /// # 中文
        /// In Traditional Chinese.
        /// zh: 繁體中文。
        pub zh: Text,
        /// # 英文
        /// In English.
        /// zh: 英文。
        pub en: Text,
    }
}

impl Localized {
    /// The text in one language.
    pub fn get(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::Zh => self.zh.as_str(),
            Lang::En => self.en.as_str(),
        }
    }
}
