//! Lines through text, and pictures.

use serde_json::json;

use crate::{
    grid::{Cell, Sheet},
    read::{assert_faults, assert_rows, read, units},
    write::Format,
};

#[test]
fn a_struck_cell_is_refused_and_its_row_is_still_one_of_data() {
    let sheet = [Sheet::typed(&["id|max_hp|note", "a|~40|x", "b|5|~old", "c|~many", "d|5"])];
    for format in Format::WORKBOOKS {
        let outcome = read(&format.write(&sheet), &units());
        assert_eq!(
            outcome.faults(),
            ["B2 struck-through", "C3 struck-through", "B4 struck-through"]
        );
        assert_eq!(outcome.rows, json!([{ "id": "d", "max_hp": 5 }]));
        assert_eq!(outcome.data_rows, [1, 2, 3, 4]);
    }
}

#[test]
fn a_struck_row_or_header_is_refused_once() {
    let row = Sheet::typed(&["max_hp|id|note", "~many|~a|~x"]);
    assert_faults(Format::WORKBOOKS, &[row], &units(), &["A2 struck-through"]);
    let header = Sheet::typed(&["id|max_hp|~note", "a|1|x"]);
    assert_faults(Format::WORKBOOKS, &[header], &units(), &["C1 struck-through"]);
}

#[test]
fn a_struck_part_of_a_cell_is_refused_unless_it_is_only_a_space() {
    let sheet = |old| [Sheet::typed(&["id|max_hp", "a"]).with((1, 1), Cell::Corrected(old, "45"))];
    assert_faults(Format::WORKBOOKS, &sheet("40"), &units(), &["B2 struck-through"]);
    assert_rows(Format::WORKBOOKS, &sheet(" "), &units(), json!([{ "id": "a", "max_hp": 45 }]));
}

#[test]
fn a_struck_merged_cell_is_struck_in_every_row() {
    let sheet = Sheet::typed(&["id|max_hp", "a|~4", "b"]).merged((1, 1), (2, 1));
    assert_faults(
        Format::WORKBOOKS,
        &[sheet],
        &units(),
        &["B2 struck-through", "B3 struck-through"],
    );
}

#[test]
fn notes_and_comments_may_be_struck_or_hold_pictures() {
    let rows = ["id|max_hp|#why|#icon", "a|1|~old|=DISPIMG(\"ID_1\",1)", "~## b|~2"];
    assert_rows(Format::ALL, &[Sheet::typed(&rows)], &units(), json!([{ "id": "a", "max_hp": 1 }]));
}

#[test]
fn a_picture_from_wps_is_refused_in_every_type_of_column() {
    let picture = "=DISPIMG(\"ID_0A1B\",1)";
    let sheet = Sheet::typed(&["id|max_hp|tags|note", &format!("a|{picture}|{picture}|{picture}")]);
    let faults = ["B2 picture-in-cell", "C2 picture-in-cell", "D2 picture-in-cell"];
    assert_faults(Format::ALL, &[sheet], &units(), &faults);
}
