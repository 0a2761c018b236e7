//! What only some programs write into an xlsx or an ods.

use serde_json::json;

use crate::{
    grid::Sheet,
    read::{Outcome, read, table_of},
    write::{Format, edited},
};

/// A file whose cell B2, in a text column, holds 77.
fn file(format: Format) -> Vec<u8> {
    format.write(&[Sheet::typed(&["id|value", "a|77"])])
}

fn outcome(bytes: &[u8]) -> Outcome {
    read(bytes, &table_of(json!({ "type": "string" })))
}

/// As a script writes it: the workbook asks to be calculated on opening.
fn xlsx_with(cell: &str) -> Vec<u8> {
    edited(&file(Format::Xlsx), "><v>77</v>", cell)
}

fn ods_with(cell: &str) -> Vec<u8> {
    let plain = r#"office:value-type="float" office:value="77"><text:p>shown</text:p>"#;
    edited(&file(Format::Ods), plain, cell)
}

#[test]
fn a_formula_that_was_never_calculated_is_refused() {
    let files = ["><f>1+1</f>", "><f>1+1</f><v></v>", "><f>1+1</f><v>0</v>"].map(xlsx_with);
    for bytes in files.iter().chain([&ods_with(r#"table:formula="of:=1+1">"#)]) {
        assert_eq!(outcome(bytes).faults(), ["B2 uncalculated-formula"]);
    }
}

#[test]
fn a_calculated_zero_or_empty_text_is_a_result() {
    let calculated = |cell| outcome(&edited(&xlsx_with(cell), r#"fullCalcOnLoad="1""#, ""));
    assert_eq!(calculated("><f>1-1</f><v>0</v>").clean_rows()[0]["value"], "0");
    assert_eq!(calculated(r#" t="str"><f>""</f><v></v>"#).clean_rows(), json!([{ "id": "a" }]));
    let ods = ods_with(r#"table:formula="of:=T(1)"><text:p/>"#);
    assert_eq!(outcome(&ods).clean_rows(), json!([{ "id": "a" }]));
}

#[test]
fn a_failed_formula_is_an_error_however_it_is_stored() {
    let zero = r#"table:formula="of:=1/0" office:value-type="float" office:value="0">"#;
    for bytes in [
        xlsx_with(r#" t="e"><f>A1#</f><v>#SPILL!</v>"#),
        xlsx_with(r#" t="str"><f>A(</f><v>#ERROR!</v>"#),
        ods_with(&format!("{zero}<text:p>#DIV/0!</text:p>")),
        ods_with(r#"table:formula="of:=B2" office:value-type="string"><text:p>Err:522</text:p>"#),
    ] {
        assert_eq!(outcome(&bytes).faults(), ["B2 error-value"]);
    }
}

#[test]
fn styled_text_is_read_without_its_comment_or_its_reading_aid() {
    let runs = "<r><t>曹</t></r><r><t>操</t></r><rPh><t>そうそう</t></rPh>";
    let comment = "<office:annotation><text:p>check</text:p></office:annotation>";
    for bytes in [
        xlsx_with(&format!(r#" t="inlineStr"><is>{runs}</is>"#)),
        ods_with(&format!(">{comment}<text:p>曹<text:span>操</text:span></text:p>")),
    ] {
        assert_eq!(outcome(&bytes).clean_rows()[0]["value"], "曹操");
    }
}

#[test]
fn hidden_rows_are_read() {
    for bytes in [
        edited(&file(Format::Xlsx), r#"<row r="2""#, r#"<row hidden="1" r="2""#),
        edited(
            &file(Format::Ods),
            "<table:table-row>",
            r#"<table:table-row table:visibility="filter">"#,
        ),
    ] {
        assert_eq!(outcome(&bytes).clean_rows()[0]["value"], "77");
    }
}

#[test]
fn dates_may_count_from_1904() {
    let bytes = Format::Xlsx.write(&[Sheet::typed(&["id|value", "a|2020-03-08"])]);
    let bytes = edited(&bytes, "<workbookPr", r#"<workbookPr date1904="1""#);
    let schema = table_of(json!({ "type": "string", "format": "date" }));
    assert_eq!(read(&bytes, &schema).clean_rows()[0]["value"], "2024-03-09");
}
