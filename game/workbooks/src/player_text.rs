//! Checks every text that players read, in whichever table: it is translated, and the font can draw it.

use game_common::TextRow;
use serde::Serialize;
use serde_json::Value;
use sheetbake_types::{Finding, Message, message};
use ttf_parser::Face;

/// A font file that is known to parse.
pub struct Font(Vec<u8>);

impl Font {
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        Face::parse(&bytes, 0).is_ok().then_some(Self(bytes))
    }
}

pub fn check(content: &impl Serialize, font: &Font) -> Vec<Finding> {
    check_json(serde_json::to_value(content).unwrap_or_default(), font)
}

/// Not generic, so that it is compiled once, and optimised, in this crate.
fn check_json(content: Value, font: &Font) -> Vec<Finding> {
    let (Ok(face), Value::Object(tables)) = (Face::parse(&font.0, 0), content) else {
        return Vec::new();
    };
    let mut findings = Vec::new();
    for (table, rows) in &tables {
        for (position, row) in rows.as_array().into_iter().flatten().enumerate() {
            for (column, text) in row.as_object().into_iter().flatten() {
                let Some((zh, en)) = text["zh"].as_str().zip(text["en"].as_str()) else { continue };
                let faults = [
                    ("zh", missing_glyphs(zh, &face).or_else(|| not_in_chinese(zh, en))),
                    ("en", missing_glyphs(en, &face).or_else(|| not_in_english(en))),
                ];
                for (language, message) in faults {
                    let column = || format!("{column}.{language}");
                    findings.extend(message.map(|it| finding(table, position, column(), it)));
                }
            }
        }
    }
    findings
}

fn finding(table: &str, position: usize, column: String, message: Message) -> Finding {
    let mut finding = Finding::in_cell::<TextRow>(position, column.leak(), message);
    finding.table = table.to_owned().leak();
    finding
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
