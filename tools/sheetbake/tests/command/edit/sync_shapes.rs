//! What `sync` adds in each layout.

use serde_json::{Value, json};
use sheetbake_model::workbook::Area;
use sheetbake_xlsx::{Guidance, Workbook};

use super::{edit, grid::*};
use crate::project::Project;

/// Returns its warnings. A second run must find nothing to do.
#[track_caller]
fn sync(project: &Project) -> String {
    let first = edit(project, "sync").succeeded();
    let second = edit(project, "sync").succeeded().stdout;
    assert!(second.contains("Nothing changed."), "{second}");
    first.stderr
}

#[track_caller]
fn assert_grows(schema: &Value, before: &str, after: &str) {
    let project = table(schema, before);
    let old = rows(&project);
    assert_eq!(sync(&project), "");
    assert_sheet(&project, BOOK, "t", after);
    assert_eq!(rows(&project), old);
}

fn guidance(project: &Project, cells: &str) -> Guidance {
    let workbook = Workbook::open(&project.path(BOOK)).unwrap();
    workbook.guidance("t", Area::parse(cells).unwrap()).unwrap()
}

fn dropdown(items: &[&str]) -> Guidance {
    Guidance::Dropdown(items.iter().map(|it| it.to_string()).collect())
}

#[test]
fn every_item_gets_a_new_field_headed_as_its_neighbours_are() {
    for (before, after) in [
        (
            "id¦v.1.item¦v.2.item¦#\na¦7¦8¦=C2→8",
            "id¦v.1.item¦v.1.count¦v.2.item¦v.2.count¦#\na¦7¦¦8¦¦=D2→8",
        ),
        ("v.道具¦v.道具¦id\n7¦8¦a", "v.道具¦v.數量¦v.道具¦v.數量¦id\n7¦¦8¦¦a"),
        ("v¦<¦id\nitem¦item¦^\n7¦8¦a", "v¦<¦<¦<¦id\nitem¦count¦item¦count¦^\n7¦¦8¦¦a"),
    ] {
        assert_grows(&keyed(list(reward())), before, after);
    }
    assert_grows(&keyed(in_rows(reward())), "v.item¦id\n7¦a\n8¦^", "v.item¦v.count¦id\n7¦¦a\n8¦¦^");
}

#[test]
fn items_whose_columns_are_mixed_get_numbered_headers() {
    let mut item = reward();
    item["properties"]["odds"] = json!({ "type": "number" });
    let after = "id¦v.item¦v.item¦v.count¦v.1.odds¦v.count¦v.2.odds\na¦7¦8¦2¦¦3";
    assert_grows(&keyed(list(item)), "id¦v.item¦v.item¦v.count¦v.count\na¦7¦8¦2¦3", after);
}

#[test]
fn a_union_gets_the_columns_of_a_new_variant() {
    let after = "v.kind¦v.level¦v.at¦v.hidden¦v.quest¦id\n等級¦3¦¦¦¦a";
    assert_grows(&keyed(unlock()), "v.kind¦v.level¦id\n等級¦3¦a", after);
    assert_grows(&keyed(unlock()), "v¦<¦id\n等級¦3¦a", "v¦<¦<¦<¦id\n等級¦3¦¦¦a");
}

#[test]
fn what_cannot_be_told_is_reported_and_not_added() {
    for (lines, warning) in [
        ("id¦v¦<¦<\na¦7¦1¦8", "v.2 takes 2 cells in order and has 1"),
        ("id¦v.1.item¦v.1.cuont\na¦7¦2", "v.1.count was not added"),
    ] {
        let project = table(&keyed(list(reward())), lines);
        assert!(sync(&project).contains(warning));
        assert_sheet(&project, BOOK, "t", lines);
    }
}

#[test]
fn a_stated_header_gets_a_label_in_its_row_of_labels_and_fixed_columns_stay() {
    let schema = json!({ "x-header": { "names": 2, "data": 4 }, "properties": {
        "v": list(reward()),
        "id": { "type": "string", "title": "編號", "x-column": "B" },
        "tier": { "type": "integer", "title": "階", "x-column": "C" },
        "name": { "type": "string", "title": "名稱" },
    }});
    let after = "¦編號¦階¦v.1.數量¦名稱\nv.1.item¦¦tier¦v.1.count¦name\nint¦string\n7¦a";
    assert_grows(&schema, "¦編號\nv.1.item\nint¦string\n7¦a", after);
}

