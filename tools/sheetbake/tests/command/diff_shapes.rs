//! What `diff` says of nested values, several sheets and vertical settings.

use serde_json::{Value, json};

use crate::project::Project;

const BOOK: &str = "content/game.xlsx";
const DIFF: &str = "diff --schemas schemas --content content";

type Sheets<'a> = &'a [(&'a str, &'a str)];

fn edited(schema: &Value, old: Sheets, new: Sheets) -> Project {
    let project = Project::new();
    project.schema("quests", schema);
    project.workbook(BOOK, old);
    project.commit();
    project.workbook(BOOK, new);
    project
}

/// The lines of the entries, without their indent.
fn changes(project: &Project) -> Vec<String> {
    let printed = project.run(DIFF).succeeded().stdout;
    printed.lines().filter(|it| it.starts_with(' ')).map(|it| it.trim().to_owned()).collect()
}

fn sheet_changes(schema: &Value, old: &str, new: &str) -> Vec<String> {
    changes(&edited(schema, &[("quests", old)], &[("quests", new)]))
}

fn first_cell(project: &Project) -> Value {
    let printed = project.run(&format!("{DIFF} --format json")).stdout;
    serde_json::from_str::<Value>(printed.lines().next().unwrap()).unwrap()["cells"][0].take()
}

fn quests(layout: Value) -> Value {
    let number = json!({ "type": "integer" });
    let count = json!({ "type": "integer", "title": "數量", "default": 1 });
    let reward =
        json!({ "x-pattern": "{item}:{count}", "properties": { "item": number, "count": count } });
    let mut rewards = json!({ "type": "array", "title": "獎勵", "items": reward });
    rewards.as_object_mut().unwrap().extend(layout.as_object().unwrap().clone());
    let heal =
        json!({ "title": "治療", "properties": { "kind": { "const": "heal" }, "by": number } });
    json!({ "x-key": "id", "properties": {
        "id": { "type": "string" },
        "gold": number,
        "rewards": rewards,
        "stats": { "type": "object", "additionalProperties": number },
        "effect": { "oneOf": [heal, { "properties": { "kind": { "const": "flee" } } }] },
    }})
}

#[test]
fn a_part_is_named_by_its_header_and_shown_as_it_is_written() {
    let schema = quests(json!({}));
    let header = "id,rewards.1.item,rewards.2.item,獎勵.2.數量,stats.hp,effect.kind,effect.by";
    let [old, new] = ["7,8,,3,flee", "7,8,1萬,,治療,5"].map(|it| format!("{header}\na,{it}"));
    let project = edited(&schema, &[("quests", &old)], &[("quests", &new)]);
    let expected = [
        "~ a 獎勵.2.數量 (rewards.2.count) 1 → 1萬",
        "~ a stats.hp 3 → (blank)",
        "~ a effect.kind flee → 治療",
        "~ a effect.by (blank) → 5",
    ];
    assert_eq!(changes(&project), expected);
    let count = json!({ "column": "rewards.2.count", "old": 1, "new": 10_000, "kind": "value", "cell": "D2" });
    assert_eq!(first_cell(&project), count);
}

#[test]
fn one_cell_is_one_change_and_another_layout_is_none() {
    let schema = quests(json!({}));
    let old = "id,rewards\na,7:1; 8:2";
    assert_eq!(
        sheet_changes(&schema, old, "id,rewards\na,7:1; 8:3"),
        ["~ a rewards 7:1; 8:2 → 7:1; 8:3"]
    );
    assert_eq!(sheet_changes(&schema, old, "id,rewards.1,rewards.2\na,7:1,8:2"), [""; 0]);
}

#[test]
fn the_order_of_a_maps_entries_is_a_change() {
    let changes = sheet_changes(
        &quests(json!({})),
        "id,stats.hp,stats.mp\na,1,2",
        "id,stats.mp,stats.hp\na,2,1",
    );
    assert_eq!(changes, ["~ a stats 1, 2 → 2, 1"]);
}

