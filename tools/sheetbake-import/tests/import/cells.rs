//! One cell under each type of column.

use serde_json::{Value, json};

use crate::{
    grid::{Cell, Sheet},
    read::{assert_faults, assert_rows, table_of},
    write::Format,
};

fn sheet_of(typed: &str) -> [Sheet; 1] {
    [Sheet::typed(&["id|value", &format!("a|{typed}")])]
}

#[track_caller]
fn assert_read(column: Value, typed: &[&str], values: Value) {
    let (schema, values) = (table_of(column), values.as_array().unwrap());
    assert_eq!(typed.len(), values.len());
    for (typed, value) in typed.iter().zip(values) {
        assert_rows(Format::ALL, &sheet_of(typed), &schema, json!([{ "id": "a", "value": value }]));
    }
}

#[track_caller]
fn assert_refused(formats: &[Format], column: Value, typed: &[&str], code: &str) {
    for typed in typed {
        println!("typed: {typed}");
        assert_faults(
            formats,
            &sheet_of(typed),
            &table_of(column.clone()),
            &[&format!("B2 {code}")],
        );
    }
}

fn of(kind: &str) -> Value {
    json!({ "type": kind })
}

fn list_of(kind: &str) -> Value {
    json!({ "type": "array", "items": of(kind) })
}

fn date(format: &str) -> Value {
    json!({ "type": "string", "format": format })
}

#[test]
fn numbers_may_be_typed_as_people_write_them() {
    let typed =
        ["１２３", "13,544", "'+50", "$100", "5萬", "1.5亿", "−7", "'7.0", "\u{a0}8\u{3000}"];
    assert_read(of("integer"), &typed, json!([123, 13544, 50, 100, 50000, 150000000, -7, 7, 8]));
    let typed = ["7%", "×1.2", "１２．５％", "-$1,234.5", "'1e-3"];
    assert_read(of("number"), &typed, json!([0.07, 1.2, 0.125, -1234.5, 0.001]));
}

#[test]
fn the_noise_of_arithmetic_is_rounded_away() {
    assert_read(of("integer"), &["434.99999999999994", "-3.0000000000000004"], json!([435, -3]));
    assert_read(of("number"), &["0.30000000000000004"], json!([0.3]));
}

#[test]
fn what_is_no_number_is_never_guessed_at() {
    let typed = ["1,5", "12,34", "10²", "1/2", "3-5", "1萬5", "'NaN", "'inf", "0x10", "-", "TRUE"];
    assert_refused(Format::ALL, of("number"), &typed, "not-a-number");
    assert_refused(
        Format::ALL,
        of("integer"),
        &["2.5", "25%", "'1e-400", "7.0000001"],
        "not-whole",
    );
    let byte = json!({ "type": "integer", "format": "uint8" });
    assert_refused(Format::ALL, byte, &["256", "-1"], "out-of-range");
}

#[test]
fn a_long_number_is_kept_as_text_and_refused_as_a_number() {
    assert_read(of("integer"), &["'9007199254740993"], json!([9007199254740993_i64]));
    assert_refused(Format::ALL, of("integer"), &["12345678901234567"], "lost-digits");
    for column in [of("string"), of("number"), list_of("string")] {
        assert_refused(Format::WORKBOOKS, column, &["12345678901234567"], "lost-digits");
    }
    assert_refused(Format::ALL, of("string"), &["'1.23457E+17"], "lost-digits");
    assert_read(of("string"), &["'1.5E+03", "'v.1E+17"], json!(["1.5E+03", "v.1E+17"]));
}

#[test]
fn chinese_excels_general_format_is_no_date() {
    let sheet = Sheet::typed(&["id|value", "a"]).with((1, 1), Cell::ChineseGeneral(45000.0));
    let rows = json!([{ "id": "a", "value": 45000 }]);
    assert_rows(Format::WORKBOOKS, &[sheet], &table_of(of("integer")), rows);
}

#[test]
fn text_is_trimmed_and_otherwise_kept() {
    let typed = ["21", "'007", "\u{200b} 曹操\u{3000}", "上\r\n\"下\", <&>", "'=1+1", "#1"];
    let kept = json!(["21", "007", "曹操", "上\n\"下\", <&>", "=1+1", "#1"]);
    assert_read(of("string"), &typed, kept);
    assert_read(json!({ "type": "string", "x-verbatim": true }), &["  a "], json!(["  a "]));
}

#[test]
fn booleans_are_read_in_any_case_and_either_language() {
    let typed = ["TRUE", "Yes", "ｙ", "1", "'1.0", "是"];
    assert_read(of("boolean"), &typed, json!(vec![true; typed.len()]));
    let typed = ["FALSE", "nO", "N", "0", "否"];
    assert_read(of("boolean"), &typed, json!(vec![false; typed.len()]));
    assert_refused(Format::ALL, of("boolean"), &["2", "-1", "﹣1", "1-", "maybe"], "not-a-boolean");
}

#[test]
fn a_choice_is_matched_loosely_but_not_into_another() {
    let words = json!({ "enum": ["fire_ball", "A", "1-2", "34"] });
    assert_read(words.clone(), &["Fire Ball", "ａ", "1_2"], json!(["fire_ball", "A", "1-2"]));
    assert_refused(Format::ALL, words, &["A-", "12", "3-4", "－34"], "unknown-choice");
    let numbers = json!({ "enum": [1, 12] });
    assert_read(numbers.clone(), &["1", "１２"], json!([1, 12]));
    assert_refused(Format::ALL, numbers, &["－1", "1-2", "1 2"], "unknown-choice");
}

#[test]
fn a_list_splits_at_every_separator() {
    let all = json!([["a", "b", "c", "d", "e", "f", "g"], ["7"]]);
    assert_read(list_of("string"), &["a, b，c、d;e；f\ng,", "7"], all);
    assert_read(list_of("integer"), &["1,2,3", "5"], json!([[1, 2, 3], [5]]));
    assert_refused(Format::ALL, list_of("integer"), &["1,000", "1,500; 2"], "ambiguous-number");
}

#[test]
fn dates_come_out_in_iso_8601() {
    let typed = ["2024-03-09", "'2024-03-09", "2024/3/9", "2024年3月9日", "9 Mar 2024"];
    assert_read(date("date"), &typed, json!(vec!["2024-03-09"; typed.len()]));
    let typed = ["2024/3/9 18:30", "2024/3/9 下午 06:30:00", "2024年3月9日18:30"];
    assert_read(date("date-time"), &typed, json!(vec!["2024-03-09T18:30:00"; typed.len()]));
    let typed = ["03/04/2024", "3/4/24", "2023/2/29", "45000", "2024/3/9 18:30"];
    assert_refused(Format::ALL, date("date"), &typed, "not-a-date");
}

#[test]
fn an_error_value_or_a_stray_date_is_refused_in_every_type_of_column() {
    let choice = json!({ "enum": ["a"] });
    for column in
        [of("string"), of("integer"), of("number"), of("boolean"), list_of("string"), choice]
    {
        assert_refused(Format::ALL, column.clone(), &["#N/A"], "error-value");
        assert_refused(Format::WORKBOOKS, column, &["2024-01-02"], "unexpected-date");
    }
    assert_refused(&[Format::Csv], of("string"), &["#FIELD!", "Err:522"], "error-value");
}
