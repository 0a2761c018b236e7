//! Records that go on over several rows, and keys of several columns.

use super::*;
use crate::read::{assert_faults, assert_rows};

fn in_rows(item: Value) -> Value {
    with(list_of(item), "x-layout", "rows")
}

fn sheet(rows: &[&str]) -> Sheet {
    Sheet::typed(&[&["id|name|v.item|v.count"], rows].concat())
}

#[test]
fn a_record_goes_on_in_rows_whose_key_is_blank_or_merged() {
    let rows = json!([
        { "id": "a", "name": "chest", "v": [{ "item": "axe", "count": 2 }, { "item": "bow", "count": 1 }] },
        { "id": "b", "v": [{ "item": "cap", "count": 1 }] },
        { "id": "c" },
    ]);
    let plain = sheet(&["a|chest|axe|2", "||bow", "b", "", "##||hat", "||cap", "c"]);
    let schema = keyed(in_rows(reward()));
    assert_rows(Format::ALL, std::slice::from_ref(&plain), &schema, rows.clone());
    let merged = plain.merged((1, 0), (2, 0)).merged((1, 1), (2, 1));
    assert_rows(Format::WORKBOOKS, &[merged], &schema, rows);
}

#[test]
fn a_forgotten_key_does_not_pass_for_a_further_row() {
    let faults = |rows| faults(sheet(rows), in_rows(reward()));
    assert_eq!(faults(&["a|chest|axe", "|urn|bow"]), ["B3 misplaced-value"]);
    assert_eq!(faults(&["||axe", "a|chest|bow"]), ["A2 blank-cell"]);
    assert_eq!(faults(&["a|chest|axe", "a||bow"]), ["A3 duplicate-key"]);
    assert_eq!(faults(&["a|chest|axe", "|||2", "||cap|0"]), ["C3 blank-cell", "D4 out-of-range"]);
}

#[test]
fn the_rows_of_a_record_that_is_commented_out_join_no_other() {
    let sheet = sheet(&["a||axe", "##b||bow", "||cap"]);
    assert_eq!(faults(sheet.clone(), in_rows(reward())), ["A4 blank-cell"]);
    let merged = sheet.merged((2, 0), (3, 0));
    assert_eq!(values(merged, in_rows(reward())), json!([[{ "item": "axe", "count": 1 }]]));
}

#[test]
fn a_sum_under_the_items_is_no_item() {
    let sheet = Sheet::typed(&["id|v", "a|1", "|2", "|Σ3"]);
    let schema = keyed(in_rows(json!({ "type": "integer" })));
    assert_faults(&[Format::Xlsx], &[sheet], &schema, &["B4 totals-row"]);
}

#[test]
fn typed_totals_under_the_items_are_no_item() {
    let faults =
        |last| faults(sheet(&["z||urn|9", "a||axe|2", "||bow|3", last]), in_rows(reward()));
    for totals in ["||合計|5", "||合计：|6", "||total|5", "||武器小計|14"] {
        assert_eq!(faults(totals), ["C5 totals-row"], "{totals}");
    }
    for item in ["||cap|5", "||total|1", "||Total Recall|2"] {
        assert!(faults(item).is_empty(), "{item}");
    }
}

#[test]
fn an_item_may_have_rows_of_its_own() {
    let wave = json!({ "properties": {
        "at": { "type": "integer" }, "foes": in_rows(json!({ "type": "string" })),
    } });
    let sheet = Sheet::typed(&["id|v.at|v.foes", "a|0|imp", "||bat", "|30|ogre"]);
    let waves = json!([[{ "at": 0, "foes": ["imp", "bat"] }, { "at": 30, "foes": ["ogre"] }]]);
    assert_eq!(values(sheet, in_rows(wave)), waves);
}

#[test]
fn a_key_of_two_columns_is_unique_as_a_pair() {
    let schema = with(keyed(json!({ "type": "integer" })), "x-key", json!(["id", "v"]));
    let sheet = Sheet::typed(&["id|v", "ma|1", "|2", "xu|1", "ma|2", "xu"]).merged((1, 0), (2, 0));
    let outcome = outcome(sheet, &schema);
    assert_eq!(outcome.faults(), ["A5 duplicate-key", "B6 blank-cell"]);
    assert!(outcome.diagnostics[0].message.en().contains("\"ma,2\" is used twice, at A3 and A5"));
}

#[test]
fn a_gap_among_numbers_is_refused() {
    let mut schema = keyed(in_rows(json!({ "type": "integer" })));
    schema["properties"]["name"] = in_rows(json!({ "type": "string" }));
    let sheet = Sheet::typed(&["id|name|v", "a|x|1", "|y", "||3", "b|x", "|y|1", "|z"]);
    assert_eq!(outcome(sheet, &schema).faults(), ["C3 unclear-list"]);
}
