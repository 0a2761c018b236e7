//! Checks every text that players read, in whichever table: it is translated, and the font can draw it.

use std::sync::Arc;

use game_common::{LanguageRow, column_of};
use serde::Serialize;
use serde_json::Value;
use sheetbake_types::{Finding, Message, Row, message};
use ttf_parser::Face;

use crate::texts;

/// A font file that is known to parse.
#[derive(Clone)]
pub struct Font(Arc<[u8]>);

impl Font {
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        Face::parse(&bytes, 0).is_ok().then_some(Self(bytes.into()))
    }

    pub fn face(&self) -> Option<Face<'_>> {
        Face::parse(&self.0, 0).ok()
    }
}

pub fn check(content: &impl Serialize, font: &Font) -> Vec<Finding> {
    check_json(serde_json::to_value(content).unwrap_or_default(), font)
}

/// Not generic, so that it is compiled once, and optimised, in this crate.
fn check_json(content: Value, font: &Font) -> Vec<Finding> {
    let Ok(face) = Face::parse(&font.0, 0) else { return Vec::new() };
    let mut findings = Vec::new();
    for text in texts::all_in(&content) {
        for (tag, cell) in text.cells.iter().filter_map(|(tag, it)| Some((tag, it.as_str()?))) {
            let fault = match tag.as_str() {
                _ if let Some(fault) = missing_glyphs(cell, &face) => Some(fault),
                "zh" => text.cells["en"].as_str().and_then(|en| not_in_chinese(cell, en)),
                "en" => not_in_english(cell),
                _ => None,
            };
            let Some(mut finding) = fault.map(|it| text.finding(tag, it)) else { continue };
            finding.help = tag.starts_with("zh-").then(|| message!(
                "if this text was converted, fill in this cell; or keep the Traditional character everywhere, with a pair such as 謖:謖 under words in common/languages",
                "如果這段文字是自動轉換的，請填寫這一格；也可以在 common/languages 的 words 加上像 `謖:謖` 這樣的一組，一律保留繁體字"
            ));
            findings.push(finding);
        }
    }
    // A language's name is on its button.
    for (position, row) in content[LanguageRow::TABLE].as_array().into_iter().flatten().enumerate()
    {
        let fault = row["name"].as_str().and_then(|name| missing_glyphs(name, &face));
        findings.extend(
            fault.map(|it| column_of!(LanguageRow, name).finding::<LanguageRow>(position, it)),
        );
    }
    findings
}

fn missing_glyphs(text: &str, face: &Face) -> Option<Message> {
    let lacks = |&character: &char| character != '\n' && face.glyph_index(character).is_none();
    let mut missing = Vec::from_iter(text.chars().filter(lacks));
    missing.dedup();
    let named =
        missing.iter().map(|&it| format!("{} (U+{:04X})", it.escape_debug(), u32::from(it)));
    let named = Vec::from_iter(named).join(" ");
    (!missing.is_empty()).then(|| {
        message!(
            "the game's font cannot draw {named}. Use another character",
            "遊戲的字型沒有這些字：{named}。請改用別的字",
        )
    })
}

fn is_chinese(character: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&character)
}

/// The English is copied into the Chinese cell. Figures, placeholders and key names may be the same.
fn not_in_chinese(zh: &str, en: &str) -> Option<Message> {
    let outside_braces = zh.split(['{', '}']).step_by(2).flat_map(str::chars);
    let has_words = outside_braces.filter(char::is_ascii_lowercase).nth(2).is_some();
    (zh == en && has_words && !zh.contains(is_chinese)).then(|| {
        message!(
            "this is the English text: it needs translating into Chinese",
            "這一格還是英文，請翻譯成中文"
        )
    })
}

fn not_in_english(en: &str) -> Option<Message> {
    let chinese = en.chars().filter(|&it| is_chinese(it)).count();
    (chinese > en.chars().filter(char::is_ascii_alphabetic).count()).then(|| {
        message!(
            "this is Chinese: it needs translating into English",
            "這一格還是中文，請翻譯成英文"
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_is_rightly_the_same_in_both_languages_is_let_through() {
        for same in ["${amount}", "{target} {value}", "A", "Esc"] {
            assert_eq!(not_in_chinese(same, same).or(not_in_english(same)), None);
        }
        assert_eq!(not_in_english("Styled Yunchang (雲長)"), None);
        assert!(not_in_chinese("Guan Yu", "Guan Yu").and(not_in_english("關羽")).is_some());
    }
}
