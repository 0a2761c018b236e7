//! `set` and `sync`. The tests here are on a workbook that LibreOffice saved.

mod grid;
mod properties;
mod set_shapes;
mod sync_shapes;

use std::fs;

use crate::project::{Project, Run, in_repository, repository_file};
use serde_json::{Value, json};
use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_xlsx::{Guidance, Workbook};

const BOOK: &str = "content/items.xlsx";

fn items() -> Value {
    json!({ "x-key": "id", "required": ["side", "price"], "properties": {
        "id": { "type": "string" },
        "side": { "oneOf": [
            { "const": "shu", "title": "蜀" },
            { "const": "wei", "title": "魏" },
            { "const": "wu", "title": "吳" },
        ]},
        "price": { "type": "integer", "minimum": 1, "title": "價格" },
        "sale": { "type": "number" },
    }})
}

fn shop() -> Project {
    let project = Project::new();
    project.schema("items", &items());
    let sample = in_repository("tools/sheetbake-xlsx/tests/samples/libreoffice.xlsx");
    project.write(BOOK, fs::read(sample).unwrap());
    project
}

fn edit(project: &Project, command: &str) -> Run {
    project.run(&format!("{command} --schemas schemas --content content"))
}

fn baked(project: &Project) -> String {
    project.build("").succeeded();
    project.read("generated/items.json")
}

