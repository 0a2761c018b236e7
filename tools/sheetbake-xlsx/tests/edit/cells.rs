//! Changes to cells, read back by another reader.

use std::fs;

use calamine::Data;
use sheetbake_model::workbook::Area;
use sheetbake_xlsx::{Axis, Dropdown, EditError, Guidance, Guide, LineMap, Value, Workbook};

use crate::sample::*;

#[test]
fn all_but_the_cell_is_kept() {
    let edited = edited("items", "B2", Value::Text("魏".into()));
    assert_eq!(value(&edited.bytes, "items", "B2"), Data::String("魏".into()));
    assert_eq!(value(&edited.bytes, "items", "D2"), Data::Float(15.0));
    let (mut before, mut after) = (parts(SAMPLE), parts(&edited.bytes));
    assert_ne!(before.remove(ITEMS), after.remove(ITEMS));
    assert!(before == after && before.keys().any(|part| part.ends_with(".png")));
    let around_cells = |bytes| {
        let sheet = text_of(bytes, ITEMS);
        let (head, rest) = sheet.split_once("<sheetData>").unwrap();
        head[head.find("<sheetViews").unwrap()..].to_owned()
            + rest.split_once("</sheetData>").unwrap().1
    };
    assert_eq!(around_cells(SAMPLE), around_cells(&edited.bytes));
}

#[test]
fn any_text_comes_back_as_that_text() {
    for text in ["=1+1", " <a> & \"b\" ", "line\r\nbreak\u{1b}", "_x0041_", "007", "𠮷"] {
        let edited = edited("items", "G9", Value::Text(text.into()));
        assert_eq!(value(&edited.bytes, "items", "G9"), Data::String(text.into()));
        let cells = Workbook::from_bytes(edited.bytes).unwrap().cells("items").unwrap();
        assert_eq!(cells[&at("G9")], Value::Text(text.into()).into());
    }
}

#[test]
fn a_changed_cell_keeps_its_style_and_a_new_row_takes_those_above() {
    let mut workbook = sample();
    assert_eq!(workbook.add_row("items", 1, Some((1, 3))).unwrap(), 4);
    for cell in ["C2", "C5"] {
        workbook.set("items", at(cell), Value::Number(7.5)).unwrap();
    }
    let bytes = workbook.finish().unwrap().bytes;
    assert_ne!(style(SAMPLE, "C2"), style(SAMPLE, "A2"));
    for cell in ["C2", "C5"] {
        assert_eq!(style(&bytes, cell), style(SAMPLE, "C2"));
        assert_eq!(value(&bytes, "items", cell), Data::Float(7.5));
    }
}

#[test]
fn formulas_that_depend_on_an_edit_get_their_new_results() {
    let price = edited("items", "C2", Value::Number(40.0));
    assert_eq!(stale(&price), [""; 0]);
    assert_eq!(value(&price.bytes, "items", "D2"), Data::Float(20.0));
    assert_eq!(value(&price.bytes, "#sums", "A3"), Data::Float(540.0));
    assert_eq!(value(&price.bytes, "items", "D3"), Data::Float(250.0));
    assert!(text_of(&price.bytes, ITEMS).contains("C2/2</f>"));
    let rate = edited("#sums", "A1", Value::Number(0.5));
    assert_eq!(value(&rate.bytes, "items", "D4"), Data::Float(40.0));
    assert_eq!(parts(&edited("items", "C2", Value::Number(30.0)).bytes), parts(SAMPLE));
}

#[test]
fn a_result_that_the_engine_cannot_reproduce_is_dropped_with_those_that_read_it() {
    // B1 is not what its formula gives, though C1 happens to be. D1 is unknown to any engine.
    let rows = r#"<row><c><v>1</v></c><c><f>A1*2</f><v>7</v></c><c><f>IF(A1=1,0.5,B1)</f><v>0.5</v></c>
        <c><f>MYMACRO(A1)</f><v>3</v></c><c><f>MYMACRO(Z1)</f><v>4</v></c><c><f>A1+E1</f><v>5</v></c></row>"#;
    let mut workbook = with_items(rows, "");
    workbook.set("items", at("A1"), Value::Number(2.0)).unwrap();
    let edited = workbook.finish().unwrap();
    assert_eq!(stale(&edited), ["items!B1", "items!C1", "items!D1"]);
    let results = ["B1", "E1", "F1"].map(|cell| value(&edited.bytes, "items", cell));
    assert_eq!(results, [Data::Empty, Data::Float(4.0), Data::Float(6.0)]);
    assert_eq!(value(&edited.with_old_results.unwrap(), "items", "B1"), Data::Float(7.0));
}

