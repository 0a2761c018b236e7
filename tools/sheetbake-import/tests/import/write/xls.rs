//! The BIFF8 records of [MS-XLS].

use std::io::{Cursor, Write};

use super::{Codes, FIRST_FORMAT, NOT_AVAILABLE, corrected, number, utf16};
use crate::grid::{Cell, Sheet};

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000A;
const FORMAT: u16 = 0x041E;
const STYLE: u16 = 0x00E0;
const SHEET: u16 = 0x0085;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const BOOLEAN_OR_ERROR: u16 = 0x0205;
const FONT: u16 = 0x0031;
const FORMULA: u16 = 0x0006;
const TEXT_RESULT: u16 = 0x0207;
const SHARED_TEXTS: u16 = 0x00FC;
const CONTINUE: u16 = 0x003C;
const SHARED_LABEL: u16 = 0x00FD;
const TABLE: u16 = 0x0872;
const MERGE: u16 = 0x00E5;

pub fn container(name: &str, stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}

pub fn stream(sheets: &[Sheet]) -> Vec<u8> {
    let (codes, mut texts) = (Codes::of(sheets), Vec::new());
    let bodies: Vec<_> = sheets.iter().map(|sheet| body(sheet, &codes, &mut texts)).collect();
    let globals = |mut offset: usize| {
        let mut all = record(BEGIN, &[&words(&[0x0600, 0x05]), &[0; 12]]);
        all.extend(
            [0, 8].iter().flat_map(|&flags| record(FONT, &[&words(&[200, flags]), &[0; 12]])),
        );
        for (number, code) in (FIRST_FORMAT..).zip(&codes.0) {
            all.extend(record(FORMAT, &[&words(&[number]), &string(code)]));
        }
        for (format, font) in codes.styles() {
            all.extend(record(STYLE, &[&words(&[font, format]), &[0; 16]]));
        }
        all.extend(record(SHARED_TEXTS, &[&words(&[texts.len() as u16, 0].repeat(2))]));
        all.extend(texts.concat());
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

/// A shared text that goes on in another record after its first letter.
fn shared_text(old: &str, new: &str) -> Vec<u8> {
    let (text, runs) = corrected(old, new);
    let letters = utf16(&text);
    let start = [&words(&[letters.len() as u16 / 2])[..], &[9], &words(&[2]), &letters[..2]];
    [record(CONTINUE, &start), record(CONTINUE, &[&[1], &letters[2..], &runs])].concat()
}

fn body(sheet: &Sheet, codes: &Codes, texts: &mut Vec<Vec<u8>>) -> Vec<u8> {
    let mut all = record(BEGIN, &[&words(&[0x0600, 0x10]), &[0; 12]]);
    for (&at @ (row, column), cell) in &sheet.cells {
        let start = words(&[row.try_into().unwrap(), column, codes.style(sheet, at)]);
        let (kind, value) = match cell {
            Cell::Text(text) => (LABEL, string(text)),
            Cell::Boolean(flag) => (BOOLEAN_OR_ERROR, vec![(*flag).into(), 0]),
            Cell::NotAvailable => (BOOLEAN_OR_ERROR, vec![NOT_AVAILABLE, 1]),
            Cell::Corrected(old, new) => {
                texts.push(shared_text(old, new));
                (SHARED_LABEL, words(&[texts.len() as u16 - 1, 0]))
            }
            _ => (NUMBER, number(cell).unwrap().to_le_bytes().into()),
        };
        let Some(formula) = sheet.formulas.get(&at) else {
            all.extend(record(kind, &[&start, &value]));
            continue;
        };
        let result = match kind {
            NUMBER => value.clone(),
            LABEL => words(&[0, 0, 0, 0xFFFF]),
            _ => words(&[1 + u16::from(value[1]), value[0].into(), 0, 0xFFFF]),
        };
        let tokens = formula.tokens(at, 2);
        all.extend(record(
            FORMULA,
            &[&start, &result, &words(&[0, 0, 0, tokens.len() as u16]), &tokens],
        ));
        if kind == LABEL {
            all.extend(record(TEXT_RESULT, &[&value]));
        }
    }
    if let Some((row, column)) = sheet.table_end {
        let area = words(&[0, row as u16, 0, column]);
        let (feature, rows) = ([5, 0, 0, 0, 0, 0, 0, 1, 0], words(&[0, 0, 1, 0, 1, 0, 1, 0]));
        all.extend(record(TABLE, &[&words(&[TABLE, 1]), &area, &feature, &[0; 6], &area, &rows]));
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
