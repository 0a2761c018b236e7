//! The nested shapes and layouts that the model takes, and those that it refuses.

use serde_json::{Value, json};
use sheetbake_model::{Schema, Source, Step};

fn column(column: Value) -> Result<Schema, String> {
    table(json!({ "x-key": "id", "properties": { "id": { "type": "string" }, "c": column } }))
}

fn table(schema: Value) -> Result<Schema, String> {
    Schema::new("t", schema).map_err(|errors| errors[0].to_string())
}

fn patterned(pattern: &str) -> Value {
    let (text, whole) = (json!({ "type": "string" }), json!({ "type": "integer" }));
    json!({ "x-pattern": pattern, "properties": {
        "name": text, "title": text, "a": whole, "b": whole, "c": whole,
        "x": { "type": "number" }, "day": { "type": "string", "format": "date" },
    } })
}

#[test]
fn a_pattern_that_could_be_read_in_two_ways_is_refused() {
    for pattern in [
        "{a}{b}",
        "{name} {title}",
        "{day}-{a}",
        "{x}.{a}",
        "{a}[,{b}][,{c}]",
        "{a}0{b}",
        "{name}[x{a}]",
    ] {
        let refusal = column(patterned(pattern)).unwrap_err();
        assert!(refusal.contains("could be read in two ways"), "{pattern}: {refusal}");
    }
    for pattern in ["{a} {b}", "{a}[,{b}[,{c}]]", "{a}[,{b}][:{c}]", "{name}x{a}", r"\[{a}-{b}\]"] {
        assert_eq!(column(patterned(pattern)).err(), None, "{pattern}");
    }
}

#[test]
fn a_pattern_must_be_well_formed_and_name_the_fields() {
    for (pattern, words) in [
        ("{a", "must look like"),
        ("[{a}", "must look like"),
        ("{d}", "the parts are"),
        ("{a},{a}", "twice"),
    ] {
        assert!(column(patterned(pattern)).unwrap_err().contains(words), "{pattern}");
    }
    let mut lacking = patterned("{a}");
    lacking["required"] = json!(["b"]);
    assert!(column(lacking).unwrap_err().contains("lacks {b}"));
}

#[test]
fn a_separator_cannot_stand_in_an_item() {
    let list =
        |mark: &str| json!({ "type": "array", "x-separator": mark, "items": patterned("{a},{b}") });
    assert!(column(list("，")).unwrap_err().contains("two ways") && column(list("|")).is_ok());
}

#[test]
fn variants_must_differ_in_a_constant_and_in_their_patterns() {
    let variant = |kind: &str, pattern: &str| json!({ "x-pattern": pattern, "properties": { "kind": { "const": kind }, "n": { "type": "integer" } } });
    let union = |first, second| column(json!({ "oneOf": [first, second] }));
    assert!(union(variant("a", "{kind}:{n}"), variant("b", "{kind}:{n}")).is_ok());
    assert!(
        union(variant("a", "+{n}"), variant("b", "＋ {n}")).unwrap_err().contains("both a and b")
    );
    assert!(
        union(variant("a", "+{n}"), variant("a", "-{n}")).unwrap_err().contains("another `const`")
    );
}

#[test]
fn cells_under_a_merged_header_take_the_fields_in_order() {
    let whole = json!({ "type": "integer" });
    let item =
        json!({ "properties": { "a": whole, "at": { "properties": { "x": whole, "y": whole } } } });
    let schema = column(json!({ "type": "array", "items": item })).unwrap();
    let header = |place| Step::header("c", &schema.row.fields[1].holds.place(place).unwrap());
    assert_eq!([0, 1, 2, 3].map(header), ["c.1.a", "c.1.at.x", "c.1.at.y", "c.2.a"]);
}

#[test]
fn a_layout_that_cannot_be_read_is_refused() {
    let rows = json!({ "type": "array", "x-layout": "rows", "items": { "type": "integer" } });
    let id = json!({ "id": { "type": "string" } });
    for (schema, words) in [
        (json!({ "properties": { "c": rows } }), "needs an `x-key`"),
        (json!({ "properties": { "c": { "additionalProperties": rows } } }), "`x-layout`"),
        (json!({ "x-key": ["id", "level"], "properties": id }), "`level`, which is not under"),
        (json!({ "x-index": ["side"], "properties": id }), "`side`, which is not under"),
        (json!({ "x-header": { "names": 4, "data": 4 }, "properties": id }), "`x-header`"),
        (json!({ "x-vertical": { "names": "A" }, "properties": id }), "`x-vertical`"),
        (json!({ "properties": { "c": { "type": "string", "x-file": "icon.png" } } }), "`x-file`"),
    ] {
        let refusal = table(schema).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_hash_in_a_name_does_not_start_the_sheet() {
    let source = Source::parse("data/#items.xlsx##2");
    assert_eq!((source.file.as_str(), source.sheet.as_deref()), ("data/#items.xlsx", Some("#2")));
}
