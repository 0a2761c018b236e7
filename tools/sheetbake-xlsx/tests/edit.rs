//! Edits of a workbook that LibreOffice saved, read back by another reader.
//!
//! Its sheet `items` has prices in C, formulas in D, E2:E3 merged, a comment and a picture. `#sums`
//! has the name `Rate` in A1, formulas in A2:A4 and an array formula in C1:C2.

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Read, Write},
};

use calamine::{Data, Reader, Xlsx};
use sheetbake_model::workbook::CellAddress;
use sheetbake_xlsx::{Dropdown, EditError, Edited, Guidance, Guide, Value, Workbook};

const SAMPLE: &[u8] = include_bytes!("samples/libreoffice.xlsx");
const ITEMS: &str = "xl/worksheets/sheet1.xml";

fn at(cell: &str) -> CellAddress {
    CellAddress::new(cell[1..].parse::<u32>().unwrap() - 1, u32::from(cell.as_bytes()[0] - b'A'))
}

fn sample() -> Workbook {
    Workbook::from_bytes(SAMPLE.to_vec()).unwrap()
}

fn edited(sheet: &str, cell: &str, value: Value) -> Edited {
    let mut workbook = sample();
    workbook.set(sheet, at(cell), value).unwrap();
    workbook.finish().unwrap()
}

fn parts(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut file, mut contents) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut contents).unwrap();
        (file.name().unwrap().into_owned(), contents)
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(part).collect()
}

fn text_of(bytes: &[u8], part: &str) -> String {
    String::from_utf8(parts(bytes).remove(part).unwrap()).unwrap()
}

/// The sample with other cells, and other XML after them, in `items`.
fn with_items(rows: &str, rest: &str) -> Workbook {
    let namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
    let sheet =
        format!("<worksheet xmlns=\"{namespace}\"><sheetData>{rows}</sheetData>{rest}</worksheet>");
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts(SAMPLE) {
        copy.start_file(&name, zip::write::SimpleFileOptions::default()).unwrap();
        copy.write_all(if name == ITEMS { sheet.as_bytes() } else { &contents }).unwrap();
    }
    Workbook::from_bytes(copy.finish().unwrap().into_inner()).unwrap()
}

fn value(bytes: &[u8], sheet: &str, cell: &str) -> Data {
    let range = Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range(sheet).unwrap();
    range.get_value((at(cell).row, at(cell).column)).cloned().unwrap_or_default()
}

fn style(bytes: &[u8], cell: &str) -> String {
    let sheet = text_of(bytes, ITEMS);
    let (_, rest) = sheet.split_once(&format!("<c r=\"{cell}\" s=\"")).unwrap();
    rest.split('"').next().unwrap().to_owned()
}

fn stale(edited: &Edited) -> Vec<String> {
    edited.stale.iter().map(|(sheet, cell)| format!("{sheet}!{cell}")).collect()
}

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
    assert_eq!(workbook.append_row("items").unwrap(), 4);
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
fn only_the_formulas_that_depend_on_an_edit_lose_their_results() {
    let price = edited("items", "C2", Value::Number(40.0));
    assert_eq!(stale(&price), ["items!D2", "#sums!A2", "#sums!A3"]);
    assert_eq!(value(&price.bytes, "#sums", "A3"), Data::Empty);
    assert_eq!(value(&price.bytes, "items", "D3"), Data::Float(250.0));
    assert!(text_of(&price.bytes, ITEMS).contains("C2/2</f>"));
    assert!(text_of(&price.bytes, "xl/workbook.xml").contains("fullCalcOnLoad=\"1\""));

    assert_eq!(stale(&edited("#sums", "A1", Value::Number(0.5))), ["items!D4", "#sums!A4"]);
    assert!(edited("items", "C2", Value::Number(30.0)).stale.is_empty());
    let array = edited("items", "C4", Value::Number(1.0));
    assert!(matches!(value(&array.bytes, "#sums", "C2"), Data::Error(_)));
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
    workbook.remove_row("items", 0).unwrap();
    let sheet = text_of(&workbook.finish().unwrap().bytes, ITEMS);
    assert!(sheet.contains(r#"<c r="B1"/>"#), "{sheet}");
    assert!(sheet.contains(r#"<c r="B2"><f>A2*2</f><v>6</v></c>"#), "{sheet}");
}

#[test]
fn a_dropdown_takes_only_its_own_column_from_older_rules() {
    let rules = r#"<dataValidations count="1"><dataValidation type="list" sqref="A1:C9">
        <formula1>"a"</formula1></dataValidation></dataValidations>
        <extLst><ext><x:dataValidations xmlns:x="x" count="1"><x:dataValidation type="list">
        <x:formula1><x:f>'#sums'!$A$1</x:f></x:formula1><x:sqref>B20</x:sqref>
        </x:dataValidation></x:dataValidations></ext></extLst>"#;
    let (mut workbook, items) = (with_items("", rules), vec!["b".to_owned(), "c".to_owned()]);
    assert_eq!(workbook.guidance("items", at("B2")).unwrap(), Guidance::Partial);
    let guide = Guide { dropdown: Dropdown::inline(&items), ..Guide::default() };
    workbook.guide("items", at("B2"), &guide).unwrap();
    assert_eq!(workbook.guidance("items", at("B2")).unwrap(), Guidance::Dropdown(items));
    let sheet = text_of(&workbook.finish().unwrap().bytes, ITEMS);
    assert!(sheet.contains(r#"sqref="A1:A9 B1:B1 C1:C9""#) && !sheet.contains("extLst"), "{sheet}");
    assert_eq!(sample().guidance("items", at("C2")).unwrap(), Guidance::Custom);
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
