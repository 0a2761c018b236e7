//! What only some programs write into an xlsx or an ods.

use serde_json::json;

use crate::{
    grid::Sheet,
    read::{Outcome, read, table_of},
    write::{Format, edited, unzipped, zipped},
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

#[test]
fn a_zero_that_wps_has_saved_is_a_result_whatever_it_calls_itself() {
    let bytes = xlsx_with("><f>1-1</f><v>0</v>");
    let version = r#"lastEdited="4" lowestEdited="4" rupBuild="4505""#;
    let by_version = edited(&bytes, version, r#"lastEdited="3" lowestEdited="5" rupBuild="9302""#);
    let mut parts = unzipped(&bytes);
    let build = r#"<Properties><property name="KSOProductBuildVer"/></Properties>"#;
    parts.push(("docProps/custom.xml".into(), build.into()));
    for bytes in [by_version, zipped(parts)] {
        assert_eq!(outcome(&bytes).clean_rows()[0]["value"], "0");
    }
}

#[test]
fn the_used_range_that_a_sheet_claims_does_not_matter() {
    let bytes = edited(&file(Format::Xlsx), r#"<dimension ref="A1"#, r#"<dimension ref="A0"#);
    assert_eq!(outcome(&bytes).clean_rows()[0]["value"], "77");
}

#[test]
fn a_picture_in_a_cell_is_refused_whichever_program_put_it_there() {
    for bytes in [
        xlsx_with(r#" t="e" vm="1"><v>#VALUE!</v>"#),
        xlsx_with(r#" t="e"><f>_xlfn.DISPIMG("ID_1",1)</f><v>#NAME?</v>"#),
        xlsx_with(r#" t="str"><f>IMAGE("axe.png")</f><v></v>"#),
        ods_with(r#"table:formula="of:=_xlfn.dispimg(1;1)" calcext:value-type="error">"#),
    ] {
        assert_eq!(outcome(&bytes).faults(), ["B2 picture-in-cell"]);
    }
}

#[test]
fn a_picture_over_a_blank_cell_of_a_row_is_told() {
    let anchor = "<oneCellAnchor><from><col>1</col><row>1</row></from><pic/></oneCellAnchor>";
    let link = r#"<Relationship Id="d" Type="/drawing" Target="../drawing.xml"/>"#;
    let drawn = |format: Format, extension, row| {
        let mut parts = unzipped(&format.write(&[Sheet::typed(&["id|value", row])]));
        parts.push((format!("xl/worksheets/_rels/sheet1.{extension}.rels"), link.into()));
        parts.push(("xl/drawing.xml".into(), anchor.into()));
        zipped(parts)
    };
    let frame = "><draw:frame><draw:image><text:p/></draw:image></draw:frame>";
    for bytes in [drawn(Format::Xlsx, "xml", "a"), drawn(Format::Xlsb, "bin", "a"), ods_with(frame)]
    {
        let outcome = outcome(&bytes);
        assert_eq!(outcome.faults(), ["B2 picture-in-cell?"]);
        assert_eq!(outcome.rows, json!([{ "id": "a" }]));
    }
    assert_eq!(outcome(&drawn(Format::Xlsx, "xml", "a|b")).clean_rows()[0]["value"], "b");
}

#[test]
fn a_piece_of_text_with_a_font_of_its_own_is_not_struck_with_its_cell() {
    let struck = Format::Xlsx.write(&[Sheet::typed(&["id|value", "a|~77"])]);
    let with = |runs| {
        outcome(&edited(&struck, "><v>77</v>", &format!(r#" t="inlineStr"><is>{runs}</is>"#)))
    };
    let own = r#"<r><rPr><strike val="0"/></rPr><t>45</t></r>"#;
    assert_eq!(with(own.to_owned()).clean_rows()[0]["value"], "45");
    assert_eq!(with(format!("<r><t>40</t></r>{own}")).faults(), ["B2 struck-through"]);
}

#[test]
fn a_cell_of_an_ods_may_have_its_style_from_its_column() {
    let columns =
        r#"<table:table-column/><table:table-column table:default-cell-style-name="struck"/>"#;
    let table = r#"table:style-name="shown">"#;
    let bytes = edited(&file(Format::Ods), table, &format!("{table}{columns}"));
    assert_eq!(outcome(&bytes).faults(), ["B1 struck-through", "B2 struck-through"]);
}

#[test]
fn an_array_formula_fills_down_as_any_other_does() {
    let sheet = [Sheet::typed(&["id|value", "a|ƒ77", "|5", "|6"])];
    let matrix = r#"table:number-matrix-rows-spanned="3" table:formula"#;
    for bytes in [
        edited(&Format::Xlsx.write(&sheet), "<f>", r#"<f t="array" ref="B2:B4">"#),
        edited(&Format::Ods.write(&sheet), "table:formula", matrix),
    ] {
        assert_eq!(outcome(&bytes).clean_rows(), json!([{ "id": "a", "value": "77" }]));
    }
}
