//! Headers that follow no tool's conventions.

use serde_json::json;

use crate::folder::{Folder, sheet};

#[test]
fn the_names_are_found_among_titles_and_labels() {
    for top in [
        "id¦hp¦mp",
        "Our heroes¦<¦<\n\nid¦hp¦mp",
        "Author:¦Mei\nid¦hp¦mp",
        "Basic¦Fight¦<\nid¦hp¦mp",
        "id¦hp¦mp\n編號¦體力¦法力",
        "編號¦體力¦法力\nid¦hp¦mp",
        "id¦hp¦mp\nThe key¦Health¦Magic",
    ] {
        let rows = json!([{ "id": 1, "hp": 5, "mp": 6 }, { "id": 2, "hp": 7, "mp": 8 }]);
        assert_eq!(sheet(&format!("{top}\n1¦5¦6\n2¦7¦8")).rows("t"), &rows, "{top}");
    }
    assert_eq!(sheet("id¦hp\n編號¦體力\n1¦5").column("t", "hp")["title"], "體力");
}

#[test]
fn a_first_row_with_one_odd_cell_is_data() {
    assert_eq!(
        sheet("id¦hp\nboss¦TBD\nrat¦5\nbat¦6").rows("t")[0],
        json!({ "id": "boss", "hp": "TBD" })
    );
    assert_eq!(sheet("代號¦名稱\n甲¦張飛\n乙¦關羽").rows("t").as_array().unwrap().len(), 2);
}

#[test]
fn parts_are_named_by_dots_colons_numbers_and_the_row_below() {
    let row = json!([{ "id": 1, "stats": { "hp": 5, "mp": 6 } }]);
    for top in ["id¦stats.hp¦stats.mp", "$id¦stats:hp¦stats:mp", "id¦stats¦<\n¦hp¦mp"] {
        assert_eq!(sheet(&format!("{top}\n1¦5¦6")).rows("t"), &row, "{top}");
    }
    let numbered = sheet("id¦gift.1.item¦gift.1.n¦gift.2.item¦gift.2.n\n1¦axe¦5¦bow¦");
    assert_eq!(
        numbered.rows("t")[0]["gift"],
        json!([{ "item": "axe", "n": 5 }, { "item": "bow" }])
    );
    let late = sheet("id¦gift.1.item¦gift.2.item¦n\n1¦¦bow¦5");
    assert_eq!(late.rows("t")[0]["gift"], json!([{ "item": "bow" }]));
}

#[test]
fn any_header_gets_a_name_of_its_own() {
    let started = sheet("id¦Max HP¦No.¦HP%¦HP+¦type¦a¦a.b¦2024¦???\n1¦2¦3¦4¦5¦6¦7¦8¦9¦10");
    let row = started.rows("t")[0].to_string();
    assert_eq!(
        row,
        r#"{"id":1,"max_hp":2,"No":3,"HP":4,"HP_2":5,"type":6,"a":7,"a_2":{"b":8},"2024":9,"column_j":10}"#
    );
}

#[test]
fn the_columns_that_are_not_read_are_named() {
    let started = sheet("id¦#why¦¦hp¦mp\n1¦because¦x¦5¦6");
    assert!(
        started.notes().contains(&"passed over, as notes: B (#why), C"),
        "{:?}",
        started.notes()
    );
}

#[test]
fn a_record_goes_on_in_rows_only_where_that_is_a_habit() {
    let top = "id¦gift.item¦gift.n\n";
    let habit = sheet(&format!("{top}a¦axe¦1\n¦bow¦2\n¦cap¦3\nb¦urn¦4"));
    assert_eq!(habit.rows("t")[1], json!({ "id": "b", "gift": [{ "item": "urn", "n": 4 }] }));
    let slip = sheet(&format!("{top}a¦axe¦1\n¦bow¦2\nb¦urn¦4"));
    assert_eq!(
        (slip.rows("t").as_array().unwrap().len(), slip.told()),
        (3, vec!["looser-type A3".into()])
    );
}

#[test]
fn settings_are_one_row_and_texts_by_key_are_many() {
    let settings = "key,value,note\nmax_level,60,cap\ntitle,Hello,\n";
    let started = Folder::new()
        .file("settings.csv", settings)
        .file("texts.csv", "key,value\nok,Yes sir\nbye,Farewell\n")
        .start();
    assert_eq!(started.rows("settings"), &json!([{ "max_level": 60, "title": "Hello" }]));
    assert_eq!(started.rows("texts")[1], json!({ "key": "bye", "value": "Farewell" }));
}
