use serde_json::{Value, json};

use crate::project::{Project, Run};

const READ_ITEMS: &str = "read book.xlsx --schema schemas/items.schema.json";

fn rows(run: Run) -> Value {
    serde_json::from_str(&run.succeeded().stdout).unwrap()
}

fn read(schema: &Value, csv: &str) -> Run {
    let project = Project::new();
    project.table("t", schema, csv);
    project.run("read content/t.csv --schema schemas/t.schema.json")
}

#[test]
fn finds_the_sheet_that_fits_or_takes_the_one_named() {
    let project = Project::heroes();
    project.workbook("book.xlsx", &[("Notes", "read me"), ("Shop", "id,price\nbow,5萬")]);
    assert_eq!(rows(project.run(READ_ITEMS)), json!([{ "id": "bow", "price": 50_000 }]));
    project.workbook("book.xlsx", &[("Old", "id,price\nbow,1"), ("New", "id,price\nbow,2")]);
    assert!(project.run(READ_ITEMS).stderr.contains("error[ambiguous-source]"));
    assert_eq!(rows(project.run(&format!("{READ_ITEMS} --sheet New")))[0]["price"], 2);
}

#[test]
fn prints_no_rows_after_an_error_and_only_rows_after_a_warning() {
    let schema = json!({ "properties": { "hp": { "type": "integer" } } });
    let failed = read(&schema, "hp\n1\nmany\n");
    assert_eq!((failed.status, failed.stdout.as_str()), (Some(1), ""));
    let warned = read(&schema, "hp,colour\n1,red\n## 2,\n");
    assert!(warned.stderr.contains("warning[unknown-column]"));
    assert!(warned.stderr.contains("1 comment row skipped"));
    assert_eq!(rows(warned), json!([{ "hp": 1 }]));
}

#[test]
fn leaves_references_unchecked() {
    let schema = json!({ "properties": { "item": { "type": "string", "x-ref": "elsewhere" } } });
    assert_eq!(rows(read(&schema, "item\nbow\n")), json!([{ "item": "bow" }]));
}

#[test]
fn definitions_may_have_any_name_and_be_extended() {
    let schema = json!({
        "$id": "our units",
        "$ref": "#/$defs/base row",
        "properties": { "side": { "$ref": "#/$defs/陣營" } },
        "$defs": {
            "base row": { "required": ["id"], "properties": { "id": { "type": "integer" } } },
            "陣營": { "enum": ["魏", "蜀"] },
        },
    });
    assert_eq!(rows(read(&schema, "id,side\n7,蜀\n")), json!([{ "id": 7, "side": "蜀" }]));
}

#[test]
fn a_required_choice_that_lacks_null_cannot_be_blank() {
    let schema = json!({ "required": ["side"], "properties": {
        "id": { "type": "integer" },
        "side": { "type": ["string", "null"], "enum": ["wei"] },
    }});
    assert!(read(&schema, "id,side\n1,\n").stderr.contains("error[blank-cell]"));
}
