//! JSON in a cell. Each plain value in it is read as a cell of its own would be.

use std::fmt;

use serde::{Deserialize, Deserializer, de};
use serde_json::{Value, value::RawValue};
use sheetbake_spelling::to_half_width;
use sheetbake_types::message;

use super::misfit;
use crate::{
    Code,
    cell::Cell,
    diagnostic::Fault,
    value::{DecimalMark, ValueReader, trim},
};

const QUOTES: [char; 5] = ['"', '“', '”', '\'', '‘'];

/// An object's entries as they are typed. A map would hide a key that is there twice.
struct Entries<'t>(Vec<(String, &'t RawValue)>);

impl<'t> Deserialize<'t> for Entries<'t> {
    fn deserialize<D: Deserializer<'t>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'t> de::Visitor<'t> for Entries<'t> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'t>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(entry) = entries.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

pub(super) fn entries(text: &str) -> Option<Vec<(String, &RawValue)>> {
    let text = Some(trim(text)).filter(|text| text.starts_with('{'))?;
    serde_json::from_str(text).ok().map(|Entries(all)| all)
}

pub(super) fn items(text: &str) -> Option<Vec<&RawValue>> {
    serde_json::from_str(Some(trim(text)).filter(|text| text.starts_with('['))?).ok()
}

/// `None` for `null` and for blank text.
pub(super) fn read(reader: &ValueReader, json: &RawValue) -> Result<Option<Value>, Fault> {
    let raw = json.get();
    let text = match raw.as_bytes().first() {
        Some(b'n') => return Ok(None),
        Some(b'"') => serde_json::from_str::<String>(raw).map_err(|_| misfit(raw))?.into(),
        Some(b'[') if let ValueReader::List(list) = reader => {
            return list.read_json(&items(raw).unwrap_or_default()).map(Some);
        }
        Some(b'{') if reader.is_compound() => raw.into(),
        Some(b'[' | b'{') => return Err(misfit(raw)),
        _ => raw.into(),
    };
    let cell = Cell::Text(text);
    let read = (!reader.is_blank(&cell)).then(|| reader.read(&cell, DecimalMark::Point));
    read.transpose().map_err(|fault| reader.with_suggestion(fault))
}

/// Whether a text is an attempt at an object in JSON. A pattern would take it for a part's text.
pub(super) fn is_meant(text: &str, pattern_has_braces: bool) -> bool {
    let marks = text.chars().map(to_half_width).filter(|it| !it.is_whitespace());
    let mut marks = marks.skip_while(|it| *it == '[').peekable();
    if marks.next() != Some('{') {
        return false;
    }
    let is_quoted = marks.peek().is_some_and(|it| QUOTES.contains(it));
    // `{name}` and `{0:N2} gold` are placeholders in a sentence.
    let has_bare_key = marks.find(|it| !it.is_alphanumeric() && *it != '_') == Some(':')
        && matches!(marks.last(), Some('}' | ']'));
    is_quoted || (has_bare_key && !pattern_has_braces)
}

/// Why a text that no pattern reads is no JSON of the right shape either.
pub(super) fn unreadable(text: &str) -> Fault {
    let is_meant = trim(text).starts_with(['[', '{', '［', '｛'])
        && (text.contains(QUOTES) || text.contains(':'));
    match serde_json::from_str::<de::IgnoredAny>(trim(text)) {
        Err(error) if is_meant => {
            let line = trim(text).lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
            let read = &line[..line.ceil_char_boundary(error.column())];
            let start = read.char_indices().rev().nth(19).map_or(0, |(at, _)| at);
            let near = &read[start..];
            let message = message!(
                "the JSON goes wrong at the end of `{near}`; names and texts go in \"straight double quotes\", and commas and colons are half-width",
                "JSON 在 `{near}` 的結尾處有誤；名稱與文字要放在半形的雙引號 \" 裡，逗號與冒號也必須是半形"
            );
            Fault::new(Code::BadForm, message)
        }
        _ => misfit(text),
    }
}