#[test]
fn a_record_of_several_rows_is_compared_item_by_item_with_its_notes() {
    let schema = quests(json!({ "x-layout": "rows" }));
    let with = |rows: &str| format!("id,gold,rewards.item,rewards.count,#\n{rows}");
    let old = with("a,5,7,1\n,,8,1,rare\nb,5,9,1");
    assert_eq!(sheet_changes(&schema, &old, &with("b,5,9,1\na,5,7,1\n,,8,1,rare")), [""; 0]);
    let expected = [
        "~ a rewards.2.count 1 → 5",
        "~ a # rare → common",
        "~ b rewards.1.item (blank) → 6",
        "~ b rewards.1.count (blank) → 2",
    ];
    assert_eq!(
        sheet_changes(&schema, &old, &with("a,5,7,1\n,,8,5,common\nb,5,6,2\n,,9,1")),
        expected
    );
    assert_eq!(sheet_changes(&schema, &old, &with("b,5,9,1")), ["- a removed"]);
    assert_eq!(sheet_changes(&schema, &old, &old.replace(",,8", ",6,8")), ["~ a gold 5 → 5, 6"]);
}

fn ranks() -> Value {
    let number = json!({ "type": "integer" });
    json!({ "x-key": ["hero", "rank"], "x-source": "*.xlsx#ranks*", "properties": {
        "hero": { "type": "string" }, "rank": number, "pay": number,
    }})
}

#[test]
fn rows_are_paired_by_their_whole_key_over_all_sheets() {
    let old =
        [("ranks1", "hero,rank,pay,#\nma,1,5\nma,2,6,soon"), ("ranks2", "hero,rank,pay\ncao,1,7")];
    let second = "Wei\npay,hero,rank,#\n8,cao,1\n6,ma,2,soon";
    let project =
        edited(&ranks(), &old, &[("ranks1", "hero,rank,pay,#\nma,1,5"), ("ranks2", second)]);
    let expected = [
        "+ game.xlsx (ranks2)!A1 Wei",
        "+ pay (game.xlsx (ranks2)!D2) #",
        "~ cao,1 pay 7 → 8",
        "~ ma,2 [moved] game.xlsx (ranks1) → game.xlsx (ranks2)",
    ];
    assert_eq!(changes(&project), expected);
    assert_eq!(first_cell(&project)["sheet"], "game.xlsx (ranks2)");
    let renamed = edited(&ranks(), &old, &[("ranks3", old[1].1), ("ranks4", old[0].1)]);
    assert_eq!(changes(&renamed), [""; 0]);
}

#[test]
fn the_rows_of_one_damaged_file_among_several_are_not_called_removed() {
    let sheets = [("ranks", "hero,rank\nma,1")];
    let project = edited(&ranks(), &sheets, &sheets);
    project.workbook("content/more.xlsx", &[("ranks", "hero,rank\ncao,1")]);
    project.commit();
    project.write("content/more.xlsx", b"PK\x03\x04 cut short");
    assert_eq!(changes(&project), ["? cao,1 missing or unreadable in one version"]);
}

#[test]
fn settings_are_compared_by_name_in_whichever_sheet() {
    let number = json!({ "type": "integer" });
    let schema = json!({
        "x-vertical": { "names": "name", "values": "value" },
        "x-source": "game.xlsx",
        "properties": { "lives": { "type": "integer", "title": "生命" }, "gold": number, "speed": number },
    });
    let old = "name,value,about\n生命,3,at the start\ngold,100,";
    let project =
        edited(&schema, &[("a", old)], &[("a", "name,value,about\ngold,100,\n生命,5,each day")]);
    assert_eq!(changes(&project), ["~ 生命 (lives) 3 → 5", "~ 生命 (C3) at the start → each day"]);
    assert_eq!(first_cell(&project)["cell"], "B3");
    let [before, after] = ["speed,1", "speed,2\ngold,100"].map(|it| format!("name,value\n{it}"));
    let new = [("a", &*old.replace("gold,100,", "")), ("b", &after)];
    assert_eq!(changes(&edited(&schema, &[("a", old), ("b", &before)], &new)), ["~ speed 1 → 2"]);
}
