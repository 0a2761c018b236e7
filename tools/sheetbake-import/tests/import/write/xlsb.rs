//! The records of [MS-XLSB].

use super::{CHINESE_GENERAL, NOT_AVAILABLE, STYLE_FORMATS, serial, style, utf16, zipped};
use crate::grid::{Cell, Sheet};

#[derive(Clone, Copy)]
enum Kind {
    Row = 0x00,
    Error = 0x03,
    Boolean = 0x04,
    Number = 0x05,
    Text = 0x06,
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
    Merge = 0xB0,
    BeginMerges = 0xB1,
    EndMerges = 0xB2,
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
    for (id, sheet) in (1..).zip(sheets) {
        let (link, part) = (format!("r{id}"), format!("worksheets/sheet{id}.bin"));
        let state = numbers(&[sheet.is_hidden.into(), id]);
        book.add(Kind::SheetEntry, &[&state, &string(&link), &string(&sheet.name)]);
        links += &format!(r#"<Relationship Id="{link}" Type="/worksheet" Target="{part}"/>"#);
        parts.push((format!("xl/{part}"), body(sheet)));
    }
    book.add(Kind::EndSheetList, &[]).add(Kind::EndBook, &[]);
    let links = format!("<Relationships>{links}</Relationships>");
    parts.push(("xl/_rels/workbook.bin.rels".into(), links.into()));
    parts.push(("xl/workbook.bin".into(), book.0));
    parts.push(("xl/styles.bin".into(), styles()));
    zipped(parts)
}

fn styles() -> Vec<u8> {
    let mut all = Records::default();
    all.add(Kind::BeginFormats, &[&numbers(&[1])])
        .add(Kind::Format, &[&STYLE_FORMATS[2].to_le_bytes(), &string(CHINESE_GENERAL)])
        .add(Kind::BeginStyles, &[&numbers(&[STYLE_FORMATS.len() as u32])]);
    for format in STYLE_FORMATS {
        all.add(Kind::Style, &[&[0; 2], &format.to_le_bytes(), &[0; 12]]);
    }
    all.0
}

fn body(sheet: &Sheet) -> Vec<u8> {
    let (mut all, mut last_row) = (Records::default(), None);
    all.add(Kind::BeginSheet, &[]).add(Kind::Dimensions, &[&[0; 16]]).add(Kind::BeginCells, &[]);
    for (&(row, column), cell) in &sheet.cells {
        if last_row.replace(row) != Some(row) {
            all.add(Kind::Row, &[&numbers(&[row]), &[0; 13]]);
        }
        let (kind, value) = match cell {
            Cell::Text(text) => (Kind::Text, string(text)),
            Cell::Number(it) | Cell::ChineseGeneral(it) => (Kind::Number, it.to_le_bytes().into()),
            Cell::Date(day) => (Kind::Number, serial(*day).to_le_bytes().into()),
            Cell::Boolean(flag) => (Kind::Boolean, vec![(*flag).into()]),
            Cell::NotAvailable => (Kind::Error, vec![NOT_AVAILABLE]),
        };
        all.add(kind, &[&numbers(&[column.into(), style(cell).into()]), &value]);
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
