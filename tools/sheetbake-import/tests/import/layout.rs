//! Where the table stands: its sheet, header, notes, comments and merged areas.

use serde_json::{Value, json};

use crate::{
    grid::{Cell, Sheet},
    read::{Options, assert_faults, assert_rows, read_with, table_of, units},
    write::Format,
};

fn plain() -> Sheet {
    Sheet::typed(&["id|max_hp", "a|1", "b|2"])
}

fn plain_rows() -> Value {
    json!([{ "id": "a", "max_hp": 1 }, { "id": "b", "max_hp": 2 }])
}

#[test]
fn a_table_may_stand_anywhere_among_titles_blanks_and_comments() {
    let rows =
        ["Units, v2", "", "max_hp|id", "1|a", " |\u{3000}", "## 3|x", "// 4|y", "／／|z", "2|b"];
    assert_rows(Format::ALL, &[Sheet::typed(&rows).moved(30, 27)], &units(), plain_rows());
}

#[test]
fn headers_match_by_title_and_whatever_their_case_width_and_spaces() {
    for header in ["編號|體 力", " ID |Max HP", "ｉｄ|MAX-HP\n"] {
        assert_rows(Format::ALL, &[Sheet::typed(&[header, "a|1", "b|2"])], &units(), plain_rows());
    }
}

#[test]
fn titles_under_the_names_and_a_header_said_again_are_no_data() {
    let sheet = Sheet::typed(&["id|max_hp", "編號|體力", "a|1", "id|max_hp", "b|2"]);
    assert_rows(Format::ALL, &[sheet], &units(), plain_rows());
}

#[test]
fn a_tall_header_is_passed_over_but_data_in_it_is_noticed() {
    let mut schema = units();
    schema["x-header-rows"] = json!(2);
    let sheet = Sheet::typed(&["id|max_hp", "string|int", "a|1", "b|2"]);
    assert_rows(Format::ALL, &[sheet], &schema, plain_rows());
    assert_faults(Format::ALL, &[plain()], &schema, &["A2 data-in-header?"]);
}

#[test]
fn notes_are_never_looked_at() {
    let rows = ["##|id||max_hp|#why", "|a|#N/A|1|2024-01-02", "##|x||0", "|b||2|#N/A", "||||so"];
    assert_rows(Format::ALL, &[Sheet::typed(&rows)], &units(), plain_rows());
}

#[test]
fn a_stray_cell_in_the_far_corner_changes_nothing() {
    let with_stray = |at| [plain().with(at, Cell::Number(1.0))];
    assert_rows(Format::ZIPPED, &with_stray((1_048_575, 16_383)), &units(), plain_rows());
    assert_rows(&[Format::Xls], &with_stray((65_535, 255)), &units(), plain_rows());
}

#[test]
fn a_wrong_header_is_named_at_its_cell() {
    let cases = [
        ("id|max_hq|note", "B1 missing-column"),
        ("id|max_hp|nots", "C1 unknown-column?"),
        ("id|max_hp|體力", "C1 duplicate-column"),
        ("x|y|z", "missing-column"),
    ];
    for (header, fault) in cases {
        assert_faults(Format::ALL, &[Sheet::typed(&[header, "a|1"])], &units(), &[fault]);
    }
    let mut closed = units();
    closed["additionalProperties"] = json!(false);
    assert_faults(
        Format::ALL,
        &[Sheet::typed(&["id|max_hp|nots"])],
        &closed,
        &["C1 unknown-column"],
    );
}

#[test]
fn a_list_may_repeat_its_header_and_a_group_has_dotted_ones() {
    let sheet = Sheet::typed(&["tags|id|max_hp|tags|tags", "x|a|1|y, z"]);
    let rows = json!([{ "id": "a", "max_hp": 1, "tags": ["x", "y, z"] }]);
    assert_rows(Format::ALL, &[sheet], &units(), rows);

    let fields = json!({ "x": { "type": "integer" }, "y": { "type": "integer", "default": 9 } });
    let schema = table_of(json!({ "type": "object", "properties": fields }));
    let rows = json!([{ "id": "a", "value": { "x": 1, "y": 9 } }, { "id": "b" }]);
    assert_rows(Format::ALL, &[Sheet::typed(&["id|value.x|value.y", "a|1", "b"])], &schema, rows);
}

#[test]
fn a_merged_area_gives_its_value_to_every_cell() {
    let sheet = Sheet::typed(&["Units", "id|max_hp|rate|tags", "a|5||x|y", "b|7", "c|1"])
        .merged((0, 0), (0, 4))
        .merged((1, 3), (1, 4))
        .merged((2, 1), (3, 2));
    let rows = json!([
        { "id": "a", "max_hp": 5, "rate": 5.0, "tags": ["x", "y"] },
        { "id": "b", "max_hp": 5, "rate": 5.0 },
        { "id": "c", "max_hp": 1 },
    ]);
    assert_rows(Format::WORKBOOKS, &[sheet.moved(3, 2)], &units(), rows);
}

#[test]
fn a_header_or_a_whole_row_merged_downward_is_there_once() {
    let mut sheet = Sheet::typed(&["id|max_hp", "", "a|1", "", "b|2"]);
    for (row, column) in [(0, 0), (0, 1), (2, 0), (2, 1)] {
        sheet = sheet.merged((row, column), (row + 1, column));
    }
    assert_rows(Format::WORKBOOKS, &[sheet], &units(), plain_rows());
}

#[test]
fn the_sheet_is_the_visible_one_that_fits_unless_one_is_named() {
    let draft = Sheet::typed(&["id|max_hp", "old|9"]).named("草稿");
    let sheets = [draft.clone().hidden(), Sheet::typed(&["Read me"]).named("About"), plain()];
    assert_rows(Format::WORKBOOKS, &sheets, &units(), plain_rows());
    assert_faults(Format::WORKBOOKS, &sheets[..2], &units(), &["missing-source"]);
    assert_faults(Format::WORKBOOKS, &[draft, plain()], &units(), &["ambiguous-source"]);
    for format in Format::WORKBOOKS {
        let options = Options { sheet: Some("草稿"), ..Options::default() };
        let rows = read_with(&format.write(&sheets), &units(), options).clean_rows();
        assert_eq!(rows, json!([{ "id": "old", "max_hp": 9 }]), "{format:?}");
    }
}
