//! A table gains a row or a column.

use calamine::Data;
use sheetbake_xlsx::{Axis, LineFormat, Value};

use crate::sample::*;

const HEADER: &str = r#"<row><c t="str"><v>cost</v></c><c t="str"><v>sum</v></c></row>"#;

#[test]
fn a_total_takes_in_a_new_row_and_a_running_total_does_not() {
    let rows = r#"<row><c><v>1</v></c><c><f>SUM(A$2:A2)</f><v>1</v></c></row>
        <row><c><v>2</v></c><c><f>SUM(A$2:A3)</f><v>3</v></c></row>
        <row><c><f>SUM(A2:A3)</f><v>3</v></c></row>"#;
    let mut workbook = with_items(&format!("{HEADER}{rows}"), r#"<autoFilter ref="A1:B3"/>"#);
    assert_eq!(workbook.add_row("items", 1, Some((1, 2))).unwrap(), 3);
    workbook.set("items", at("A4"), Value::Number(10.0)).unwrap();
    let bytes = workbook.finish().unwrap().bytes;
    assert_eq!(["B3", "A5"].map(|it| value(&bytes, "items", it)), [3.0, 13.0].map(Data::Float));
    assert!(text_of(&bytes, ITEMS).contains(r#"<autoFilter ref="A1:B4"/>"#));
}

#[test]
fn a_formula_that_waits_under_the_data_is_used() {
    let rows = r#"<row><c><v>1</v></c><c><f>IF(A2="","",A2*2)</f><v>2</v></c></row>
        <row><c/><c t="str"><f>IF(A3="","",A3*2)</f><v></v></c></row>"#;
    let mut workbook = with_items(&format!("{HEADER}{rows}"), "");
    assert_eq!(workbook.add_row("items", 1, Some((1, 1))).unwrap(), 2);
    workbook.set("items", at("A3"), Value::Number(10.0)).unwrap();
    assert_eq!(value(&workbook.finish().unwrap().bytes, "items", "B3"), Data::Float(20.0));
}

#[test]
fn a_new_column_joins_the_filter_and_pushes_loose_notes_aside() {
    let rows = r#"<row><c><v>1</v></c><c><v>2</v></c><c t="str"><v>why?</v></c></row>"#;
    let mut workbook = with_items(&format!("{HEADER}{rows}"), r#"<autoFilter ref="A1:B2"/>"#);
    assert_eq!(workbook.add_column("items", (0, 0), 1).unwrap(), 2);
    assert!(workbook.widen_filter("items", (0, 0), 2).unwrap());
    assert!(!workbook.widen_filter("items", (0, 0), 2).unwrap());
    let bytes = workbook.finish().unwrap().bytes;
    assert_eq!(value(&bytes, "items", "D2"), Data::String("why?".into()));
    assert!(text_of(&bytes, "xl/workbook.xml").contains("'items'!$A$1:$C$2"));
}

#[test]
fn a_sum_along_the_only_row_does_not_take_in_a_new_one() {
    let rows = r#"<row><c><v>1</v></c><c><v>2</v></c><c><f>SUM(A2:B2)</f><v>3</v></c></row>"#;
    let mut workbook = with_items(&format!("{HEADER}{rows}"), "");
    workbook.add_row("items", 1, Some((1, 1))).unwrap();
    assert_eq!(workbook.cells("items").unwrap()[&at("C2")].formula.as_deref(), Some("SUM(A2:B2)"));
}

#[test]
fn a_filter_that_starts_above_the_headers_is_widened() {
    let rows = format!(r#"{HEADER}{HEADER}<row><c><v>1</v></c></row>"#);
    let mut workbook = with_items(&rows, r#"<autoFilter ref="A1:B3"/>"#);
    assert!(workbook.widen_filter("items", (1, 1), 2).unwrap());
    assert_eq!(workbook.sheet("items").unwrap().filter_area().unwrap().to_string(), "A1:C3");
}

#[test]
fn a_new_column_is_shown_and_lookups_pass_over_it() {
    let rows =
        r#"<row><c><v>1</v></c><c><f>VLOOKUP(1,A:C,3,0)</f><v>7</v></c><c><v>7</v></c></row>"#;
    let mut workbook = with_items(&format!("{HEADER}{rows}"), "");
    let hidden = LineFormat { is_hidden: true, ..LineFormat::default() };
    workbook.sheet_mut("items").unwrap().set_line_format(Axis::Columns, (3, 99), hidden);
    assert_eq!(workbook.add_column("items", (0, 0), 1).unwrap(), 2);
    let formula = workbook.cells("items").unwrap().remove(&at("B2")).unwrap().formula;
    assert_eq!(formula.as_deref(), Some("VLOOKUP(1,A:D,4,0)"));
    assert_eq!(workbook.add_column("items", (0, 0), 3).unwrap(), 4);
    assert!(!workbook.sheet("items").unwrap().line_format(Axis::Columns, 4).is_hidden);
}
