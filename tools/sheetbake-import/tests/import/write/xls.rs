//! The BIFF8 records of [MS-XLS].

use std::io::{Cursor, Write};

use super::{CHINESE_GENERAL, NOT_AVAILABLE, STYLE_FORMATS, serial, style, utf16};
use crate::grid::{Cell, Sheet};

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000A;
const FORMAT: u16 = 0x041E;
const STYLE: u16 = 0x00E0;
const SHEET: u16 = 0x0085;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const BOOLEAN_OR_ERROR: u16 = 0x0205;
const MERGE: u16 = 0x00E5;

pub fn container(name: &str, stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}

pub fn stream(sheets: &[Sheet]) -> Vec<u8> {
    let bodies: Vec<_> = sheets.iter().map(body).collect();
    let globals = |mut offset: usize| {
        let mut all = record(BEGIN, &[&words(&[0x0600, 0x05]), &[0; 12]]);
        all.extend(record(FORMAT, &[&words(&[STYLE_FORMATS[2]]), &string(CHINESE_GENERAL)]));
        all.extend(
            STYLE_FORMATS.iter().flat_map(|&it| record(STYLE, &[&words(&[0, it]), &[0; 16]])),
        );
        for (sheet, body) in sheets.iter().zip(&bodies) {
            let name = utf16(&sheet.name);
            let flags = [sheet.is_hidden.into(), 0, (name.len() / 2) as u8, 1];
            all.extend(record(SHEET, &[&(offset as u32).to_le_bytes(), &flags, &name]));
            offset += body.len();
        }
        [all, record(END, &[])].concat()
    };
    [globals(globals(0).len()), bodies.concat()].concat()
}

fn body(sheet: &Sheet) -> Vec<u8> {
    let mut all = record(BEGIN, &[&words(&[0x0600, 0x10]), &[0; 12]]);
    for (&(row, column), cell) in &sheet.cells {
        let (kind, value) = match cell {
            Cell::Text(text) => (LABEL, string(text)),
            Cell::Number(it) | Cell::ChineseGeneral(it) => (NUMBER, it.to_le_bytes().into()),
            Cell::Date(day) => (NUMBER, serial(*day).to_le_bytes().into()),
            Cell::Boolean(flag) => (BOOLEAN_OR_ERROR, vec![(*flag).into(), 0]),
            Cell::NotAvailable => (BOOLEAN_OR_ERROR, vec![NOT_AVAILABLE, 1]),
        };
        all.extend(record(
            kind,
            &[&words(&[row.try_into().unwrap(), column, style(cell)]), &value],
        ));
    }
    for (first, last) in &sheet.merges {
        all.extend(record(MERGE, &[&words(&[1, first.0 as u16, last.0 as u16, first.1, last.1])]));
    }
    [all, record(END, &[])].concat()
}

fn record(kind: u16, fields: &[&[u8]]) -> Vec<u8> {
    let data = fields.concat();
    [words(&[kind, data.len() as u16]), data].concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [words(&[text.encode_utf16().count() as u16]), vec![1], utf16(text)].concat()
}