#[test]
fn a_new_setting_gets_a_row_and_each_value_its_own_dropdown() {
    let schema = json!({ "x-vertical": { "names": "名稱", "values": "值" }, "properties": {
        "v": reward(),
        "mode": { "enum": ["easy", "hard"], "description": "How hard" },
        "top": { "type": "integer", "description": "The last level" },
    }});
    let mut old = schema.clone();
    old["properties"].as_object_mut().unwrap().remove("top");
    let project = table(&old, "名稱¦值¦說明\nv.item¦7\nmode¦easy¦How hard\n## The end");
    sync(&project);
    project.schema("t", &schema);
    sync(&project);
    let lines =
        "名稱¦值¦說明\nv.item¦7\nv.count\nmode¦easy¦How hard\ntop¦¦The last level\n## The end";
    assert_sheet(&project, BOOK, "t", lines);
    let found = ["B3", "B4", "B5", "B6"].map(|cell| guidance(&project, cell));
    assert_eq!(
        found,
        [Guidance::Nothing, dropdown(&["easy", "hard"]), Guidance::Partial, Guidance::Nothing]
    );
}

#[test]
fn tags_and_nested_choices_and_references_get_dropdowns() {
    let mut schema = keyed(list(unlock()));
    schema["properties"]["v"]["items"]["oneOf"][2]["properties"]["quest"]["x-ref"] = json!("t");
    schema["properties"]["sides"] = list(json!({ "enum": ["wei", "shu"] }));
    let project = table(&schema, "id¦sides¦sides¦v.1.kind¦v.1.quest¦v.2.kind\na¦¦¦free\nb");
    sync(&project);
    let found = ["C", "D", "E", "F", "I"].map(|it| guidance(&project, &format!("{it}2:{it}9999")));
    let kinds = || dropdown(&["free", "level", "quest"]);
    assert_eq!(
        found,
        [dropdown(&["wei", "shu"]), kinds(), dropdown(&["a", "b"]), Guidance::Nothing, kinds()]
    );
}

#[test]
fn each_sheet_of_a_source_is_made_or_brought_up_to_date() {
    let project = Project::new();
    let sources = json!({ "x-source": ["T.xlsx#old", "T.xlsx#new", "more/u.xlsx", "dlc/*.xlsx"] });
    project.schema("t", &with(keyed(in_rows(reward())), sources));
    project.schema("extra", &with(keyed(reward()), json!({ "x-optional": true })));
    write(&project, BOOK, &[("old", "id\na"), ("renamed", "id¦v.item\nb¦1")]);
    assert_eq!(edit(&project, "sync").status, Some(1));
    write(&project, BOOK, &[("old", "id\na")]);
    assert!(sync(&project).contains("dlc/*.xlsx"));
    assert_sheet(&project, BOOK, "old", "id¦v.item¦v.count\na");
    assert_sheet(&project, BOOK, "new", "id¦v.item¦v.count");
    assert_sheet(&project, "content/more/u.xlsx", "t", "id¦v.item¦v.count");
    assert!(!project.path("content/extra.xlsx").exists());
}

#[test]
fn a_new_workbook_has_the_layout_of_its_schema() {
    let two = with(list(reward()), json!({ "maxItems": 2 }));
    let fixed = with(list(patterned_reward()), json!({ "x-column": "A", "title": "獎勵" }));
    let vertical = json!({ "x-vertical": { "names": "名稱", "values": "值" }, "properties": { "v": reward() } });
    for (schema, lines) in [
        (keyed(two), "id¦v.1.item¦v.1.count¦v.2.item¦v.2.count"),
        (keyed(stats()), "id¦v.atk¦v.def"),
        (with(keyed(fixed), json!({ "x-header": { "names": 3 } })), "\n獎勵¦id\nv¦id"),
        (vertical, "名稱¦值\nv.item¦¦v.道具\nv.count¦¦v.數量"),
    ] {
        let project = Project::new();
        project.schema("t", &schema);
        project.write("content/README", "");
        sync(&project);
        assert_sheet(&project, BOOK, "t", lines);
        assert!(rows(&project).iter().all(|row| *row == json!({})));
    }
}