#[test]
fn the_rest_of_an_array_does_not_keep_its_old_values() {
    let array = edited("items", "C4", Value::Number(1.0));
    assert!(stale(&array).contains(&"#sums!C1".to_owned()));
    assert!(matches!(value(&array.bytes, "#sums", "C2"), Data::Error(_)));
}

#[test]
fn a_scripts_dummy_result_is_never_an_input() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet().set_name("items").unwrap();
    sheet.write(0, 0, 0).unwrap().write_formula(0, 1, "2+3").unwrap();
    sheet.write_formula(0, 2, "A1+A1*B1").unwrap();
    let mut workbook = Workbook::from_bytes(book.save_to_buffer().unwrap()).unwrap();
    workbook.set("items", at("A1"), Value::Number(2.0)).unwrap();
    let edited = workbook.finish().unwrap();
    assert_eq!(stale(&edited), ["items!C1"]);
    assert!(text_of(&edited.bytes, "xl/workbook.xml").contains("fullCalcOnLoad"));
}

#[test]
fn formulas_covered_cells_and_what_cannot_fit_are_refused() {
    let refusal = |sheet, cell, value| sample().set(sheet, at(cell), value).unwrap_err();
    assert!(matches!(refusal("items", "D2", Value::Empty), EditError::Formula(_)));
    assert!(matches!(refusal("#sums", "C2", Value::Empty), EditError::Formula(_)));
    assert!(matches!(refusal("items", "E3", Value::Bool(true)), EditError::Covered { .. }));
    let long = Value::Text("a".repeat(32_768));
    assert!(matches!(refusal("items", "A2", long), EditError::DoesNotFit(_)));
    assert!(matches!(Workbook::from_bytes(b"id,price".into()), Err(EditError::Format(_))));
    assert!(matches!(Workbook::from_bytes(SAMPLE[..900].into()), Err(EditError::Damaged(_))));
}

#[test]
fn a_shared_formula_outlives_the_removal_of_its_first_row() {
    let rows = r#"<row><c><v>1</v></c><c><f t="shared" ref="B1:B2" si="0">A1*2</f><v>2</v></c></row>
        <row><c><v>3</v></c><c><f t="shared" si="0"/><v>6</v></c></row>"#;
    let mut workbook = with_items(rows, "");
    workbook.rearrange("items", &LineMap::deletion(Axis::Rows, 0..=0)).unwrap();
    let sheet = text_of(&workbook.finish().unwrap().bytes, ITEMS);
    assert!(sheet.contains(r#"<c r="B1"><f>A1*2</f><v>6</v></c>"#), "{sheet}");
}

#[test]
fn a_dropdown_takes_only_its_own_column_from_older_rules() {
    let rules = r#"<dataValidations count="1"><dataValidation type="list" sqref="A1:C9">
        <formula1>"a"</formula1></dataValidation></dataValidations>
        <extLst><ext><x:dataValidations xmlns:x="x" count="1"><x:dataValidation type="list">
        <x:formula1><x:f>'#sums'!$A$1</x:f></x:formula1><x:sqref>B20</x:sqref>
        </x:dataValidation></x:dataValidations></ext></extLst>"#;
    let (mut workbook, items) = (with_items("", rules), vec!["b".to_owned(), "c".to_owned()]);
    assert_eq!(workbook.guidance("items", Area::below(at("B2"))).unwrap(), Guidance::Partial);
    let guide = Guide { dropdown: Dropdown::inline(&items), ..Guide::default() };
    workbook.guide("items", Area::below(at("B2")), &guide).unwrap();
    assert_eq!(
        workbook.guidance("items", Area::below(at("B2"))).unwrap(),
        Guidance::Dropdown(items)
    );
    workbook.unguide("items", Area::parse("C4").unwrap()).unwrap();
    let sheet = text_of(&workbook.finish().unwrap().bytes, ITEMS);
    assert!(
        sheet.contains(r#"sqref="A1:A9 B1 C1:C3 C5:C9""#) && !sheet.contains("extLst"),
        "{sheet}"
    );
    assert_eq!(sample().guidance("items", Area::below(at("C2"))).unwrap(), Guidance::Custom);
}

#[test]
fn a_workbook_is_replaced_only_when_no_program_has_it_open() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("items.xlsx");
    fs::write(&path, "old").unwrap();
    for lock in ["~$items.xlsx", "~$ems.xlsx", ".~lock.items.xlsx#"] {
        fs::write(folder.path().join(lock), "").unwrap();
        let refusal = sheetbake_xlsx::save(&path, b"new").unwrap_err().to_string();
        assert!(refusal.contains("items.xlsx is open") && refusal.contains(lock), "{refusal}");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        fs::remove_file(folder.path().join(lock)).unwrap();
    }
    sheetbake_xlsx::save(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
