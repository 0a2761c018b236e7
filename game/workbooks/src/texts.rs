//! Finds every text that players read or type, in whichever table and at whatever depth.

use game_common::TextRow;
use serde_json::{Map, Value};
use sheetbake_types::{Finding, Message};

pub struct TextAt<'a> {
    pub table: &'a str,
    position: usize,
    /// What its columns start with, such as `name.`.
    start: String,
    /// By the tag of their language.
    pub cells: &'a Map<String, Value>,
}

/// `tables` has the rows of each table under its name.
pub fn all_in(tables: &Value) -> Vec<TextAt<'_>> {
    let mut all = Vec::new();
    for (table, rows) in tables.as_object().into_iter().flatten() {
        for (position, row) in rows.as_array().into_iter().flatten().enumerate() {
            visit(row, "", &mut |start, cells| {
                all.push(TextAt { table, position, start: start.to_owned(), cells });
            });
        }
    }
    all
}

fn visit<'a>(value: &'a Value, start: &str, take: &mut impl FnMut(&str, &'a Map<String, Value>)) {
    let is_nested = |it: &Value| it.is_object() || it.is_array();
    match value {
        Value::Object(cells) if cells.contains_key("zh") && cells.contains_key("en") => {
            // A list of words that English does without is nothing to translate.
            let is_wanted = cells["en"].as_array().is_none_or(|words| !words.is_empty());
            if is_wanted {
                take(start, cells);
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields.iter().filter(|it| is_nested(it.1)) {
                visit(field, &format!("{start}{name}."), take);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| visit(item, start, take)),
        _ => {}
    }
}

impl TextAt<'_> {
    /// An error at its cell in one language.
    pub fn finding(&self, tag: &str, message: Message) -> Finding {
        let column = format!("{}{tag}", self.start).leak();
        let mut finding = Finding::in_cell::<TextRow>(self.position, column, message);
        finding.table = self.table.to_owned().leak();
        finding
    }
}
