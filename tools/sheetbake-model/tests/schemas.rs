//! What the model makes of hand-written schemas, and what it refuses.

use serde_json::{Map, Value, json};
use sheetbake_model::{Blank, Column, Schema, Snapshot, TypeName, check_references};

/// As the manual gives it.
const MAX_DEPTH: usize = 32;

fn with_column(column: Value) -> Value {
    json!({ "type": "object", "properties": { "c": column } })
}

/// Every refusal, one to a line.
fn refusals(schema: &Value) -> String {
    let errors = Schema::parse("t", &schema.to_string()).err().unwrap_or_default();
    errors.iter().map(|error| format!("{error}\n")).collect()
}

#[track_caller]
fn assert_refused(schema: &Value, words: &str) {
    let refusals = refusals(schema);
    assert!(refusals.contains(words), "{schema} gave {refusals:?}");
}

#[test]
fn a_keyword_that_cannot_be_honoured_is_refused_by_name() {
    let text = json!({ "type": "string" });
    for (column, words) in [
        (json!({ "type": "string", "contentEncoding": "base64" }), "`contentEncoding`"),
        (json!({ "type": "string", "format": "colour" }), "`format: colour`"),
        (json!({ "type": "string", "x-rfe": "t" }), "did you mean `x-ref`?"),
        (json!({ "type": "string", "x-key": true }), "top of the schema"),
        (json!({ "type": "string", "nullable": true }), "add \"null\" to `type`"),
        (json!({ "type": "string", "x-aliases": "a" }), "`x-aliases` is \"a\""),
        (json!({ "type": "number", "x-ref": "t" }), "`x-ref`"),
        (json!({ "type": ["string", "integer"] }), "`type: "),
        (json!({ "anyOf": [text, { "type": "integer" }] }), "`anyOf`"),
        (json!({ "type": "array", "prefixItems": [text] }), "`prefixItems`"),
        (json!({ "type": "object", "patternProperties": { "a": text } }), "`patternProperties`"),
        (json!({ "type": "string", "not": { "x-ref": "t" } }), "`x-ref` is not supported inside"),
        (json!({ "$ref": "other.json#/$defs/陣營" }), "`$ref` \"other.json#/$defs/陣營\""),
        (json!({ "enum": ["a", "a"] }), "two choices"),
        (json!({ "type": "int" }), "use one of string, integer"),
        (json!({ "type": "string", "required": true }), "its object's `required`"),
        (json!({ "type": "array", "items": text, "maxLength": 3 }), "`maxLength` would check"),
        (json!({}), "`type` is missing"),
    ] {
        let schema = with_column(column);
        assert_refused(&schema, words);
        assert_refused(&schema, "t.c: ");
    }
}

#[test]
fn the_row_must_be_an_object_that_has_what_it_names() {
    let row = with_column(json!({ "type": "number" }));
    assert_refused(&json!({ "type": "array", "items": row }), "describes one row");
    for (keyword, value, words) in [
        ("required", json!(["d"]), "`required` names `d`"),
        ("x-key", json!("d"), "`x-key` names `d`"),
        ("x-key", json!("c"), "a key must be"),
        ("x-header-rows", json!(0), "`x-header-rows` is 0"),
        ("then", json!({ "properties": { "d": {} } }), "cannot add the column `d`"),
    ] {
        let mut row = row.clone();
        row[keyword] = value;
        assert_refused(&row, words);
    }
}

#[test]
fn two_columns_cannot_have_one_header() {
    let text = json!({ "type": "string" });
    let schema = json!({ "properties": { "a.c": text, "a": with_column(text.clone()) } });
    assert_refused(&schema, "both be headed `a.c`");
}

#[test]
fn each_faulty_column_is_reported() {
    assert_eq!(refusals(&json!({ "properties": { "a": {}, "b": true } })).lines().count(), 2);
}

