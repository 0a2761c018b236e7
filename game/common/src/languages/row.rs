use sheetbake_types::{Id, List, Map, Text, row};

record! {
    /// # 語言
    /// A language in which the games can be played. After adding one, run `sync` for its columns.
    /// zh: 遊戲可以使用的一種語言。新增之後請執行 `sync`，加上它的欄位。
    #[cfg_attr(feature = "schemars", schemars(extend("x-fixed-keys" = true)))]
    pub struct LanguageRow {
        /// # 代號
        /// Its tag, such as ja or pt-BR. Its columns end in this, as name.ja does.
        /// zh: 語言代碼，例如 ja 或 pt-BR。它的欄位以此結尾，例如 name.ja。
        #[column(regex(pattern = "^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$"))]
        pub id: Id<LanguageRow>,
        /// # 名稱
        /// What it calls itself, such as 日本語.
        /// zh: 以該語言寫成的名稱，例如「日本語」。
        pub name: Text,
        /// # 備用語言
        /// The language that is shown where its own cell is blank. Leave it blank for English.
        /// zh: 它的儲存格空白時，改為顯示哪一種語言。留空表示英文。
        pub fallback: Option<Id<LanguageRow>>,
        /// # 地區
        /// Other system locales that start in this language, such as zh-CN.
        /// zh: 還有哪些系統地區預設使用這種語言，例如 zh-CN。
        #[serde(default)]
        pub locales: List<Text>,
        /// # 單位位數
        /// Digits from one of its number_units to the next: 3 for K and M, 4 for 萬 and 億. Leave it blank to follow the fallback.
        /// zh: number_units 的單位每隔幾位數一個：K、M 是 3，萬、億是 4。留空表示與備用語言相同。
        #[column(range(min = 1, max = 9))]
        pub unit_digits: Option<u32>,
        /// # 轉成簡體
        /// Whether its blank cells are the fallback's text, converted to Simplified Chinese.
        /// zh: 空白的儲存格是否取備用語言的文字，轉換成簡體中文。
        #[serde(default)]
        pub simplified: bool,
        /// # 用詞
        /// Words that are written this way instead of being converted, as in 滑鼠:鼠标; 螢幕:屏幕.
        /// zh: 不逐字轉換、一律改用這種寫法的詞，例如「滑鼠:鼠标; 螢幕:屏幕」。
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-pattern" = "{key}:{value}")))]
        pub words: Map<Text, Text>,
    }
}
row!(LanguageRow in "languages", key id: Text);

/// Every text has these two, in the order of [`Lang::ALL`](crate::Lang::ALL).
pub(super) static REQUIRED: [LanguageRow; 2] = [
    LanguageRow {
        locales: List::new(&[Text::new("yue")]), ..LanguageRow::of("zh", "繁體中文", 4)
    },
    LanguageRow::of("en", "English", 3),
];

/// For a tool that speaks Simplified Chinese and has no table at hand.
pub(super) static SIMPLIFIED: [LanguageRow; 1] = [LanguageRow {
    fallback: Some(Id::new(Text::new("zh"))),
    ..LanguageRow::of("zh-Hans", "简体中文", 4)
}];

impl LanguageRow {
    const fn of(tag: &'static str, name: &'static str, unit_digits: u32) -> Self {
        Self {
            id: Id::new(Text::new(tag)),
            name: Text::new(name),
            fallback: None,
            locales: List::new(&[]),
            unit_digits: Some(unit_digits),
            simplified: false,
            words: Map::new(&[]),
        }
    }

    pub fn tag(&self) -> &'static str {
        self.id.key().as_str()
    }

    /// Its own, and then its locales.
    pub(super) fn tags(&self) -> impl Iterator<Item = &'static str> {
        [self.tag()].into_iter().chain(self.locales.into_iter().map(|it| it.as_str()))
    }
}
