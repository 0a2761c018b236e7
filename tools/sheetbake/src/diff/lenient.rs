//! Schemas that let through what a build would refuse, since an old revision cannot be mended.

use serde_json::{Map, Value, json};
use sheetbake_model::{Kind, Record, Schema, SchemaError, Type};

/// The same types, with every column optional.
pub(super) fn all_optional(schema: &Schema) -> Result<Schema, Vec<SchemaError>> {
    let mut json = schema.json.clone();
    drop_required(&mut json);
    Schema::parse(&schema.name, &json.to_string())
}

fn drop_required(json: &mut Value) {
    match json {
        Value::Object(keywords) => {
            keywords.retain(|keyword, value| keyword != "required" || !value.is_array());
            let inner = keywords.iter_mut().filter(|(keyword, _)| *keyword != "default");
            inner.for_each(|(_, value)| drop_required(value));
        }
        Value::Array(items) => items.iter_mut().for_each(drop_required),
        _ => {}
    }
}

/// The same headers, over columns that take any text.
pub(super) fn all_text(schema: &Schema) -> Result<Schema, Vec<SchemaError>> {
    let mut json = text_record(&schema.row);
    json["x-header-rows"] = schema.header_rows.into();
    if let Some(key) = &schema.key {
        json["x-key"] = key.as_str().into();
    }
    Schema::parse(&schema.name, &json.to_string())
}

fn text_record(record: &Record) -> Value {
    let mut properties = Map::new();
    for field in &record.fields {
        let mut json = field.group().map_or_else(|| text_type(&field.holds), text_record);
        json["x-aliases"] = field.aliases.clone().into();
        if let Some(title) = &field.title {
            json["title"] = title.as_str().into();
        }
        properties.insert(field.name.clone(), json);
    }
    json!({ "type": "object", "properties": properties })
}

fn text_type(holds: &Type) -> Value {
    match &holds.kind {
        Kind::List(item) if holds.notation.is_none() => {
            json!({ "type": "array", "items": text_type(item) })
        }
        // A date cell is not text.
        Kind::Date => json!({ "type": "string", "format": "date" }),
        Kind::Time => json!({ "type": "string", "format": "time" }),
        Kind::DateTime => json!({ "type": "string", "format": "date-time" }),
        _ => json!({ "type": "string" }),
    }
}
