//! The cells that `set` writes in each layout, and what it refuses.

use serde_json::json;

use super::grid::*;
use crate::project::Project;

#[test]
fn a_part_changes_its_own_cell_and_leaves_the_formulas_beside_it() {
    let header = "id¦v.0.item¦v.0.count¦v.1.item¦v.1.count";
    let project = table(&keyed(list(reward())), &format!("{header}\na¦7¦=E2*2→4¦8¦2"));
    assert!(set(&project, "a v.1.數量=5").contains("t!E2 (a, v.1.count): 2 → 5"));
    assert_sheet(&project, BOOK, "t", &format!("{header}\na¦7¦=E2*2→10¦8¦5"));
    assert_refused(&project, "a v.2.item=1", "no column v.2");
    assert_refused(&project, "a v.count=1", "say which");
    assert_refused(&project, "a v.1.cuont=1", "one of count, item");
    assert_refused(&project, "a v.1.count=many", "t!E2");
    assert_refused(&project, "a v= v.1.count=1", "given twice");
    assert_refused(&project, "a", "COLUMN=VALUE");
}

#[test]
fn a_cell_keeps_its_pattern() {
    let rewards = with(list(patterned_reward()), json!({ "x-separator": "|" }));
    let project = table(&keyed(rewards), "id¦v\na¦7，2 | 8,3\nb");
    set(&project, "a v.2.count=5 v.3.item=9 v.3.count=4");
    set(&project, r#"b v=[{"道具":1,"count":2}]"#);
    assert_sheet(&project, BOOK, "t", "id¦v\na¦7,2|8,5|9,4\nb¦1,2");
    assert_refused(&project, "b v.2.count=5", "v.2.item: it is required");
    assert_refused(&project, "b v.3=5", "v.2 adds one");
    assert_refused(&project, "b v=1|2,x", "v.2.count");
}

#[test]
fn a_faulty_record_can_be_mended_and_loses_no_item() {
    let numbers = keyed(list(json!({ "type": "integer" })));
    let project = table(&numbers, "id¦v\na¦x;2;3");
    assert_refused(&project, "a v.1=1", "give all of it");
    set(&project, "a v=1;2;3");
    let project = table(&numbers, "id¦v.1¦v.2\na¦x¦2");
    set(&project, "a v.1=1");
    assert_eq!(rows(&project), [json!({ "id": "a", "v": [1, 2] })]);
    let project = table(&keyed(list(patterned_reward())), "id¦v\na¦7,0");
    set(&project, "a v.1.count=2");
    assert_sheet(&project, BOOK, "t", "id¦v\na¦7,2");
}

#[test]
fn rows_come_and_go_with_their_items_and_merged_keys_and_sums_follow() {
    let project = table(
        &keyed(in_rows(reward())),
        "id¦v.item¦v.count¦#\na¦1¦1\n^¦2¦2\n^¦3¦3¦ask\nb¦4¦4\n##¦¦=SUM(C2:C5)→10",
    );
    set(&project, "b v.2.item=5 v.2.count=5");
    set(&project, r#"c --add v=[{"item":6,"count":6},{"item":7,"count":7}]"#);
    assert!(set(&project, "a v.1=").contains("row 3 is deleted"));
    set(&project, "a v.2=");
    let lines =
        "id¦v.item¦v.count¦#\na¦2¦2\n^¦¦¦ask\nb¦4¦4\n^¦5¦5\nc¦6¦6\n^¦7¦7\n##¦¦=SUM(C2:C7)→24";
    assert_sheet(&project, BOOK, "t", lines);
    assert_refused(&project, "b id=", "a part of another");
}

#[test]
fn items_stay_around_a_gap_and_numbers_are_left_none() {
    let project = table(&keyed(list(json!({ "type": "string" }))), "id¦v¦<¦<¦<\na¦hat¦¦boots");
    set(&project, "a v.2=clogs v.3=ring");
    assert_sheet(&project, BOOK, "t", "id¦v¦<¦<¦<\na¦hat¦¦clogs¦ring");
    set(&project, "a v=hat;clogs");
    assert_sheet(&project, BOOK, "t", "id¦v¦<¦<¦<\na¦hat¦clogs");
    let mut schema = keyed(in_rows(json!({ "type": "integer" })));
    schema["properties"]["w"] = schema["properties"]["v"].clone();
    let project = table(&schema, "id¦v¦w\na¦1¦4\n¦2¦5\n¦3¦6");
    set(&project, "a v.2=");
    assert_sheet(&project, BOOK, "t", "id¦v¦w\na¦1¦4\n¦3¦5\n¦¦6");
}

#[test]
fn a_row_that_a_formula_names_is_emptied_and_kept() {
    let project = table(&keyed(in_rows(reward())), "id¦v.item¦#\na¦1¦=B3+1→3\n¦2\nb¦3");
    set(&project, "a v.2=");
    assert_sheet(&project, BOOK, "t", "id¦v.item¦#\na¦1¦=B3+1→1\n\nb¦3");
}

#[test]
fn a_cell_that_items_or_records_share_is_refused() {
    let project = table(&keyed(in_rows(reward())), "id¦v.item¦v.count\na¦1¦5\n¦2¦^\nb¦3¦6\nc¦4¦^");
    for arguments in ["a v.1.count=2", "a v.2.count=2", "b v.1.count=2", "c v.1.count=2"] {
        assert_refused(&project, arguments, "is merged with");
    }
}

#[test]
fn what_would_not_read_back_is_refused() {
    let lines = with(list(json!({ "type": "string" })), json!({ "x-separator": "|" }));
    let project = table(&keyed(lines.clone()), "id¦v¦v\na¦x");
    assert_refused(&project, r#"a v=["y|z","w"]"#, r#"would then be read as ["y","z","w"]"#);
    let project = table(&keyed(with(lines, json!({ "default": ["hi"] }))), "id¦v\na¦x");
    assert_refused(&project, "a v=[]", r#"["hi"] and not as []"#);
    set(&project, "a v=");
    set(&project, "a v.2=ho");
    assert_sheet(&project, BOOK, "t", "id¦v\na¦hi|ho");
}

#[test]
fn a_new_variant_keeps_only_the_fields_that_it_shares() {
    let header = "id¦v.kind¦v.level¦v.quest¦v.at¦v.hidden";
    let project = table(&keyed(unlock()), &format!("{header}\na¦等級¦80¦¦3¦是\nb"));
    assert_refused(&project, "a v.quest=rats", "give v.kind too");
    assert_refused(&project, "b v.hidden=yes", "which kind");
    set(&project, "a v.kind=quest v.quest=rats");
    set(&project, "b v.level=5");
    assert_sheet(&project, BOOK, "t", &format!("{header}\na¦任務¦¦rats¦¦是\nb¦等級¦5"));
}

#[test]
fn a_key_of_two_columns_is_found_in_its_sheet_and_added_to_the_last_that_has_room() {
    let (project, number) = (Project::new(), json!({ "type": "integer" }));
    project.schema(
        "t",
        &json!({ "x-key": ["hero", "level"], "x-source": "*", "properties": {
            "hero": { "type": "string" }, "level": number, "hp": number, "mp": number,
        }}),
    );
    write(&project, BOOK, &[("x", "hero¦level¦mp\nma¦1"), ("y", "hp¦level¦hero\n10¦2¦ma")]);
    project.write("content/z.csv", "hero,level,hp,mp\n");
    set(&project, "ma，02 hp=14");
    set(&project, r#""a,b",1 --add hp=1"#);
    set(&project, r#""a,b",1 hp=2"#);
    set(&project, "xu,1 --add mp=3");
    assert_sheet(&project, BOOK, "x", "hero¦level¦mp\nma¦1\nxu¦1¦3");
    assert_sheet(&project, BOOK, "y", "hp¦level¦hero\n14¦2¦ma\n2¦1¦a,b");
    assert_refused(&project, "ma hp=1", "hero,level");
    assert_refused(&project, "ma,1 hp=1", "no column hp");
}

#[test]
fn a_row_without_a_key_goes_by_its_sheet_and_number() {
    let project = Project::new();
    project.schema(
        "t",
        &json!({ "x-source": "t.xlsx", "properties": { "n": { "type": "integer" } } }),
    );
    write(&project, BOOK, &[("x", "n\n1\n2"), ("y", "n\n3")]);
    assert_refused(&project, "2 n=9", "as in y!2 or t.xlsx#y!2");
    assert_refused(&project, "n=9", "give the number");
    for arguments in ["y!2 n=4", "t.xlsx#x!2 n=5", "3 n=6", "n=7 --add"] {
        set(&project, arguments);
    }
    assert_eq!(rows(&project), [5, 6, 4, 7].map(|n| json!({ "n": n })));
}

#[test]
fn settings_are_set_by_name_in_whichever_sheet_has_them() {
    let (project, number) = (Project::new(), json!({ "type": "number" }));
    project.schema("t", &json!({
        "x-vertical": { "names": "名稱", "values": "值" }, "x-source": "*.xlsx",
        "properties": { "top": number, "rate": number, "half": number, "far": number, "new": number },
    }));
    write(
        &project,
        BOOK,
        &[("x", "名稱¦值\ntop¦60\nhalf¦=B2/2→30"), ("y", "值¦#¦名稱\n0.1¦¦rate")],
    );
    write(&project, "content/u.xlsx", &[("x", "名稱¦值\nfar¦1")]);
    assert!(set(&project, "top=70 rate=5%").contains("y!A2 (rate): 0.1 → 0.05"));
    set(&project, "3 far=2");
    assert_eq!(rows(&project), [json!({ "top": 70.0, "rate": 0.05, "half": 35.0, "far": 2.0 })]);
    assert_refused(&project, "top=1 far=1", "one workbook at a time");
    assert_refused(&project, "new=1", "no row for new");
    assert_refused(&project, "top=1 --add", "no row can be added");
}