fn dropdown(project: &Project, table: &str, column: u32) -> Vec<String> {
    let workbook = Workbook::open(&project.path(&format!("content/{table}.xlsx"))).unwrap();
    match workbook.guidance(table, Area::below(CellAddress::new(1, column))).unwrap() {
        Guidance::Dropdown(items) => items,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_choice_is_written_as_its_column_writes_them_and_a_row_can_be_added() {
    let project = shop();
    let run = edit(&project, "set items spear side=wu").succeeded();
    assert!(run.stdout.contains("items!B2 (spear, side): 蜀 → 吳"), "{}", run.stdout);
    edit(&project, "set items =axe --add side=魏 價格=1.2萬").succeeded();
    let rows = baked(&project);
    assert!(rows.contains(r#"{"id":"spear","side":"wu","price":30,"sale":15"#), "{rows}");
    assert!(rows.contains(r#"{"id":"=axe","side":"wei","price":12000}"#), "{rows}");
}

#[test]
fn a_refused_edit_names_its_cause_and_changes_nothing() {
    let project = shop();
    let heroes = json!({ "properties": { "item": { "type": "string", "x-ref": "items" } } });
    project.table("heroes", &heroes, "item\nspear\n");
    let before = fs::read(project.path(BOOK)).unwrap();
    let assert_refused = |arguments: &str, cause: &str| {
        let run = edit(&project, &format!("set {arguments}"));
        assert!(run.status == Some(1) && run.stderr.contains(cause), "{arguments}: {}", run.stderr);
        assert!(fs::read(project.path(BOOK)).unwrap() == before);
    };
    assert_refused("items spear side=wu price=0", "content/items.xlsx, items!C2");
    assert_refused("items spear id=pike", "dangling-reference");
    assert_refused("items spear prise=3", "did you mean price");
    assert_refused("items spear price=3 價格=4", "given twice");
    assert_refused("items spear sale=3", "--overwrite-formulas");
    assert_refused("items spaer price=3", "--add");
    assert_refused("items spear --add", "already has");
    assert_refused("items axe --add side=wu", "blank-cell");
    assert_refused("items ##axe --add", "comment");
    assert_refused("heroes 2 item=bow", "not csv");
    assert_refused("goods spear price=3", "heroes, items");
    project.write("content/~$items.xlsx", "");
    assert_refused("items spear side=wu", "items.xlsx is open");
}

#[test]
fn a_formula_gets_its_new_result_which_is_validated_too() {
    let (project, mut schema) = (shop(), items());
    schema["properties"]["sale"]["maximum"] = json!(300);
    project.schema("items", &schema);
    edit(&project, "set items spear price=40").succeeded();
    assert!(baked(&project).contains(r#""price":40,"sale":20"#));
    let run = edit(&project, "set items spear price=700");
    assert!(run.status == Some(1) && run.stderr.contains("items!D2"), "{}", run.stderr);
    edit(&project, "set items spear sale=19.5 --overwrite-formulas").succeeded();
    assert!(baked(&project).contains(r#""price":40,"sale":19.5"#));
}

#[test]
fn a_result_that_cannot_be_worked_out_is_announced_and_never_exported() {
    let (project, mut book) = (shop(), rust_xlsxwriter::Workbook::new());
    let sheet = book.add_worksheet();
    sheet
        .write_row_matrix(0, 0, [["id", "side", "price", "sale"], ["spear", "wu", "30", ""]])
        .unwrap();
    sheet.write(1, 3, rust_xlsxwriter::Formula::new("MYMACRO(C2)").set_result("15")).unwrap();
    project.write(BOOK, book.save_to_buffer().unwrap());
    let run = edit(&project, "set items spear price=40 --format json").succeeded();
    let warning = &run.diagnostics()[0];
    assert_eq!((&warning["code"], &warning["cell"]), (&json!("stale-formula"), &json!("D2")));
    assert_eq!(project.faults(), ["uncalculated-formula content/items.xlsx D2"]);
}

#[test]
fn a_list_that_is_spread_over_columns_stays_spread() {
    let project = Project::new();
    let tags = json!({ "type": "array", "items": { "type": "string" } });
    project.schema(
        "items",
        &json!({ "x-key": "id", "properties": { "id": { "type": "string" }, "tags": tags } }),
    );
    project.workbook(BOOK, &[("items", "id,tags,tags,tags\naxe,a,b,c")]);
    let run = edit(&project, r#"set items axe tags=["x,y","z"]"#).succeeded();
    assert!(run.stdout.contains("C2 (axe, tags): b → z"), "{}", run.stdout);
    assert!(baked(&project).contains(r#""tags":["x,y","z"]"#));
    assert!(edit(&project, "set items axe tags=1;2;3;4").stderr.contains("cannot hold 4 items"));
}

#[test]
fn sync_adds_tables_columns_and_dropdowns_once() {
    let (project, mut schema) = (shop(), items());
    let before = baked(&project);
    schema["properties"]["upgrade"] = json!({ "type": "string", "x-ref": "items" });
    project.schema("items", &schema);
    let ranks: Vec<_> = (0..60).map(|rank| format!("rank_{rank}")).collect();
    let heroes = json!({ "x-key": "id", "properties": {
        "id": { "type": "string", "x-ref": "heroes" },
        "item": { "type": "string", "x-ref": "items" },
        "rank": { "enum": ranks },
    }});
    project.schema("heroes", &heroes);
    edit(&project, "sync").succeeded();
    assert_eq!(baked(&project), before);
    assert_eq!(dropdown(&project, "items", 1), ["蜀", "魏", "吳"]);
    assert_eq!(dropdown(&project, "heroes", 1), ["spear", "horse", "bow"]);
    assert_eq!(dropdown(&project, "heroes", 2), ranks);
    let heroes = Workbook::open(&project.path("content/heroes.xlsx")).unwrap();
    assert_eq!(
        heroes.guidance("heroes", Area::below(CellAddress::new(1, 0))).unwrap(),
        Guidance::Nothing
    );
    assert!(edit(&project, "sync").succeeded().stdout.contains("Nothing changed."));

    edit(&project, "set items axe --add side=wu price=5 upgrade=bow").succeeded();
    edit(&project, "set heroes lu_bu --add item=axe rank=rank_7").succeeded();
    assert_eq!(dropdown(&project, "items", 5), ["spear", "horse", "bow", "axe"]);
    edit(&project, "sync").succeeded();
    assert_eq!(dropdown(&project, "heroes", 1).len(), 4);
}

#[test]
fn sync_adds_a_required_column_but_not_one_that_may_be_misspelt() {
    let (project, mut schema) = (shop(), items());
    let properties = schema["properties"].as_object_mut().unwrap();
    let sale = properties.shift_remove("sale").unwrap();
    properties.extend([("sales".into(), sale), ("weight".into(), json!({ "type": "integer" }))]);
    schema["required"] = json!(["weight"]);
    project.schema("items", &schema);
    let run = edit(&project, "sync").succeeded();
    assert!(run.stdout.contains("items!F1: the new column weight"), "{}", run.stdout);
    assert!(run.stderr.contains("sales was not added") && !run.stdout.contains("sales"));
    assert!(project.faults().contains(&"blank-cell content/items.xlsx F2".to_owned()));
}

#[test]
fn every_flag_is_in_the_manual() {
    let manual = repository_file("docs/sheetbake/editing.md");
    for command in ["set", "sync"] {
        let help = Project::new().run(&format!("{command} --help")).succeeded().stdout;
        for flag in help.split_whitespace().filter(|it| it.starts_with("--") && *it != "--help") {
            assert!(manual.contains(&format!("`{flag}")), "{flag}");
        }
    }
}