#[test]
fn a_default_must_be_of_its_column() {
    for column in [
        json!({ "type": "integer", "default": "1" }),
        json!({ "type": "integer", "format": "uint8", "default": 256 }),
        json!({ "type": "number", "format": "float", "default": 1e300 }),
        json!({ "type": "integer", "minimum": 1, "default": 0 }),
        json!({ "enum": ["a"], "default": "b" }),
        json!({ "type": "array", "items": { "type": "string" }, "default": [1] }),
        json!({ "properties": { "x": { "type": "string" } }, "required": ["x"], "default": {} }),
    ] {
        assert_refused(&with_column(column), "`default` is");
    }
}

#[test]
fn nesting_stops_at_its_limit() {
    let nested = |levels| (0..levels).fold(json!({ "type": "string" }), |it, _| with_column(it));
    assert_eq!(refusals(&nested(MAX_DEPTH)), "");
    let circle = json!({ "$ref": "#/$defs/a", "$defs": { "a": { "$ref": "#/$defs/a" } } });
    for schema in [nested(MAX_DEPTH + 1), nested(100), with_column(json!({ "$ref": "#" })), circle]
    {
        assert_refused(&schema, "limit of 32 levels");
    }
}

#[test]
fn references_cannot_multiply_into_a_huge_table() {
    let level = |number: u32| {
        let next = json!({ "$ref": format!("#/$defs/{}", number + 1) });
        (number.to_string(), json!({ "properties": { "a": next, "b": next } }))
    };
    let mut definitions: Map<String, Value> = (0..30).map(level).collect();
    definitions.insert("30".into(), json!({ "type": "string" }));
    assert_refused(&json!({ "$ref": "#/$defs/0", "$defs": definitions }), "limit of 16384 columns");
}

#[test]
fn columns_beside_a_reference_extend_it() {
    let base = json!({ "required": ["id"], "properties": { "id": { "type": "string" } } });
    let mut json = json!({
        "$ref": "#/$defs/Base", "$defs": { "Base": base },
        "required": ["hp"], "properties": { "hp": { "type": "integer" } },
    });
    let schema = Schema::new("t", json.clone()).unwrap();
    assert_eq!(schema.columns().iter().map(Column::name).collect::<Vec<_>>(), ["id", "hp"]);
    assert!(schema.columns().iter().all(Column::is_required));
    assert_eq!(schema.row.name, TypeName::Anonymous);
    json["properties"]["id"] = json!({ "type": "integer" });
    assert_refused(&json, "`id` is under `properties` both");
}

#[test]
fn a_blank_follows_required_default_and_null() {
    let json = json!({
        "required": ["needed", "nullable", "filled"],
        "properties": {
            "needed": { "type": "string" },
            "nullable": { "type": ["null", "string"] },
            "filled": { "$ref": "#/$defs/Size" },
            "optional": { "type": "array", "items": { "$ref": "#/$defs/Size" } },
        },
        "$defs": { "Size": { "type": "integer", "default": 1 } },
    });
    let fields = Schema::new("t", json).unwrap().row.fields;
    assert_eq!(
        fields.into_iter().map(|field| field.blank).collect::<Vec<_>>(),
        [Blank::Refused, Blank::Default(Value::Null), Blank::Default(json!(1)), Blank::LeftOut]
    );
}

#[test]
fn a_reference_needs_a_table_with_a_key_of_its_type() {
    let keyed = json!({ "x-key": "id", "properties": { "id": { "type": "integer" } } });
    for (target, words) in [("gone", "no schema"), ("t", "no `x-key`"), ("keyed", "another `type`")]
    {
        let referring = with_column(json!({ "type": "string", "x-ref": target }));
        let schemas = [Schema::new("t", referring), Schema::new("keyed", keyed.clone())];
        let errors = check_references(&schemas.map(Result::unwrap));
        assert!(errors[0].to_string().contains(words), "{errors:?}");
    }
}

#[test]
fn a_snapshot_has_one_row_to_a_line() {
    for text in ["[]\n", "[\n{\"b\":\"x\\ny,\",\"a\":0.1},\n{\"b\":\"蜀\"}\n]\n"] {
        let rows: Vec<Value> = serde_json::from_str(text).unwrap();
        let snapshot = Snapshot::parse(&format!("{:#}", json!(rows))).unwrap();
        assert_eq!(snapshot.json(), text);
        assert_eq!(snapshot.rows().collect::<Vec<_>>(), rows);
    }
}
