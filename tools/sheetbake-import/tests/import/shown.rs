//! Numbers, times and lists that look one way and are stored another.

use serde_json::{Value, json};

use crate::{
    grid::{Cell, Sheet},
    read::{assert_faults, assert_rows, read, table_of},
    write::Format,
};

/// The formats that keep a number's format and not what it shows.
const CODED: &[Format] = &[Format::Xlsx, Format::Xlsb, Format::Xls];

fn sheet_of(cell: Cell) -> [Sheet; 1] {
    [Sheet::typed(&["id|value", "a"]).with((1, 1), cell)]
}

#[track_caller]
fn assert_value(formats: &[Format], column: Value, cell: Cell, value: Value) {
    assert_rows(
        formats,
        &sheet_of(cell),
        &table_of(column),
        json!([{ "id": "a", "value": value }]),
    );
}

#[track_caller]
fn assert_code(formats: &[Format], column: Value, cell: Cell, code: &str) {
    println!("{cell:?}");
    assert_faults(formats, &sheet_of(cell), &table_of(column), &[&format!("B2 {code}")]);
}

fn list_of(kind: &str) -> Value {
    json!({ "type": "array", "items": { "type": kind } })
}

fn text(text: &str) -> Cell {
    Cell::Text(text.into())
}

#[test]
fn a_number_in_a_text_column_is_what_the_sheet_shows() {
    for (number, code, shown) in [
        (7.0, "000", "007"),
        (0.15, "0%", "15%"),
        (1.1, "0.00", "1.10"),
        (1.125, "0.00", "1.13"),
        (100_200_300.0, "#,##0", "100,200,300"),
        (5.0, "0_);[Red]\\(0\\)", "5"),
        (5.0, "\"Lv.\"0", "Lv.5"),
        (5.0, "+0;-0", "+5"),
        (5.0, "General\"級\"", "5級"),
        (0.5, "# ?/?", "1/2"),
    ] {
        let cell = Cell::Formatted(number, code, shown);
        assert_value(Format::ALL, json!({ "type": "string" }), cell.clone(), json!(shown));
        if !shown.contains(',') {
            assert_value(Format::ALL, list_of("string"), cell, json!([shown]));
        }
    }
}

#[test]
fn a_column_of_numbers_takes_the_number_whatever_is_shown() {
    let cell = Cell::Formatted(1234.5, "#,##0", "1,235");
    assert_value(Format::WORKBOOKS, json!({ "type": "number" }), cell, json!(1234.5));
    assert_value(Format::ALL, list_of("number"), Cell::Formatted(0.15, "0%", "15%"), json!([0.15]));
}

#[test]
fn a_choice_is_the_one_shown_or_else_the_one_stored() {
    let cell = Cell::Formatted(1.1, "0.00", "1.10");
    assert_value(Format::ALL, json!({ "enum": ["1.1", "1.10"] }), cell.clone(), json!("1.10"));
    assert_value(Format::WORKBOOKS, json!({ "enum": ["1.1", "2"] }), cell, json!("1.1"));
}

#[test]
fn a_format_whose_look_is_unclear_is_refused() {
    for code in ["[DBNum1][$-804]General", ";;;", "0!.0,\"萬\"", "\"x\"General"] {
        assert_code(
            CODED,
            json!({ "type": "string" }),
            Cell::Formatted(5.5, code, ""),
            "unclear-format",
        );
    }
    for (number, code) in [(0.145, "0%"), (-0.001, "0.00"), (99.999, "0.00E+00")] {
        let cell = Cell::Formatted(number, code, "");
        assert_code(CODED, json!({ "type": "string" }), cell, "unclear-format");
    }
    let abridged = Cell::Formatted(123_456_789_012.0, "0.00E+00", "1.23E+11");
    assert_code(Format::ALL, json!({ "type": "string" }), abridged, "lost-digits");
}

#[test]
fn a_list_that_became_one_number_is_refused() {
    for (number, shown) in [(100_200_300.0, "100,200,300"), (10_011_002.0, "10,011,002")] {
        for list in [list_of("integer"), list_of("string")] {
            assert_code(
                Format::WORKBOOKS,
                list,
                Cell::Formatted(number, "#,##0", shown),
                "ambiguous-number",
            );
        }
    }
}

#[test]
fn a_list_with_an_item_missing_or_split_brackets_is_refused() {
    for typed in ["10;;30", "10, ,30", "；10", "10;30;;", "10\n\n30", "[10,null]"] {
        assert_code(Format::ALL, list_of("integer"), text(typed), "unclear-list");
    }
    for typed in ["a、、b", "has[1,2]; b", "['a', 'b']", r#"["a", ""]"#] {
        assert_code(Format::ALL, list_of("string"), text(typed), "unclear-list");
    }
    assert_value(Format::ALL, list_of("integer"), text("10;\r\n20\r\n30;"), json!([10, 20, 30]));
    assert_value(
        Format::ALL,
        list_of("string"),
        text("a(1)\n\n:), [2]"),
        json!(["a(1)", ":)", "[2]"]),
    );
}

#[test]
fn a_list_may_be_typed_as_json() {
    assert_value(Format::ALL, list_of("string"), text(r#"["a, b","c"]"#), json!(["a, b", "c"]));
    assert_value(Format::ALL, list_of("integer"), text("[1,200]"), json!([1, 200]));
    assert_value(Format::ALL, list_of("string"), text("[1]"), json!(["[1]"]));
}

#[test]
fn under_a_repeated_header_a_cell_is_one_item_and_a_gap_is_told() {
    let spread = |row| [Sheet::typed(&["id|value|value|value", row])];
    let rows = |value: Value| json!([{ "id": "a", "value": value }]);
    let (texts, numbers) = (table_of(list_of("string")), table_of(list_of("integer")));
    assert_rows(
        Format::ALL,
        &spread("a|has[1,2]|hi, you"),
        &texts,
        rows(json!(["has[1,2]", "hi, you"])),
    );
    assert_rows(Format::ALL, &spread("a|1,500|2; 3"), &numbers, rows(json!([1500, 2, 3])));
    assert_faults(Format::ALL, &spread("a|10||30"), &numbers, &["C2 unclear-list"]);
    assert_faults(Format::ALL, &spread("a|x||z"), &texts, &["C2 unclear-list?"]);
}

#[test]
fn an_exporters_way_to_keep_zeros_is_understood() {
    let csv = "id,value\n=\"007\",\"=\"\"0\"\"\"\"8\"\"\"\nb,=\"a\"&\"b\"\n";
    let rows = json!([{ "id": "007", "value": "0\"8" }, { "id": "b", "value": "=\"a\"&\"b\"" }]);
    assert_eq!(read(csv.as_bytes(), &table_of(json!({ "type": "string" }))).clean_rows(), rows);
}

#[test]
fn a_time_of_day_is_a_time_cell_or_text() {
    let time = json!({ "type": "string", "format": "time" });
    for (cell, read) in [
        (Cell::Hour(18), "18:00:00"),
        (Cell::Hour(0), "00:00:00"),
        (text("下午 6:30"), "18:30:00"),
        (text("18:30:00Z"), "18:30:00Z"),
    ] {
        assert_value(Format::ALL, time.clone(), cell, json!(read));
    }
    for cell in [Cell::Hour(30), Cell::Number(0.5), text("soon")] {
        assert_code(Format::ALL, time.clone(), cell, "not-a-date");
    }
}
