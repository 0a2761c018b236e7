//! The values that the project file's settings take.

use clap::ValueEnum;
use sheetbake_import::TextEncoding;
use sheetbake_spelling::nearest;
use sheetbake_types::{Language, Message, message};
use toml::de::DeValue;

use crate::{Code, cli::build::Emit, report::parse_language};

pub(super) struct Refused {
    pub why: Message,
    /// The offset of the item at fault, in a list that may take several lines.
    pub at: Option<usize>,
}

impl From<Message> for Refused {
    fn from(why: Message) -> Self {
        Self { why, at: None }
    }
}

pub(super) fn path(key: &str, value: &DeValue) -> Result<String, Message> {
    // `"data\tables"` is valid TOML, and holds a tab.
    let is_garbled = |it: char| it.is_control() || it == char::REPLACEMENT_CHARACTER;
    let path = value.as_str().filter(|it| !it.is_empty() && !it.contains(is_garbled));
    // A project is shared between systems, so Windows's separator counts everywhere.
    path.map(|it| it.replace('\\', "/")).ok_or_else(|| {
        message!(
            "`{key}` must be a folder's path in quotes, such as \"data/{key}\"",
            "`{key}` 必須是加上引號的資料夾路徑，例如 \"data/{key}\""
        )
    })
}

pub(super) fn name(key: &str, value: &DeValue) -> Result<String, Message> {
    let name = value.as_str().filter(|it| !it.is_empty()).map(str::to_owned);
    name.ok_or_else(|| message!("`{key}` must be a name in quotes", "`{key}` 必須是加上引號的名稱"))
}

pub(super) fn switch(key: &str, value: &DeValue) -> Result<bool, Message> {
    value.as_bool().ok_or_else(|| {
        message!(
            "`{key}` must be true or false, without quotes",
            "`{key}` 必須是 true 或 false，不加引號"
        )
    })
}

pub(super) fn encoding(value: &DeValue) -> Result<TextEncoding, Message> {
    value.as_str().and_then(|name| name.parse().ok()).ok_or_else(|| {
        message!(
            "`encoding` must be a known encoding, such as \"utf-8\", \"big5\", \"gb18030\" or \"shift-jis\"",
            "`encoding` 必須是已知的編碼，例如 \"utf-8\"、\"big5\"、\"gb18030\" 或 \"shift-jis\""
        )
    })
}

pub(super) fn language(key: &str, value: &DeValue) -> Result<Language, Message> {
    value.as_str().and_then(|tag| parse_language(tag).ok()).ok_or_else(|| {
        message!(
            "`{key}` must be \"en\", \"zh-Hant\" or \"zh-Hans\"",
            "`{key}` 必須是 \"en\"、\"zh-Hant\" 或 \"zh-Hans\""
        )
    })
}

pub(super) fn outputs(value: &DeValue) -> Result<Vec<Emit>, Refused> {
    list("emit", value, r#"["json", "rust", "md"]"#, |name| {
        Emit::from_str(name, true).map_err(|_| {
            message!(
                "`emit` has \"{name}\", but the outputs are json, rust, md and html",
                "`emit` 裡有「{name}」，但可用的輸出只有 json、rust、md 和 html"
            )
        })
    })
}

pub(super) fn warnings(value: &DeValue) -> Result<Vec<Code>, Refused> {
    list("allow", value, r#"["unknown-column"]"#, warning)
}

/// Any code will do, since many are a warning in one place and an error in another.
pub(in crate::cli) fn warning(name: &str) -> Result<Code, Message> {
    Code::ALL.iter().copied().find(|code| code.name() == name).ok_or_else(|| {
        let meant = nearest(name, Code::ALL.iter().map(|it| (it.name(), it.name())));
        let meant = meant.unwrap_or(Code::UnknownColumn.name());
        message!(
            "\"{name}\" is no code; write the one in a warning's brackets, such as {meant}",
            "「{name}」不是診斷代碼；請寫警告的方括號裡的代碼，例如 {meant}"
        )
    })
}

/// A list of names. One text with commas does too, as that is how the flag is written.
fn list<T>(
    key: &str,
    value: &DeValue,
    example: &str,
    item: impl Fn(&str) -> Result<T, Message>,
) -> Result<Vec<T>, Refused> {
    let malformed = || {
        message!("`{key}` must be a list such as {example}", "`{key}` 必須是清單，例如 {example}")
    };
    match value {
        DeValue::String(names) => names.split(',').map(|name| Ok(item(name.trim())?)).collect(),
        DeValue::Array(items) => Result::from_iter(items.iter().map(|it| {
            let read = it.get_ref().as_str().ok_or_else(malformed).and_then(&item);
            read.map_err(|why| Refused { why, at: Some(it.span().start) })
        })),
        _ => Err(malformed().into()),
    }
}
