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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    english: String,
    chinese: String,
}

impl Message {
    /// A message from its English and its Traditional Chinese wording.
    pub fn new(english: impl Into<String>, chinese: impl Into<String>) -> Self {
        Self { english: english.into(), chinese: chinese.into() }
    }

    /// The wording in one language.
    pub fn text(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::TraditionalChinese => &self.chinese,
        }
    }

    /// The English wording.
    pub fn en(&self) -> &str {
        &self.english
    }

    /// The Traditional Chinese wording.
    pub fn zh(&self) -> &str {
        &self.chinese
    }
}

/// Formats a [`Message`] from two format strings: English, then Traditional Chinese.
///
/// ```
/// let limit = 21;
/// let message = sheetbake_types::message!("at most {limit}", "最多 {limit}");
/// assert_eq!(message.zh(), "最多 21");
/// ```
#[macro_export]
macro_rules! message {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::Message::new(::std::format!($english), ::std::format!($chinese))
    };
}
