//! Faults against the schema, and how they are told.

use serde_json::json;
use sheetbake_import::{Importer, Notations};
use sheetbake_model::Schema;

use crate::{
    grid::Sheet,
    read::{assert_faults, read, table_of, units},
    write::Format,
};

#[test]
fn every_fault_is_reported_in_one_run_at_the_cell_that_a_designer_sees() {
    let rows = ["id|max_hp|side|rate", "a|0|Shuu", "", "b||蜀|fast", "a|1"];
    let faults = [
        "D5 out-of-range",
        "E5 unknown-choice",
        "D7 blank-cell",
        "F7 not-a-number",
        "C8 duplicate-key",
    ];
    assert_faults(Format::ALL, &[Sheet::typed(&rows).moved(3, 2)], &units(), &faults);
}

#[test]
fn a_duplicate_names_both_cells_and_a_slip_its_fix() {
    let [slip, twice] = &read(b"id,max_hp,side\na,1,Shuu\na,2\n", &units()).diagnostics[..] else {
        panic!("two faults were expected");
    };
    assert!(slip.help.as_ref().unwrap().en().starts_with("did you mean \"shu\" (蜀)?"));
    assert_eq!(twice.message.en(), "the key \"a\" is used twice, at A2 and A3");
}

#[test]
fn a_fault_repeated_down_a_column_is_folded() {
    let rows: String = (0..20).map(|row| format!("u{row},lots\n")).collect();
    let all = read(format!("id,max_hp\n{rows}").as_bytes(), &units()).diagnostics;
    assert_eq!((all.len(), all.iter().map(|it| it.also.len()).sum()), (5, 15_usize));
}

#[test]
fn a_broken_rule_is_told_in_a_designers_words() {
    let cases = [
        (json!({ "type": "integer", "maximum": 3 }), "4", "value is 4, but must be at most 3"),
        (json!({ "type": "integer", "multipleOf": 5 }), "4", "must go in steps of 5"),
        (json!({ "type": "string", "maxLength": 1 }), "曹操", "characters in value is 2"),
        (json!({ "type": "string", "pattern": "^a" }), "b", "written in the form ^a"),
        (
            json!({ "type": "array", "items": { "type": "string" }, "uniqueItems": true }),
            "x、x",
            "lists \"x\" more than once",
        ),
    ];
    for (column, typed, words) in cases {
        let outcome = read(format!("id,value\na,{typed}").as_bytes(), &table_of(column));
        assert!(outcome.diagnostics[0].message.en().contains(words), "{outcome:?}");
    }
}

#[test]
fn a_reference_dangles_only_if_no_row_has_its_key() {
    let teams = table_of(json!({ "type": "string", "x-ref": "units" }));
    let schemas = [Schema::new("units", units()).unwrap(), Schema::new("teams", teams).unwrap()];
    let folder = tempfile::tempdir().unwrap();
    let book = Format::Ods.write(&[Sheet::typed(&["id|max_hp", "broken|0"]).named("Units")]);
    let files = [
        ("book.ods", &book[..]),
        ("~$book.xlsx", b"PK\x03\x04"),
        ("teams.csv", b"id,value\nt,broken\nu,nobody\n"),
    ];
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let import = Importer::new(&Notations::default()).folder(folder.path(), &schemas).unwrap();
    let faults =
        import.diagnostics.iter().map(|it| format!("{} {}", it.place.cell.unwrap(), it.code));
    assert_eq!(Vec::from_iter(faults), ["B2 out-of-range", "B3 dangling-reference"]);
}
