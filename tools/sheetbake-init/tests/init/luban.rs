//! Sheets as Luban has them.

use serde_json::json;

use crate::folder::{Folder, sheet};

#[test]
fn types_groups_labels_and_tags_are_taken_over() {
    let started = sheet(
        "##var¦id¦name¦hp¦rate¦marks¦#note
        ##type¦int¦string¦short#range=[1,9]¦float?¦(list#sep=|),int¦string
        ##group¦¦c¦s¦c,s
        ##¦編號¦名稱¦體力
        ##¦9¦off¦1
        ¦1¦a,b¦5¦null¦1|2¦why
        test¦2¦¦6¦0.5",
    );
    let first = json!({ "id": 1, "name": "a,b", "hp": 5, "marks": [1, 2] });
    let second = json!({ "id": 2, "name": "", "hp": 6, "rate": 0.5, "tags": "test" });
    assert_eq!(started.rows("t"), &json!([first, second]));
    let hp = json!({
        "type": "integer", "format": "int16", "minimum": 1, "maximum": 9, "title": "體力", "x-groups": ["server"],
    });
    assert_eq!(started.column("t", "hp"), &hp);
    // The row that is switched off is no part of the header.
    assert_eq!(started.schema("t")["x-header"], json!({ "names": 1, "data": 5 }));
}

#[test]
fn a_cell_that_breaks_its_stated_type_is_told() {
    let started = sheet("##var¦id¦hp\n##type¦int¦int\n¦1¦5\n¦2¦1.5");
    assert_eq!(
        (&started.rows("t")[1]["hp"], started.told()),
        (&json!(1.5), vec!["looser-type C4".into()])
    );
}

#[test]
fn merged_headers_hold_lists_maps_and_rows() {
    let started = sheet(
        "##var¦id¦drops¦<¦<¦costs¦<¦*steps¦<
        ##type¦int¦list,int¦<¦<¦map,string,int¦<¦list,Step¦<
        ##var¦¦¦¦¦¦¦level¦gift
        ¦1¦7¦¦9¦gold¦5¦1¦axe
        ¦¦¦¦¦¦¦10¦bow",
    );
    let steps = json!([{ "level": 1, "gift": "axe" }, { "level": 10, "gift": "bow" }]);
    let row = json!({ "id": 1, "drops": [7, 9], "costs": [{ "key": "gold", "value": 5 }], "steps": steps });
    assert_eq!(started.rows("t"), &json!([row]));
}

#[test]
fn settings_stand_in_a_column() {
    let started = sheet(
        "##column#var¦##type¦##\n¦¦about¦value\nslots¦int¦bag¦40\nodds¦(list#sep=|),int¦¦1|2",
    );
    assert_eq!(started.rows("t"), &json!([{ "slots": 40, "odds": [1, 2] }]));
}

#[test]
fn the_sheets_of_each_kind_are_one_table_and_an_unmarked_one_is_notes() {
    let sheets = [
        ("chests", "##¦__type__¦id¦gold\n¦chest¦1¦5"),
        ("plans", "##¦$type¦id¦learns\n¦plan¦2¦smith"),
        ("help", "kind¦means\nchest¦opens"),
    ];
    let started = Folder::new().workbook("extra.xlsx", &sheets).start();
    let rows = json!([{ "type": "chest", "id": 1, "gold": 5 }, { "type": "plan", "id": 2, "learns": "smith" }]);
    assert_eq!(started.rows("extra"), &rows);
    assert_eq!(started.proposal.passed_over[0].place.sheet.as_deref(), Some("help"));
}

#[test]
fn enums_beans_and_tables_come_from_their_workbooks() {
    let enums =
        "##var¦full_name¦flags¦*items¦<\n##var¦¦¦name¦alias\n¦shop.Grade¦¦COMMON¦白\n¦¦¦RARE¦藍";
    let beans = "##var¦full_name¦parent¦sep¦*fields¦<\n##var¦¦¦¦name¦type
        ¦Cost¦¦,¦item¦int#ref=shop.TbItem\n¦¦¦¦count¦int";
    let tables = "##var¦full_name¦input¦index\n¦shop.TbItem¦a.xlsx,more@b.xlsx\n¦TbLevel¦levels@b.xlsx¦hero+level";
    let items = "##var¦id¦grade¦costs\n##type¦int¦shop.Grade¦(list#sep=;),Cost";
    let levels = "##var¦hero¦level¦cost¦<\n##type¦string¦int¦Cost¦<\n¦ma¦1";
    let started = Folder::new()
        .workbook("__enums__.xlsx", &[("Sheet1", enums)])
        .workbook("__beans__.xlsx", &[("Sheet1", beans)])
        .workbook("__tables__.xlsx", &[("Sheet1", tables)])
        .workbook("a.xlsx", &[("Sheet1", &format!("{items}\n¦1¦白¦2,5;1,1"))])
        .workbook("b.xlsx", &[("more", &format!("{items}\n¦2¦RARE")), ("levels", levels)])
        .workbook(
            "#shop.Gift-禮物.xlsx",
            &[("Sheet1", "##var¦id¦gives\n##type¦int¦int#ref=shop.TbItem\n¦1¦2")],
        )
        .start();
    assert_eq!(started.names(), ["Gift", "Item", "Level"]);
    let costs = json!([{ "item": 2, "count": 5 }, { "item": 1, "count": 1 }]);
    let rows =
        json!([{ "id": 1, "grade": "COMMON", "costs": costs }, { "id": 2, "grade": "RARE" }]);
    assert_eq!(started.rows("Item"), &rows);
    assert_eq!(started.column("Item", "costs")["items"]["properties"]["item"]["x-ref"], "Item");
    assert_eq!(started.column("Gift", "gives")["x-ref"], "Item");
    assert_eq!(started.schema("Level")["x-key"], json!(["hero", "level"]));
}

#[test]
fn a_bean_stands_side_by_side_under_a_merged_header_though_it_has_a_separator() {
    let beans = "##var¦full_name¦sep¦*fields¦<\n##var¦¦¦name¦type\n¦Span¦,¦from¦int\n¦¦¦to¦int";
    let started = Folder::new()
        .workbook("__beans__.xlsx", &[("Sheet1", beans)])
        .workbook("t.xlsx", &[("Sheet1", "##var¦id¦ages¦<\n##type¦int¦Span¦<\n¦1¦3¦9")])
        .start();
    assert_eq!(started.rows("t")[0]["ages"], json!({ "from": 3, "to": 9 }));
}

#[test]
fn a_header_with_no_types_takes_those_of_its_bean() {
    let beans = "##var¦full_name¦*fields¦<\n##var¦¦name¦type\n¦Hero¦id¦int\n¦¦code¦string";
    let tables = "##var¦full_name¦value_type¦input\n¦TbHero¦Hero¦cast";
    let started = Folder::new()
        .workbook("Defines/__beans__.xlsx", &[("Sheet1", beans)])
        .workbook("Defines/__tables__.xlsx", &[("Sheet1", tables)])
        .workbook("cast/shu.xlsx", &[("Sheet1", "##¦id¦code\n¦1¦5")])
        .start();
    assert_eq!(started.rows("Hero"), &json!([{ "id": 1, "code": "5" }]));
}
