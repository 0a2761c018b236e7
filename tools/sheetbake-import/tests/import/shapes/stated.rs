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

#[test]
fn columns_that_go_by_their_letters_share_a_merged_header() {
    let mut schema = keyed(json!({ "type": "integer", "x-column": "B" }));
    schema["properties"]["name"]["x-column"] = "C".into();
    let sheet = Sheet::typed(&["id|both", "a|5|x"]).merged((0, 1), (0, 2));
    assert_eq!(outcome(sheet, &schema).clean_rows(), json!([{ "id": "a", "name": "x", "v": 5 }]));
}

#[test]
fn a_schema_may_have_a_comment_mark_of_its_own() {
    let schema = with(keyed(json!({ "type": "string" })), "x-comment-mark", "#");
    let sheet = Sheet::typed(&["|id|v", "#|a|x", "|#b|x", "|c|#f00"]);
    assert_rows(Format::ALL, &[sheet], &schema, json!([{ "id": "c", "v": "#f00" }]));
}

#[test]
fn a_list_may_be_allowed_gaps() {
    let (sheet, list) =
        (|| Sheet::typed(&["id|v|v|v", "a|1||3"]), list_of(json!({ "type": "integer" })));
    assert_eq!(faults(sheet(), list.clone()), ["C2 unclear-list"]);
    assert_eq!(values(sheet(), with(list, "x-gaps", true)), json!([[1, 3]]));
}
