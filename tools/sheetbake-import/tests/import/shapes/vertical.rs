//! Settings, one to a row.

use super::*;
use crate::read::assert_rows;

pub fn settings() -> Value {
    json!({ "x-vertical": { "names": "名稱", "values": "值" }, "required": ["level"], "properties": {
        "level": { "type": "integer", "title": "等級上限", "maximum": 99 },
        "drop": { "type": "number", "default": 0.5 },
        "gifts": list_of(reward()),
    } })
}

#[test]
fn settings_come_out_as_one_row() {
    let sheet = Sheet::typed(&[
        "Our settings",
        "值|說明|名稱",
        "||General",
        "60|the cap|等級上限",
        "7||// old",
        "axe||gifts.1.item",
    ]);
    let row = json!([{ "level": 60, "drop": 0.5, "gifts": [{ "item": "axe", "count": 1 }] }]);
    assert_rows(Format::ALL, &[sheet], &settings(), row);
}

#[test]
fn columns_may_go_by_their_letters() {
    let schema = with(settings(), "x-vertical", json!({ "names": "A", "values": "C" }));
    let sheet = Sheet::typed(&["##|type", "level|int|60"]);
    assert_rows(Format::ALL, &[sheet], &schema, json!([{ "level": 60, "drop": 0.5 }]));
}

#[test]
fn a_sheet_without_the_titles_is_read_across() {
    let schema = with(settings(), "x-header-rows", 2);
    for rows in [["level|drop", "cap|odds", "60|0.25"], ["名稱|值", "level|60", "drop|0.25"]] {
        let row = json!([{ "level": 60, "drop": 0.25 }]);
        assert_rows(Format::ALL, &[Sheet::typed(&rows)], &schema, row);
    }
}

#[test]
fn each_fault_is_at_the_sheets_own_cell() {
    let faults =
        |rows: &[&str]| outcome(Sheet::typed(&[&["名稱|說明|值"], rows].concat()), &settings());
    assert_eq!(faults(&["drop||x", "level||100"]).faults(), ["C2 not-a-number", "C3 out-of-range"]);
    assert_eq!(faults(&["drop||1", "level"]).faults(), ["C3 blank-cell"]);
    assert_eq!(faults(&["drop||1", "levle||1"]).faults(), ["A3 missing-column"]);
    assert_eq!(
        faults(&["level||1", "speed||1", "||2"]).faults(),
        ["A3 unknown-column?", "C4 misplaced-value"]
    );
    assert_eq!(faults(&["level||~1"]).faults(), ["C2 struck-through"]);
    let twice = faults(&["level||1", "等級上限||2"]);
    assert_eq!(twice.faults(), ["A3 duplicate-column"]);
    assert!(twice.diagnostics[0].message.en().ends_with("also at A2"));
}

#[test]
fn a_number_that_a_comma_splits_is_refused() {
    let outcome = read("名稱,值\ndrop,1\nlevel,13,544\n".as_bytes(), &settings());
    assert_eq!(outcome.faults(), ["B3 extra-fields"]);
}

#[test]
fn a_number_that_a_comma_splits_is_refused_without_titles_too() {
    let schema = with(settings(), "x-vertical", json!({ "names": "A", "values": "B" }));
    assert_eq!(read(b"level,1\ndrop,13,544\n", &schema).faults(), ["B2 extra-fields"]);
}

#[test]
fn a_second_block_may_stand_below_the_first_but_not_beside_it() {
    let below = Sheet::typed(&["名稱|值", "level|60", "", "名稱|值", "drop|0.25"]);
    assert_rows(Format::ALL, &[below], &settings(), json!([{ "level": 60, "drop": 0.25 }]));
    let beside = Sheet::typed(&["名稱|值||名稱|值", "level|60||drop|0.25"]);
    assert_eq!(outcome(beside, &settings()).faults(), ["E1 duplicate-column"]);
}

#[test]
fn a_value_that_is_merged_with_a_remark_is_not_taken_for_a_blank() {
    let sheet = Sheet::typed(&["名稱|說明|值", "level||1", "drop|0.25", "A section"]);
    let sheet = sheet.merged((2, 1), (2, 2)).merged((3, 0), (3, 2));
    assert_eq!(outcome(sheet, &settings()).faults(), ["C3 misplaced-value"]);
}
