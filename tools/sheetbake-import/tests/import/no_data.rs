//! Rows that stand among the data and are none: totals, and rows that wait to be filled in.

use serde_json::{Value, json};

use crate::{
    grid::Sheet,
    read::read,
    write::{Format, edited},
};

const ITEMS: [&str; 3] =
    ["id|name|price|sell|rare", "axe|Axe|40|ƒ80|TRUE", "bow|Bow|55|ƒ110|FALSE"];

fn items() -> Value {
    let [text, whole] = ["string", "integer"].map(|kind| json!({ "type": kind }));
    json!({ "type": "object", "x-key": "id", "properties": {
        "id": text, "name": text, "price": whole, "sell": whole, "rare": { "type": "boolean" },
    } })
}

fn keyless() -> Value {
    let mut schema = items();
    schema.as_object_mut().unwrap().remove("x-key");
    schema
}

fn items_and(more: &[&str]) -> Sheet {
    Sheet::typed(&[&ITEMS, more].concat())
}

#[track_caller]
fn assert_data(formats: &[Format], sheet: Sheet, schema: Value, rows: &[u32], faults: &[&str]) {
    for format in formats {
        let outcome = read(&format.write(std::slice::from_ref(&sheet)), &schema);
        assert_eq!(outcome.faults(), faults, "{format:?}");
        assert_eq!(outcome.data_rows, rows, "{format:?}");
        if faults.iter().all(|fault| fault.ends_with('?')) {
            assert_eq!(outcome.rows.as_array().unwrap().len(), rows.len(), "{format:?}");
        }
    }
}

#[test]
fn an_excel_tables_own_totals_row_is_skipped() {
    let sheet = Sheet { table_end: Some((3, 4)), ..items_and(&["all of it|two|ƒ7", "cap|Cap|8"]) };
    assert_data(&[Format::Xlsx, Format::Xlsb, Format::Xls], sheet, items(), &[1, 2, 4], &[]);
}

#[test]
fn a_labelled_sum_is_left_out_with_a_warning() {
    for row in ["合計||Σ95", "合　計：||95|190", "Total||'95", "|總計|95"] {
        let at = if row.starts_with('|') { "B4 totals-row?" } else { "A4 totals-row?" };
        assert_data(Format::ALL, items_and(&[row]), items(), &[1, 2], &[at]);
    }
    let sections =
        items_and(&["小計||95", "cap|Cap|8|16|y", "net|Net|2|4|y", "小計||10", "總計||105"]);
    let faults = ["A4 totals-row?", "A7 totals-row?", "A8 totals-row?"];
    assert_data(Format::ALL, sections, items(), &[1, 2, 4, 5], &faults);
}

#[test]
fn a_row_that_may_be_totals_is_refused() {
    assert_data(Format::WORKBOOKS, items_and(&["全部||Σ95"]), items(), &[1, 2], &["A4 totals-row"]);
    for row in ["武器合計||95", "合計|all of it|95", "合計||90", "Average||48"] {
        assert_data(Format::ALL, items_and(&[row]), items(), &[1, 2], &["A4 totals-row"]);
    }
    assert_data(Format::ALL, items_and(&["||95|190"]), keyless(), &[1, 2], &["C4 totals-row"]);
}

#[test]
fn totals_that_are_added_by_hand_or_stand_on_top_are_refused() {
    assert_data(Format::WORKBOOKS, items_and(&["全部||ƒ95"]), items(), &[1, 2], &["A4 totals-row"]);
    let on_top = |first| Sheet::typed(&[ITEMS[0], first, ITEMS[1], ITEMS[2]]);
    assert_data(Format::ALL, on_top("合計||95"), items(), &[1, 2, 3], &["A2 totals-row"]);
    assert_data(Format::ALL, on_top("Total|Eclipse|7"), items(), &[1, 2, 3], &[]);
    let summed = edited(
        &Format::Xlsx.write(&[on_top("合計||ƒ95")]),
        "<f>1</f><v>95",
        "<f>SUM(C3:C9)</f><v>95",
    );
    let outcome = read(&summed, &items());
    assert_eq!((outcome.faults(), outcome.data_rows), (vec!["A2 totals-row?".into()], vec![2, 3]));
}

#[test]
fn data_that_only_resembles_totals_is_read() {
    for row in ["total|合計|95", "kit|Both|Σ95", "cap||95", "total||7", "Total"] {
        assert_data(Format::ALL, items_and(&[row]), items(), &[1, 2, 3], &[]);
    }
    let levels = Sheet::typed(&["id|name|price", "1|a|1", "2|b|2", "3|Total|Σ3"]);
    assert_data(&[Format::Csv], levels, items(), &[1, 2, 3], &[]);
}

#[test]
fn filled_down_formulas_and_unticked_boxes_below_the_data_are_skipped() {
    for schema in [items(), keyless()] {
        let boxes = items_and(&["||||FALSE", "||||FALSE"]);
        assert_data(Format::ALL, boxes, schema.clone(), &[1, 2], &[]);
        let formulas = items_and(&["|||ƒ0|FALSE", "|||ƒ#N/A", "## the end"]);
        assert_data(Format::WORKBOOKS, formulas, schema, &[1, 2], &[]);
    }
    let above_totals = items_and(&["|||ƒ0", "合計||Σ95"]);
    assert_data(Format::WORKBOOKS, above_totals, items(), &[1, 2], &["A5 totals-row?"]);
    assert_data(Format::WORKBOOKS, Sheet::typed(&[ITEMS[0], "|||ƒ0|FALSE"]), items(), &[], &[]);
}

#[test]
fn a_row_that_someone_has_begun_or_that_data_follows_is_not_skipped() {
    for row in ["||8|ƒ16", "||||TRUE", "||ƒ8"] {
        assert_data(Format::WORKBOOKS, items_and(&[row]), items(), &[1, 2, 3], &["A4 blank-cell"]);
    }
    let hole = items_and(&["|||ƒ0", "cap|Cap|8|ƒ16"]);
    assert_data(Format::WORKBOOKS, hole, items(), &[1, 2, 3, 4], &["A4 blank-cell"]);
}

#[test]
fn a_table_of_formulas_is_a_table() {
    for first in ["ƒ1|ƒa|ƒ10", "1|a|10", "ƒ1|the start|ƒ10"] {
        let sheet = Sheet::typed(&[ITEMS[0], first, "ƒ2||ƒ20", "ƒ3||ƒ40"]);
        for schema in [items(), keyless()] {
            assert_data(Format::WORKBOOKS, sheet.clone(), schema, &[1, 2, 3], &[]);
        }
    }
}

#[test]
fn rows_with_a_filled_down_key_are_left_out_in_silence_only_if_they_cannot_be_data() {
    let sheet = Sheet::typed(&[ITEMS[0], "ƒ1|Axe", "ƒ2|Bow", "ƒ3", "ƒ4"]);
    assert_data(Format::WORKBOOKS, sheet.clone(), items(), &[1, 2], &["A4 unfilled-rows?"]);
    let mut named = items();
    named["required"] = json!(["name"]);
    assert_data(Format::WORKBOOKS, sheet, named, &[1, 2], &[]);
}
