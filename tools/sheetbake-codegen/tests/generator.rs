//! What the generator declares and refuses. The tests of the `sheetbake` command compile and run
//! what it writes.

use std::fs;

use serde_json::{Value, json};
use sheetbake_codegen::Generator;
use sheetbake_model::{Schema, Snapshot};

fn generate(tables: &[(&str, Value)], rows: &str) -> Result<String, String> {
    let schema = |(name, json): &(&str, Value)| Schema::new(name, json.clone()).unwrap();
    let schemas: Vec<_> = tables.iter().map(schema).collect();
    let snapshot = Snapshot::parse(rows).unwrap();
    let tables = schemas.iter().map(|schema| (schema, &snapshot));
    Generator::new().generate(tables).map_err(|faults| faults[0].to_string())
}

fn row(properties: Value) -> Value {
    json!({ "properties": properties })
}

#[test]
fn names_that_collide_are_named() {
    let text = json!({ "type": "string" });
    let sized = |choice| json!({ "properties": { "c": { "$ref": "#/$defs/Size" } }, "$defs": { "Size": { "enum": [choice] } } });
    for (tables, words) in [
        (vec![("t", row(json!({ "max hp": text, "maxHp": text })))], "\"max hp\" and \"maxHp\""),
        (vec![("t", row(json!({ "c": { "enum": ["a_b", "a-b"] } })))], "both would be `AB`"),
        (vec![("a-b", sized("s")), ("a_b", sized("s"))], "both would be `A_B`"),
        (vec![("a", sized("small")), ("b", sized("large"))], "both would be `Size`"),
    ] {
        let error = generate(&tables, "[]").unwrap_err();
        assert!(error.contains("collide") && error.contains(words), "{error}");
    }
    let shared = generate(&[("a", sized("small")), ("b", sized("small"))], "[]").unwrap();
    assert_eq!(shared.matches("pub enum Size").count(), 1);
}

#[test]
fn an_existing_type_is_filled_and_must_be_a_plain_path() {
    let table = |path| {
        [("t", json!({ "x-rust-type": path, "properties": { "hp": { "type": "integer" } } }))]
    };
    let rust = generate(&table("game::Unit"), r#"[{"hp":3}]"#).unwrap();
    assert!(rust.contains("game::Unit { hp: Some(3) }") && !rust.contains("struct"), "{rust}");
    assert!(generate(&table("Unit; fn main() {}"), "[]").unwrap_err().contains("is not a path"));
}

#[test]
fn a_snapshot_that_does_not_fit_names_its_row() {
    let table = [("t", row(json!({ "hp": { "type": "integer", "format": "uint8" } })))];
    for rows in [r#"[{},{"hp":256}]"#, r#"[{},{"hp":"1"}]"#, "[{},7]"] {
        assert!(generate(&table, rows).unwrap_err().contains("row 2 of the snapshot"), "{rows}");
    }
}

#[test]
fn keys_that_refer_in_a_circle_are_refused() {
    let keyed_by = |table| json!({ "x-key": "id", "properties": { "id": { "type": "string", "x-ref": table } } });
    let error = generate(&[("a", keyed_by("b")), ("b", keyed_by("a"))], "[]").unwrap_err();
    assert!(error.contains("back to itself"), "{error}");
}

#[test]
fn a_look_up_that_has_a_tables_name_is_refused() {
    let side = json!({ "side": { "type": "string" } });
    let heroes = json!({ "x-index": "side", "properties": side });
    let error = generate(&[("heroes", heroes), ("heroes_by_side", row(side))], "[]").unwrap_err();
    assert!(error.contains("both would be `HEROES_BY_SIDE`"), "{error}");
}

#[test]
fn a_default_that_can_be_no_key_is_not_given_to_serde() {
    let rank = |default| json!({ "type": "string", "x-ref": "t", "default": default });
    let properties = json!({ "id": { "enum": ["low"] }, "a": rank("low"), "b": rank("lost") });
    let schema = Schema::new("t", json!({ "x-key": "id", "properties": properties })).unwrap();
    let rust = Generator::new().serde(true).generate([(&schema, &Snapshot::default())]).unwrap();
    assert!(rust.contains("(rename = \"a\", default") && rust.contains("(rename = \"b\")"));
}

#[test]
fn what_stands_in_a_shared_definition_is_one_type_for_all_tables() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, json: Value| fs::write(folder.path().join(name), json.to_string());
    let costs = json!({ "type": "array", "items": row(json!({ "coin": { "enum": ["gold"] } })) });
    let gear = row(json!({ "id": { "enum": ["a"] }, "costs": { "$ref": "#/$defs/Costs" } }));
    write("common.schema.json", json!({ "$defs": { "Costs": costs, "Gear": gear } })).unwrap();
    let gear = json!({ "x-key": "id", "$ref": "common.schema.json#/$defs/Gear" });
    let shops = row(json!({
        "best": { "type": "string", "x-ref": "weapons" },
        "rent": { "$ref": "common.schema.json#/$defs/Costs" },
    }));
    for (name, schema) in [("armours", &gear), ("shops", &shops), ("weapons", &gear)] {
        write(&format!("{name}.schema.json"), schema.clone()).unwrap();
        write(&format!("{name}.json"), json!([])).unwrap();
    }
    let rust = Generator::new().generate_from(folder.path(), folder.path()).unwrap();
    let declared = |line| str::strip_prefix(line, "pub enum ").or(line.strip_prefix("pub struct "));
    assert_eq!(
        Vec::from_iter(rust.lines().filter_map(declared).map(|it| it.trim_end_matches(" {"))),
        ["GearId", "CostsCoin", "Costs", "ArmoursRow", "ShopsRow", "WeaponsRow"]
    );
}
