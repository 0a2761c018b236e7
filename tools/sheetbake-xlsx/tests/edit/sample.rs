//! A workbook that LibreOffice saved, and ways to look into what becomes of it.
//!
//! Its sheet `items` has prices in C, formulas in D, E2:E3 merged, a comment and a picture. `#sums`
//! has the name `Rate` in A1, formulas in A2:A4 and an array formula in C1:C2.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read, Write},
};

use calamine::{Data, Reader, Xlsx};
use sheetbake_model::workbook::CellAddress;
use sheetbake_xlsx::{Edited, Value, Workbook};

pub const SAMPLE: &[u8] = include_bytes!("../samples/libreoffice.xlsx");
pub const ITEMS: &str = "xl/worksheets/sheet1.xml";

pub fn at(cell: &str) -> CellAddress {
    CellAddress::parse(cell).unwrap()
}

pub fn sample() -> Workbook {
    Workbook::from_bytes(SAMPLE.to_vec()).unwrap()
}

pub fn edited(sheet: &str, cell: &str, value: Value) -> Edited {
    let mut workbook = sample();
    workbook.set(sheet, at(cell), value).unwrap();
    workbook.finish().unwrap()
}

pub fn parts(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut file, mut contents) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut contents).unwrap();
        (file.name().unwrap().into_owned(), contents)
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(part).collect()
}

pub fn text_of(bytes: &[u8], part: &str) -> String {
    String::from_utf8(parts(bytes).remove(part).unwrap()).unwrap()
}

/// The sample with other cells, and other XML after them, in `items`.
pub fn with_items(rows: &str, rest: &str) -> Workbook {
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

pub fn value(bytes: &[u8], sheet: &str, cell: &str) -> Data {
    let range = Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range(sheet).unwrap();
    range.get_value((at(cell).row, at(cell).column)).cloned().unwrap_or_default()
}

pub fn style(bytes: &[u8], cell: &str) -> String {
    let sheet = text_of(bytes, ITEMS);
    let (_, rest) = sheet.split_once(&format!("<c r=\"{cell}\" s=\"")).unwrap();
    rest.split('"').next().unwrap().to_owned()
}

pub fn stale(edited: &Edited) -> Vec<String> {
    edited.stale.iter().map(|(sheet, cell)| format!("{sheet}!{cell}")).collect()
}
