//! The edits, one row a line, under the headers that the designer sees in the workbooks.

use serde_json::Value;
use sheetbake::Tables;
use sheetbake_types::{Message, message};

use crate::{
    output::Voice,
    sanguopai::comparison::{CellEdit, Edit, EditKind},
};

pub fn line(edit: &Edit, tables: &Tables, voice: Voice) -> String {
    let (table, file) = (edit.table, format!("{}.schema.json", edit.table));
    let schema = tables.schema_files().find(|(name, _)| *name == file);
    let schema: Value = schema.and_then(|it| serde_json::from_str(&it.1).ok()).unwrap_or_default();
    let header = |key: &str, about: &Value| {
        voice.say(Message::new(key, about["title"].as_str().unwrap_or(key)))
    };
    let cell = |CellEdit { column, before, after }: &CellEdit| {
        let column = header(column, &schema["properties"][column]);
        match [before, after].map(|value| shown(value, voice)) {
            [Some(before), Some(after)] => format!("{column} {before} → {after}"),
            _ => voice.say(message!("{column} changed", "{column}已修改")),
        }
    };
    let what = match &edit.kind {
        EditKind::Added => voice.say(message!("added", "新增")),
        EditKind::Removed => voice.say(message!("removed", "刪除")),
        EditKind::Changed(cells) => {
            Vec::from_iter(cells.iter().map(cell)).join(&voice.say(message!(", ", "、")))
        }
    };
    let name = edit.name.map_or(edit.key.as_str(), |name| name.get(voice.lang()));
    let row = format!("{} {name}", header(table, &schema));
    let row = row.trim_end();
    voice.say(message!("  {row}: {what}", "  {row}：{what}"))
}

/// `None` for a cell with a notation of its own, such as a condition.
fn shown(value: &Value, voice: Voice) -> Option<String> {
    Some(match value {
        Value::Array(items) if !items.is_empty() => {
            items.iter().map(|it| shown(it, voice)).collect::<Option<Vec<_>>>()?.join(" ")
        }
        Value::Null | Value::Array(_) => voice.say(message!("(blank)", "（空白）")),
        Value::Bool(true) => voice.say(message!("yes", "是")),
        Value::Bool(false) => voice.say(message!("no", "否")),
        Value::Number(number) => number.as_f64()?.to_string(),
        Value::String(text) => text.clone(),
        Value::Object(_) => return None,
    })
}
