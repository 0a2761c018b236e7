//! The marks that a merge leaves.

use sheetbake_import::{Importer, Notations};
use sheetbake_model::Schema;

use crate::{
    grid::Sheet,
    read::{assert_faults, read, units},
    write::{Format, edited},
};

const MARK: &str = "<<<<<<< 1 ======= 2 >>>>>>>";

fn marked(rows: &[&str]) -> Sheet {
    let rows: Vec<_> = rows.iter().map(|row| row.replace('@', MARK)).collect();
    Sheet::typed(&Vec::from_iter(rows.iter().map(String::as_str)))
}

#[test]
fn a_mark_is_the_one_error_wherever_it_stands_in_a_tables_sheet() {
    for (rows, cell) in [
        (["", "id|max_hp|# notes", "a|@|"], "B3"),
        (["", "id|max_hp|# notes", "@||"], "A3"),
        (["", "id|max_hp|# notes", "a|1|@"], "C3"),
        (["", "id|max_hp|# notes", "// a|@|"], "B3"),
        (["@", "id|max_hp|# notes", "a|1|"], "A1"),
        (["", "id|@|# notes", "a|1|"], "B2"),
    ] {
        let fault = format!("{cell} merge-conflict");
        assert_faults(Format::ALL, &[marked(&rows)], &units(), &[&fault]);
    }
}

#[test]
fn a_mark_on_a_sheet_that_is_not_read_is_an_error() {
    let notes = || marked(&["notes", "|@"]).moved(100, 0);
    for other in [notes().named("notes"), notes().named("#notes"), notes().named("old").hidden()] {
        let sheets = [Sheet::typed(&["id|max_hp", "a|1"]), other];
        assert_faults(Format::WORKBOOKS, &sheets, &units(), &["B102 merge-conflict"]);
    }
}

#[test]
fn a_mark_that_a_sheet_holds_inline_is_found() {
    let sheets = [Sheet::typed(&["id|max_hp", "a|1"]), Sheet::typed(&["77"]).named("notes")];
    let inline = format!(r#" t="inlineStr"><is><t>{} a</t></is>"#, "&lt;".repeat(7));
    let bytes = edited(&Format::Xlsx.write(&sheets), "><v>77</v>", &inline);
    assert_eq!(read(&bytes, &units()).faults(), ["A1 merge-conflict"]);
}

#[test]
fn a_mark_in_a_workbook_that_holds_no_table_stops_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("units.csv"), "id,max_hp\na,1\n").unwrap();
    std::fs::write(folder.path().join("plans.xlsx"), Format::Xlsx.write(&[marked(&["@"])]))
        .unwrap();
    let schemas = [Schema::new("units", units()).unwrap()];
    let import = Importer::new(&Notations::default()).folder(folder.path(), &schemas).unwrap();
    let [mark] = &import.diagnostics[..] else { panic!("{:?}", import.diagnostics) };
    assert!(mark.is_error() && mark.message.en().contains(MARK));
    assert_eq!(mark.place.file, Some(folder.path().join("plans.xlsx")));
}

#[test]
fn an_arrow_is_no_mark() {
    let sheet = Sheet::typed(&["id|max_hp|note", "a|1|<<<<<<<<<< look", "b|1|see <<<<<<< there"]);
    assert_faults(Format::ALL, &[sheet], &units(), &[]);
}
