//! The records of [MS-XLSB].

use super::{Codes, FIRST_FORMAT, NOT_AVAILABLE, corrected, number, utf16, zipped};
use crate::grid::{Cell, Sheet};

#[derive(Clone, Copy)]
enum Kind {
    Row = 0x00,
    Error = 0x03,
    Boolean = 0x04,
    Number = 0x05,
    Text = 0x06,
    SharedText = 0x07,
    TextFormula = 0x08,
    NumberFormula = 0x09,
    BooleanFormula = 0x0A,
    ErrorFormula = 0x0B,
    TextEntry = 0x13,
    Font = 0x2B,
    Format = 0x2C,
    Style = 0x2F,
    BeginSheet = 0x81,
    EndSheet = 0x82,
    EndBook = 0x84,
    EndSheetList = 0x90,
    BeginCells = 0x91,
    EndCells = 0x92,
    Dimensions = 0x94,
    SheetEntry = 0x9C,
    BeginTexts = 0x9F,
    Merge = 0xB0,
    BeginMerges = 0xB1,
    EndMerges = 0xB2,
    Table = 0x157,
    BeginFormats = 0x267,
    BeginStyles = 0x269,
}

#[derive(Default)]
struct Records(Vec<u8>);

impl Records {
    fn add(&mut self, kind: Kind, fields: &[&[u8]]) -> &mut Self {
        let data = fields.concat();
        for mut number in [kind as usize, data.len()] {
            while number >= 0x80 {
                self.0.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.0.push(number as u8);
        }
        self.0.extend(data);
        self
    }
}

pub fn write(sheets: &[Sheet]) -> Vec<u8> {
    let (mut book, mut links, mut parts) = (Records::default(), String::new(), Vec::new());
    let (codes, mut texts) = (Codes::of(sheets), Vec::new());
    for (id, sheet) in (1..).zip(sheets) {
        let (link, part) = (format!("r{id}"), format!("worksheets/sheet{id}.bin"));
        let state = numbers(&[sheet.is_hidden.into(), id]);
        book.add(Kind::SheetEntry, &[&state, &string(&link), &string(&sheet.name)]);
        links += &format!(r#"<Relationship Id="{link}" Type="/worksheet" Target="{part}"/>"#);
        parts.push((format!("xl/{part}"), body(sheet, &codes, &mut texts)));
        if let Some((row, column)) = sheet.table_end {
            let mut table = Records::default();
            table.add(Kind::Table, &[&numbers(&[0, row, 0, column.into(), 0, id, 1, 1])]);
            parts.push((format!("xl/tables/table{id}.bin"), table.0));
            let link =
                format!(r#"<Relationship Id="t" Type="/table" Target="../tables/table{id}.bin"/>"#);
            parts.push((format!("xl/worksheets/_rels/sheet{id}.bin.rels"), link.into()));
        }
    }
    book.add(Kind::EndSheetList, &[]).add(Kind::EndBook, &[]);
    let links = format!("<Relationships>{links}</Relationships>");
    parts.push(("xl/_rels/workbook.bin.rels".into(), links.into()));
    parts.push(("xl/workbook.bin".into(), book.0));
    parts.push(("xl/styles.bin".into(), styles(&codes)));
    let mut shared = Records::default();
    shared.add(Kind::BeginTexts, &[&numbers(&[texts.len() as u32; 2])]);
    for (text, runs) in &texts {
        shared.add(Kind::TextEntry, &[&[1], &string(text), &numbers(&[2]), runs]);
    }
    parts.push(("xl/sharedStrings.bin".into(), shared.0));
    zipped(parts)
}

fn styles(codes: &Codes) -> Vec<u8> {
    let mut all = Records::default();
    all.add(Kind::BeginFormats, &[&numbers(&[codes.0.len() as u32])]);
    for (number, code) in (FIRST_FORMAT..).zip(&codes.0) {
        all.add(Kind::Format, &[&number.to_le_bytes(), &string(code)]);
    }
    all.add(Kind::Font, &[&[200, 0, 0, 0]]).add(Kind::Font, &[&[200, 0, 8, 0]]);
    all.add(Kind::BeginStyles, &[&numbers(&[codes.styles().count() as u32])]);
    for (format, font) in codes.styles() {
        all.add(Kind::Style, &[&[0; 2], &format.to_le_bytes(), &font.to_le_bytes(), &[0; 10]]);
    }
    all.0
}

fn body(sheet: &Sheet, codes: &Codes, texts: &mut Vec<(String, Vec<u8>)>) -> Vec<u8> {
    let (mut all, mut last_row) = (Records::default(), None);
    all.add(Kind::BeginSheet, &[]).add(Kind::Dimensions, &[&[0; 16]]).add(Kind::BeginCells, &[]);
    for (&at @ (row, column), cell) in &sheet.cells {
        if last_row.replace(row) != Some(row) {
            all.add(Kind::Row, &[&numbers(&[row]), &[0; 13]]);
        }
        let (typed, calculated, value) = match cell {
            Cell::Text(text) => (Kind::Text, Kind::TextFormula, string(text)),
            Cell::Boolean(flag) => (Kind::Boolean, Kind::BooleanFormula, vec![(*flag).into()]),
            Cell::NotAvailable => (Kind::Error, Kind::ErrorFormula, vec![NOT_AVAILABLE]),
            Cell::Corrected(old, new) => {
                texts.push(corrected(old, new));
                (Kind::SharedText, Kind::SharedText, numbers(&[texts.len() as u32 - 1]))
            }
            _ => (Kind::Number, Kind::NumberFormula, number(cell).unwrap().to_le_bytes().into()),
        };
        let start = numbers(&[column.into(), codes.style(sheet, at).into()]);
        match sheet.formulas.get(&at).map(|formula| formula.tokens(at, 4)) {
            Some(tokens) => {
                let length = numbers(&[tokens.len() as u32]);
                all.add(calculated, &[&start, &value, &[0; 2], &length, &tokens, &[0; 4]])
            }
            None => all.add(typed, &[&start, &value]),
        };
    }
    all.add(Kind::EndCells, &[]).add(Kind::BeginMerges, &[&numbers(&[sheet.merges.len() as u32])]);
    for (first, last) in &sheet.merges {
        all.add(Kind::Merge, &[&numbers(&[first.0, last.0, first.1.into(), last.1.into()])]);
    }
    all.add(Kind::EndMerges, &[]).add(Kind::EndSheet, &[]);
    all.0
}

fn numbers(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [numbers(&[text.encode_utf16().count() as u32]), utf16(text)].concat()
}
