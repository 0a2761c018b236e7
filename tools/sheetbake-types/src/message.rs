use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::OnceLock,
};

/// A language in which designers are spoken to.
///
/// ```
/// use sheetbake_types::{Language, message};
///
/// let blank = message!("blank", "空白");
/// assert_eq!(blank.text(Language::default()), "blank");
/// assert_eq!(blank.text(Language::TraditionalChinese), "空白");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Traditional Chinese.
    TraditionalChinese,
    /// Simplified Chinese. A message's own words are converted from the Traditional, and what is
    /// filled into them stays as typed. That takes the feature `simplified`.
    SimplifiedChinese,
}

impl Language {
    /// The language of a tag or a locale, such as `zh-Hans` or `zh_TW`.
    ///
    /// ```
    /// use sheetbake_types::Language;
    ///
    /// assert_eq!(Language::of_tag("zh_CN.UTF-8"), Some(Language::SimplifiedChinese));
    /// assert_eq!(Language::of_tag("zh-Hant-CN").unwrap().tag(), "zh-Hant");
    /// assert_eq!(Language::of_tag("ja"), None);
    /// ```
    pub fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split(['-', '_', '.']);
        match (parts.next()?, parts.next()) {
            ("en", _) => Some(Self::English),
            ("zh", Some("hans" | "cn" | "sg" | "my")) => Some(Self::SimplifiedChinese),
            ("zh", _) => Some(Self::TraditionalChinese),
            _ => None,
        }
    }

    /// Its tag: `en`, `zh-Hant` or `zh-Hans`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::TraditionalChinese => "zh-Hant",
            Self::SimplifiedChinese => "zh-Hans",
        }
    }
}

/// One sentence for a designer, in every [`Language`]. Write it with [`message!`](crate::message).
///
/// ```
/// use sheetbake_types::{Language, Message};
///
/// let message = Message::new("too high", "太高");
/// assert_eq!((message.en(), message.zh()), ("too high", "太高"));
/// assert_eq!(message.text(Language::English), message.en());
/// ```
#[derive(Clone)]
pub struct Message {
    english: String,
    chinese: Box<Chinese>,
}

#[derive(Clone)]
#[cfg_attr(not(feature = "simplified"), allow(dead_code))]
struct Chinese {
    traditional: String,
    /// The format string that it was made from, which tells its own words from the user's.
    template: &'static str,
    /// The messages that were filled in, by their placeholders.
    nested: Vec<(&'static str, Message)>,
    simplified: OnceLock<String>,
}

impl Message {
    /// A message from its English and its Traditional Chinese wording. Nothing says which of these
    /// words are the user's, so none is converted to Simplified Chinese.
    pub fn new(english: impl Into<String>, chinese: impl Into<String>) -> Self {
        Self::made_by_macro(english.into(), chinese.into(), "", Vec::new())
    }

    /// A message that has none of the user's words, so that all of it is converted.
    ///
    /// ```
    /// let verdict = sheetbake_types::Message::fixed("too high", "太高");
    /// assert_eq!((verdict.en(), verdict.zh()), ("too high", "太高"));
    /// ```
    pub fn fixed(english: &'static str, chinese: &'static str) -> Self {
        Self::made_by_macro(english.into(), chinese.into(), chinese, Vec::new())
    }

    /// The items one after another, with each language's own comma.
    ///
    /// ```
    /// use sheetbake_types::{Message, message};
    ///
    /// let both = Message::series([message!("red", "紅"), message!("black", "黑")]);
    /// assert_eq!((both.en(), both.zh()), ("red, black", "紅、黑"));
    /// ```
    pub fn series(items: impl IntoIterator<Item = Self>) -> Self {
        let join =
            |all: Self, next: Self| crate::message!("{all}, {next}", "{all}、{next}"; all, next);
        items.into_iter().reduce(join).unwrap_or_else(|| Self::new("", ""))
    }

    #[doc(hidden)]
    pub fn made_by_macro(
        english: String,
        traditional: String,
        template: &'static str,
        nested: Vec<(&'static str, Self)>,
    ) -> Self {
        let chinese = Chinese { traditional, template, nested, simplified: OnceLock::new() };
        Self { english, chinese: Box::new(chinese) }
    }

    /// Gives it a wording of its own in Simplified Chinese.
    ///
    /// ```
    /// use sheetbake_types::{Language, Message};
    ///
    /// let name = Message::new("Zhang Jiao", "張角").with_simplified("张角");
    /// assert_eq!(name.text(Language::SimplifiedChinese), "张角");
    /// ```
    #[must_use]
    pub fn with_simplified(mut self, simplified: impl Into<String>) -> Self {
        self.chinese.simplified = simplified.into().into();
        self
    }

    /// The wording in one language.
    pub fn text(&self, language: Language) -> &str {
        match language {
            Language::English => self.en(),
            Language::TraditionalChinese => self.zh(),
            Language::SimplifiedChinese => {
                self.chinese.simplified.get_or_init(|| self.chinese.simplify())
            }
        }
    }

    /// The English wording.
    pub fn en(&self) -> &str {
        &self.english
    }

    /// The Traditional Chinese wording.
    pub fn zh(&self) -> &str {
        &self.chinese.traditional
    }
}

impl Chinese {
    #[cfg(feature = "simplified")]
    fn simplify(&self) -> String {
        crate::simplified::own_words(&self.traditional, self.template, &self.nested)
    }

    #[cfg(not(feature = "simplified"))]
    fn simplify(&self) -> String {
        self.traditional.clone()
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut message = formatter.debug_struct("Message");
        message.field("english", &self.en()).field("chinese", &self.zh()).finish()
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        (self.en(), self.zh()) == (other.en(), other.zh())
    }
}

impl Eq for Message {}

impl Hash for Message {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.en(), self.zh()).hash(state);
    }
}

/// Formats a [`Message`] from two format strings: English, then Traditional Chinese. The names after
/// a `;` are messages themselves, and each wording gets theirs in its own language.
///
/// ```
/// use sheetbake_types::message;
///
/// let limit = 21;
/// let message = message!("at most {limit}", "最多 {limit}");
/// assert_eq!(message.zh(), "最多 21");
/// assert_eq!(message!("Use {message}", "請填{message}"; message).en(), "Use at most 21");
/// ```
#[macro_export]
macro_rules! message {
    ($english:literal, $chinese:literal $(,)? $(; $($nested:ident),+ $(,)?)?) => {
        $crate::Message::made_by_macro(
            {
                $($(let $nested = $crate::Message::en(&$nested);)+)?
                ::std::format!($english)
            },
            {
                $($(let $nested = $crate::Message::zh(&$nested);)+)?
                ::std::format!($chinese)
            },
            $chinese,
            ::std::vec![$($((::std::stringify!($nested), $nested.to_owned())),+)?],
        )
    };
}
