//! `$ref` to another file of the schemas folder.

use std::fs;

use serde_json::{Value, json};
use sheetbake::Generator;

use crate::project::Project;

const FOLDERS: &str = "--schemas schemas --content content";

fn with_column(column: &Value) -> Value {
    json!({ "x-key": "id", "properties": { "id": { "type": "string" }, "home": column } })
}

fn common(definitions: &Value) -> Value {
    json!({ "$schema": "https://json-schema.org/draft/2020-12/schema", "$defs": definitions })
}

/// Two tables that share `Place`, which takes its `Side` from a third file.
fn sharing() -> Project {
    let project = Project::new();
    let side = json!({ "oneOf": [{ "const": "shu", "title": "蜀" }, { "const": "wei" }] });
    project.schema("parts/陣營", &common(&json!({ "Side": side })));
    let place = json!({ "properties": {
        "side": { "$ref": "parts/陣營.schema.json#/$defs/Side" },
        "li": { "$ref": "#/$defs/Distance" },
    }});
    let distance = json!({ "type": "integer", "minimum": 0 });
    project.schema("common", &common(&json!({ "Place": place, "Distance": distance })));
    for (table, path) in [("heroes", "common"), ("towns", "./parts/../common")] {
        let column = json!({ "$ref": format!("{path}.schema.json#/$defs/Place") });
        project.schema(table, &with_column(&column));
        let book = format!("content/{table}.xlsx");
        project.workbook(&book, &[(table, "id,home.side,home.li\na,蜀,3")]);
    }
    project
}

#[test]
fn a_shared_definition_is_one_rust_type_and_its_file_is_no_table() {
    let project = sharing();
    assert!(!project.build("").succeeded().stdout.contains("common"));
    assert!(project.read("generated/towns.json").contains(r#""home":{"side":"shu","li":3}"#));
    let rust = project.read("generated/tables.rs");
    assert_eq!(["pub struct Place ", "pub enum Side "].map(|it| rust.matches(it).count()), [1, 1]);
    let in_build_script =
        Generator::new().generate_from(project.path("schemas"), project.path("generated"));
    assert_eq!(in_build_script.unwrap(), rust);

    project.workbook("content/towns.xlsx", &[("towns", "id,home.side,home.li\na,蜀,-3")]);
    assert_eq!(project.faults(), ["out-of-range content/towns.xlsx C2"]);
}

#[test]
fn every_command_follows_the_references() {
    let project = sharing();
    project.commit();
    for command in ["setup-git", "sync", "set towns a home.side=wei"] {
        project.run(&format!("{command} {FOLDERS}")).succeeded();
    }
    let read = project.run("read content/towns.xlsx --schema schemas/towns.schema.json");
    assert!(read.succeeded().stdout.contains(r#""side":"wei""#));
    let changes = project.run(&format!("diff {FOLDERS} --format json")).succeeded().stdout;
    assert!(changes.contains(r#""old":"shu","new":"wei""#), "{changes}");
    assert!(project.git("diff").stdout.contains("+towns a home.side: wei"));
}

#[test]
fn nothing_outside_the_schemas_folder_is_read() {
    let project = sharing();
    fs::copy(project.path("schemas/common.schema.json"), project.path("far.schema.json")).unwrap();
    let absolute = project.path("far").display().to_string();
    for path in ["../far", "parts/../../far", "%2E%2E/far", "..\\far", &absolute, "file:far"] {
        let column = json!({ "$ref": format!("{path}.schema.json#/$defs/Distance") });
        project.schema("towns", &with_column(&column));
        assert_eq!(project.faults(), ["bad-schema schemas/towns.schema.json"], "{path}");
        assert!(project.build("").stderr.contains("may not leave the schemas folder"), "{path}");
    }
}

#[test]
fn a_reference_that_leads_nowhere_suggests_what_was_meant() {
    let project = sharing();
    for (reference, expected) in [
        ("comon.schema.json#/$defs/Place", "did you mean `common.schema.json`?"),
        ("common.schema.json#/$defs/Plase", "did you mean `Place`?"),
        ("common.schema.json", "only a definition can be shared"),
    ] {
        project.schema("towns", &with_column(&json!({ "$ref": reference })));
        assert_eq!(project.faults(), ["bad-schema schemas/towns.schema.json"]);
        assert!(project.build("").stderr.contains(expected), "{reference}");
    }
}

#[test]
fn a_fault_in_a_shared_file_is_told_once_and_at_that_file() {
    let project = sharing();
    for place in [
        json!({ "type": "colour" }),
        json!({ "properties": { "li": { "type": "integer", "maximun": 5 } } }),
        json!({ "type": "string", "x-ref": "absent" }),
        json!({ "$ref": "#/$defs/Absent" }),
        json!({ "type": "array", "items": { "$ref": "#/$defs/Place" } }),
    ] {
        project.schema("common", &common(&json!({ "Place": place })));
        assert_eq!(project.faults(), ["bad-schema schemas/common.schema.json"], "{place}");
    }
    project.write("schemas/common.schema.json", "{");
    assert_eq!(project.faults(), ["bad-schema schemas/common.schema.json"]);
    let read = project.run("read content/towns.xlsx --schema schemas/towns.schema.json");
    assert!(read.stderr.contains("--> schemas/common.schema.json"), "{}", read.stderr);
}

#[test]
fn a_fault_beside_a_reference_is_the_tables_own() {
    let project = sharing();
    for (keyword, value) in [("x-ref", "absent"), ("maximun", "5")] {
        let column = json!({ "$ref": "common.schema.json#/$defs/Distance", keyword: value });
        project.schema("towns", &with_column(&column));
        assert_eq!(project.faults(), ["bad-schema schemas/towns.schema.json"]);
    }
}
