//! The tables of one workbook, found whatever is wrong with them.

use serde_json::json;
use sheetbake_import::{ImportedTable, tables_in};
use sheetbake_model::Schema;

use crate::{
    grid::Sheet,
    read::{table_of, units},
    write::Format,
};

fn found(sheets: &[Sheet], stem: &str) -> Vec<ImportedTable> {
    let dice = table_of(json!({ "type": "integer", "x-cell": "dice" }));
    let schemas = [Schema::new("units", units()), Schema::new("rolls", dice)].map(Result::unwrap);
    tables_in(&Format::Xlsx.write(sheets), format!("{stem}.xlsx").as_ref(), &schemas)
}

#[test]
fn faulty_rows_are_data_and_comments_are_not() {
    let rows = [
        "Our units",
        "體力|id|tags|tags|what",
        "many|a|x|y|z",
        "// 5|b",
        "",
        "<<<<<<< 1 ======= 2 >>>>>>>|a",
    ];
    let tables = found(&[Sheet::typed(&rows)], "units");
    let heading = tables[0].sheets()[0].heading.as_ref().unwrap();
    assert_eq!((heading.row, heading.last_row), (1, 1));
    assert_eq!(heading.columns, [vec![1], vec![0], vec![], vec![], vec![2, 3], vec![]]);
    assert_eq!(tables[0].sheets()[0].data_rows, [2, 5]);
}

#[test]
fn a_header_that_lacks_a_required_column_still_has_rows() {
    let tables = found(&[Sheet::typed(&["Ours", "id|side", "a|wei", "b|shu"])], "units");
    assert!(tables[0].keys().iter().map(|(key, at)| (*key, at.row)).eq([("a", 2), ("b", 3)]));
}

#[test]
fn a_sheet_is_a_table_by_its_name_or_its_files() {
    let sheets = [
        Sheet::typed(&["some notes"]).named("notes"),
        Sheet::typed(&["id|value", "a|2d6"]).named("Rolls"),
        Sheet::typed(&["id|max_hp", "a|1"]),
    ];
    let sheets_of = |sheets: &[Sheet], stem| {
        let named =
            |it: ImportedTable| format!("{} {}", it.name(), it.source().sheet.as_ref().unwrap());
        Vec::from_iter(found(sheets, stem).into_iter().map(named))
    };
    assert_eq!(sheets_of(&sheets, "units"), ["rolls Rolls", "units Sheet1"]);
    assert_eq!(sheets_of(&sheets, "game"), ["rolls Rolls"]);
    assert_eq!(sheets_of(&sheets[1..2], "units"), ["rolls Rolls"]);
    assert!(sheets_of(&sheets[..1], "units").is_empty());
}
