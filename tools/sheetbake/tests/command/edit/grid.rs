//! Sheets as lines of cells between `¦`, and the shapes that the tests put in them.
//!
//! `<` is merged with the cell to its left and `^` with the one above. `=A1→5` is a formula and its
//! result.

use std::collections::BTreeMap;

use rust_xlsxwriter::{Format, Formula};
use serde_json::{Value, json};
use sheetbake_import::{Importer, Notations};
use sheetbake_model::{Schema, workbook::CellAddress};
use sheetbake_xlsx::Workbook;

use super::edit;
use crate::project::Project;

pub const BOOK: &str = "content/t.xlsx";

/// A table `t` in a sheet `t`.
pub fn table(schema: &Value, lines: &str) -> Project {
    let project = Project::new();
    project.schema("t", schema);
    write(&project, BOOK, &[("t", lines)]);
    project
}

pub fn write(project: &Project, file: &str, sheets: &[(&str, &str)]) {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, lines) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        let cells = lines.lines().zip(0..).flat_map(|(line, row)| {
            line.trim().split('¦').zip(0..).map(move |(text, column)| ((row, column), text))
        });
        let cells = BTreeMap::<(u32, u16), _>::from_iter(cells);
        for (&(row, column), &text) in cells.iter().filter(|it| !matches!(*it.1, "" | "<" | "^")) {
            let right = (column..).find(|it| cells.get(&(row, it + 1)) != Some(&"<")).unwrap();
            let bottom = (row..).find(|it| cells.get(&(it + 1, column)) != Some(&"^")).unwrap();
            if (bottom, right) != (row, column) {
                sheet.merge_range(row, column, bottom, right, "", &Format::new()).unwrap();
            }
            match (text.split_once('→'), text.parse::<f64>()) {
                (Some((formula, result)), _) => {
                    sheet.write(row, column, Formula::new(formula).set_result(result))
                }
                (_, Ok(number)) => sheet.write(row, column, number),
                _ => sheet.write(row, column, text),
            }
            .unwrap();
        }
    }
    project.write(file, workbook.save_to_buffer().unwrap());
}

#[track_caller]
pub fn assert_sheet(project: &Project, file: &str, sheet: &str, lines: &str) {
    let workbook = Workbook::open(&project.path(file)).unwrap();
    let (cells, sheet) = (workbook.cells(sheet).unwrap(), workbook.sheet(sheet).unwrap());
    let text = |at: CellAddress| match (sheet.merged_area(at), cells.get(&at)) {
        (Some(area), _) if area.first.row < at.row => "^".to_owned(),
        (Some(area), _) if area.first != at => "<".to_owned(),
        (_, Some(cell)) if let Some(formula) = &cell.formula => {
            format!("={formula}→{}", cell.value)
        }
        (_, cell) => cell.map(|it| it.value.to_string()).unwrap_or_default(),
    };
    let line = |row| Vec::from_iter((0..30).map(|it| text(CellAddress::new(row, it)))).join("¦");
    let found = (0..30).map(|row| line(row).trim_end_matches('¦').to_owned());
    let wanted = Vec::from_iter(lines.lines().map(str::trim)).join("\n");
    assert_eq!(Vec::from_iter(found).join("\n").trim_end(), wanted);
}

/// The rows of `t`, which must have no fault.
#[track_caller]
pub fn rows(project: &Project) -> Vec<Value> {
    let schemas = [Schema::parse("t", &project.read("schemas/t.schema.json")).unwrap()];
    let import = Importer::new(&Notations::default()).folder(&project.path("content"), &schemas);
    let import = import.unwrap();
    assert_eq!(import.diagnostics, []);
    import.tables[0].snapshot().rows().collect()
}

#[track_caller]
pub fn set(project: &Project, arguments: &str) -> String {
    edit(project, &format!("set t {arguments}")).succeeded().stdout
}

#[track_caller]
pub fn assert_refused(project: &Project, arguments: &str, cause: &str) {
    let before = std::fs::read(project.path(BOOK)).ok();
    let run = edit(project, &format!("set t {arguments}"));
    assert!(run.status == Some(1) && run.stderr.contains(cause), "{}{}", run.stdout, run.stderr);
    assert!(std::fs::read(project.path(BOOK)).ok() == before);
}

/// With these keywords too.
pub fn with(mut schema: Value, more: Value) -> Value {
    schema.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    schema
}

/// A row with the key `id`, and one more field `v`.
pub fn keyed(holds: Value) -> Value {
    json!({ "x-key": "id", "properties": { "id": { "type": "string" }, "v": holds } })
}

pub fn list(item: Value) -> Value {
    json!({ "type": "array", "items": item })
}

pub fn in_rows(item: Value) -> Value {
    with(list(item), json!({ "x-layout": "rows" }))
}

pub fn reward() -> Value {
    json!({ "type": "object", "required": ["item"], "properties": {
        "item": { "type": "integer", "title": "道具" },
        "count": { "type": "integer", "title": "數量", "minimum": 1, "default": 1 },
    }})
}

pub fn patterned_reward() -> Value {
    with(reward(), json!({ "x-pattern": "{item}[,{count}]" }))
}

pub fn stats() -> Value {
    json!({ "type": "object", "additionalProperties": { "type": "integer" }, "propertyNames": {
        "oneOf": [{ "const": "atk", "title": "攻擊" }, { "const": "def", "title": "防禦" }],
    }})
}

/// Its variants give `at` different types, and `hidden` the same.
pub fn unlock() -> Value {
    let (number, text) = (json!({ "type": "integer" }), json!({ "type": "string" }));
    let hidden = json!({ "type": "boolean" });
    json!({ "oneOf": [
        { "title": "免費", "properties": { "kind": { "const": "free" } } },
        { "title": "等級", "required": ["level"], "properties": {
            "kind": { "const": "level" }, "level": number, "at": number, "hidden": hidden,
        }},
        { "title": "任務", "required": ["quest"], "properties": {
            "kind": { "const": "quest" }, "quest": text, "hidden": hidden, "at": text,
        }},
    ]})
}
