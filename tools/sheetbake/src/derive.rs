//! One row schema per table, from the struct that lists a game's tables.

use percent_encoding::percent_decode_str;
use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Map, Value};
use sheetbake_model::{Schema, SchemaError};
use sheetbake_types::message;

const DEFINITIONS: &str = "#/$defs/";

pub(crate) fn schemas<Content: JsonSchema>(
    module: &str,
    header_rows: u32,
) -> Result<Vec<Schema>, Vec<SchemaError>> {
    let generator = SchemaSettings::draft2020_12().into_generator();
    let content = generator.into_root_schema_for::<Content>().to_value();
    let mut definitions = content["$defs"].as_object().cloned().unwrap_or_default();
    for (name, definition) in &mut definitions {
        if let Some(keywords) = definition.as_object_mut() {
            keywords.entry("x-rust-type").or_insert_with(|| format!("{module}::{name}").into());
        }
    }
    let (mut schemas, mut errors) = (Vec::new(), Vec::new());
    for (name, table) in content["properties"].as_object().into_iter().flatten() {
        let row =
            row_schema(table, &definitions, &content["$schema"], header_rows).ok_or_else(|| {
                let message = message!(
                    "this field must be a `Table` of a struct",
                    "這個欄位必須是某個結構的 `Table`"
                );
                vec![SchemaError::new(name, "", message)]
            });
        match row.and_then(|row| Schema::new(name, row)) {
            Ok(schema) => schemas.push(schema),
            Err(faults) => errors.extend(faults),
        }
    }
    if errors.is_empty() { Ok(schemas) } else { Err(errors) }
}

fn row_schema(
    table: &Value,
    definitions: &Map<String, Value>,
    draft: &Value,
    header_rows: u32,
) -> Option<Value> {
    let row = definitions.get(&referred_name(&table["items"]["$ref"])?)?;
    let mut schema = Map::from_iter([("$schema".to_owned(), draft.clone())]);
    schema.extend(table.get("x-key").map(|key| ("x-key".to_owned(), key.clone())));
    schema.insert("x-header-rows".into(), header_rows.into());
    schema.extend(row.as_object()?.clone());
    // One struct may serve several tables, so the field that holds a table can annotate it too.
    let annotations = table.as_object()?.iter().filter(|(name, _)| name.starts_with("x-"));
    let own = annotations.filter(|(name, _)| *name != "x-key");
    schema.extend(own.map(|(name, value)| (name.clone(), value.clone())));
    let mut used = Map::new();
    gather_definitions(row, definitions, &mut used);
    if !used.is_empty() {
        schema.insert("$defs".into(), used.into());
    }
    Some(schema.into())
}

/// A reference is a URI, so a name such as 武器 is percent-encoded there.
fn referred_name(reference: &Value) -> Option<String> {
    let encoded = reference.as_str()?.strip_prefix(DEFINITIONS)?;
    Some(percent_decode_str(encoded).decode_utf8_lossy().into_owned())
}

fn gather_definitions(node: &Value, all: &Map<String, Value>, used: &mut Map<String, Value>) {
    if let Some((name, definition)) =
        referred_name(&node["$ref"]).and_then(|it| all.get_key_value(&it))
        && used.insert(name.clone(), definition.clone()).is_none()
    {
        gather_definitions(definition, all, used);
    }
    let members = node.as_object().into_iter().flat_map(Map::values);
    for child in members.chain(node.as_array().into_iter().flatten()) {
        gather_definitions(child, all, used);
    }
}
