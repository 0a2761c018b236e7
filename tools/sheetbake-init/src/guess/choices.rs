//! Columns of a few words that come again and again.

use sheetbake_model::workbook::loosely;

use super::is_prose;
use crate::{
    draft::{Choices, Shape},
    sheets::Value,
    words::{ends_with, is_word},
};

const MOST_CHOICES: usize = 12;
/// With fewer uses of each word, the next row is likely to bring a new one.
const USES_OF_EACH: usize = 4;
const KINDS: &str = "type kind class category element faction rarity quality side \
    類型 类型 種類 种类 類別 类别 屬性 陣營 阵营 勢力 稀有度 品質 品质";

/// `is_named` says that the header states a type which is defined elsewhere.
pub(super) fn of(values: &[Value], name: &str, is_named: bool) -> Option<Shape> {
    let mut words = Vec::<&str>::new();
    for value in values {
        if !words.contains(&value.text) {
            let is_respelt = words.iter().any(|it| loosely(it) == loosely(value.text));
            let is_choice = is_word(value.text) && value.text.contains(char::is_alphabetic);
            if is_respelt || !is_choice || words.len() == MOST_CHOICES {
                return None;
            }
            words.push(value.text);
        }
    }
    let uses = if is_named || ends_with(name, KINDS) { 2 } else { USES_OF_EACH };
    let all = words.iter().map(|it| (it.to_string(), None)).collect();
    (words.len() > 1 && values.len() >= uses * words.len() && !is_prose(name))
        .then_some(Shape::Choice(Choices { name: None, all }))
}
