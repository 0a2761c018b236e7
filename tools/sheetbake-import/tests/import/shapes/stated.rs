//! Headers that the schema places, and cells that it sets aside.

use super::*;
use crate::read::assert_rows;

fn stated() -> Value {
    with(keyed(json!({ "type": "integer" })), "x-header", json!({ "names": 2, "data": 5 }))
}

#[test]
fn only_the_stated_row_is_the_header() {
    let sheet = Sheet::typed(&["id|v", "v|id", "1|flag", "int|string", "5|a"]);
    assert_rows(Format::ALL, &[sheet], &stated(), json!([{ "id": "a", "v": 5 }]));
    assert_eq!(outcome(Sheet::typed(&["id|v", "", "a|5"]), &stated()).faults(), ["missing-column"]);
}

#[test]
fn data_in_the_headers_last_row_is_told() {
    let sheet = Sheet::typed(&["", "id|v", "", "a|5", "b|6"]);
    assert_eq!(outcome(sheet, &stated()).faults(), ["A4 data-in-header?"]);
}

#[test]
fn ignored_columns_and_blank_words_give_nothing() {
    let number = json!({ "type": "integer", "x-blank": ["-1", "#N/A"] });
    let schema = with(with(keyed(number), "x-ignore", json!(["Desc", "Name"])), "x-blank", "null");
    let sheet = Sheet::typed(&["id|DESC|Name|name|v", "a|x|y|null|-1", "b|x|y|-1|#N/A", "null|x"]);
    assert_rows(
        Format::ALL,
        &[sheet],
        &schema,
        json!([{ "id": "a" }, { "id": "b", "name": "-1" }]),
    );
}

#[test]
fn a_column_may_go_by_its_letter() {
    let schema = keyed(json!({ "type": "string", "x-column": "A" }));
    let sheet = Sheet::typed(&["##|id", "test|a", "##|b", "|##c", "|d"]);
    assert_rows(Format::ALL, &[sheet], &schema, json!([{ "id": "a", "v": "test" }, { "id": "d" }]));
}
