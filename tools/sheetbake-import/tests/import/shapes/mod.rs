//! Nested values, and the other ways in which studios lay a table out.

mod columns;
mod in_a_cell;
mod rows;
mod sources;
mod stated;
mod vertical;

use serde_json::{Value, json};

use crate::{
    grid::Sheet,
    read::{Outcome, read},
    write::Format,
};

fn reward() -> Value {
    json!({ "type": "object", "required": ["item"], "properties": {
        "item": { "type": "string", "title": "道具" },
        "count": { "type": "integer", "title": "數量", "minimum": 1, "default": 1 },
    } })
}

fn unlock() -> Value {
    let variant = |kind: &str, title: &str, pattern: &str, mut fields: Value| {
        let required = Vec::from_iter(fields.as_object().unwrap().keys().cloned());
        fields["kind"] = json!({ "const": kind });
        json!({ "title": title, "x-pattern": pattern, "required": required, "properties": fields })
    };
    json!({ "oneOf": [
        variant("level", "等級", "{kind}:{level}", json!({ "level": { "type": "integer", "maximum": 99 } })),
        variant("quest", "任務", "{kind}:{quest}", json!({ "quest": { "type": "string" } })),
    ] })
}

fn list_of(item: Value) -> Value {
    json!({ "type": "array", "items": item })
}

fn with(mut schema: Value, keyword: &str, value: impl Into<Value>) -> Value {
    schema[keyword] = value.into();
    schema
}

/// A table with a key `id`, a text `name`, and a column `v` of this type.
fn keyed(v: Value) -> Value {
    let text = json!({ "type": "string" });
    json!({ "x-key": "id", "properties": { "id": text, "name": text, "v": v } })
}

fn outcome(sheet: Sheet, schema: &Value) -> Outcome {
    read(&Format::Xlsx.write(&[sheet]), schema)
}

/// The column `v` of each row.
#[track_caller]
fn values(sheet: Sheet, v: Value) -> Value {
    let rows = outcome(sheet, &keyed(v)).clean_rows();
    rows.as_array().unwrap().iter().map(|row| row["v"].clone()).collect()
}

fn faults(sheet: Sheet, v: Value) -> Vec<String> {
    outcome(sheet, &keyed(v)).faults()
}

/// The first fault's message and help.
fn told(sheet: Sheet, v: Value) -> String {
    let fault = outcome(sheet, &keyed(v)).diagnostics.remove(0);
    format!("{} | {}", fault.message.en(), fault.help.as_ref().map_or("", |help| help.en()))
}
