//! Writes the same sheets in every file format.

mod ods;
mod text;
pub mod xls;
mod xlsb;
mod xlsx;

use std::io::{Cursor, Read, Write};

use chrono::NaiveDate;
use sheetbake_model::workbook::column_letters;
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::grid::{Cell, Formula, Position, Sheet};

const CHINESE_GENERAL: &str = "G/通用格式";
/// The number of the first format that a workbook defines itself.
const FIRST_FORMAT: u16 = 164;
/// `#N/A` in both binary formats.
const NOT_AVAILABLE: u8 = 0x2A;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Xlsx,
    Xlsb,
    Xls,
    Ods,
    Csv,
    Tsv,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Xlsx, Self::Xlsb, Self::Xls, Self::Ods, Self::Csv, Self::Tsv];
    pub const WORKBOOKS: &[Self] = &[Self::Xlsx, Self::Xlsb, Self::Xls, Self::Ods];
    pub const ZIPPED: &[Self] = &[Self::Xlsx, Self::Xlsb, Self::Ods];

    pub fn write(self, sheets: &[Sheet]) -> Vec<u8> {
        match self {
            Self::Xlsx => xlsx::write(sheets),
            Self::Xlsb => xlsb::write(sheets),
            Self::Xls => xls::container("Workbook", &xls::stream(sheets)),
            Self::Ods => ods::write(sheets),
            Self::Csv => text::write(&sheets[0], ","),
            Self::Tsv => text::write(&sheets[0], "\t"),
        }
    }
}

pub type Parts = Vec<(String, Vec<u8>)>;

/// Uncompressed, so that a test can find and spoil a byte.
pub fn zipped(parts: Parts) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        archive.start_file(name, stored).unwrap();
        archive.write_all(&bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn unzipped(bytes: &[u8]) -> Parts {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().to_string(), bytes)
    };
    (0..ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(part).collect()
}

/// An xlsx or ods with a piece of its XML replaced.
pub fn edited(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    let mut parts = unzipped(bytes);
    let has_old = |xml: &[u8]| String::from_utf8_lossy(xml).contains(old);
    let (_, xml) = parts.iter_mut().find(|(_, xml)| has_old(xml)).expect(old);
    *xml = String::from_utf8_lossy(xml).replace(old, new).into();
    zipped(parts)
}

fn serial(day: NaiveDate) -> f64 {
    (day - NaiveDate::from_ymd_opt(1899, 12, 30).unwrap()).num_days() as f64
}

fn format_code(cell: &Cell) -> &'static str {
    match cell {
        Cell::Date(_) => "m月d日",
        Cell::Hour(_) => "h:mm",
        Cell::ChineseGeneral(_) => CHINESE_GENERAL,
        Cell::Formatted(_, code, _) => code,
        _ => "General",
    }
}

/// What every format but ods stores for a cell that holds a number, a date or a time.
fn number(cell: &Cell) -> Option<f64> {
    match cell {
        Cell::Number(it) | Cell::ChineseGeneral(it) | Cell::Formatted(it, ..) => Some(*it),
        Cell::Date(day) => Some(serial(*day)),
        Cell::Hour(hour) => Some(f64::from(*hour) / 24.0),
        _ => None,
    }
}

/// The formats of a binary workbook. Each has two styles: with font 0, and with the struck font 1.
struct Codes(Vec<&'static str>);

impl Codes {
    fn of(sheets: &[Sheet]) -> Self {
        let cells = sheets.iter().flat_map(|sheet| sheet.cells.values());
        Self(Vec::from_iter(std::collections::BTreeSet::from_iter(cells.map(format_code))))
    }

    fn style(&self, sheet: &Sheet, at: Position) -> u16 {
        let code = self.0.binary_search(&format_code(&sheet.cells[&at])).unwrap();
        2 * code as u16 + u16::from(sheet.struck.contains(&at))
    }

    /// The format and the font of each style.
    fn styles(&self) -> impl Iterator<Item = (u16, u16)> {
        (0..2 * self.0.len() as u16).map(|style| (FIRST_FORMAT + style / 2, style % 2))
    }
}

impl Formula {
    fn text(self, (row, column): Position) -> String {
        let Self::SumFrom(first) = self else { return "1".into() };
        let column = column_letters(column.into());
        format!("SUM({column}{}:{column}{row})", first + 1)
    }

    /// A row takes two bytes in xls, and four in xlsb.
    fn tokens(self, (row, column): Position, row_bytes: usize) -> Vec<u8> {
        let Self::SumFrom(first) = self else { return vec![0x1E, 1, 0] };
        let [top, bottom] = [first, row - 1].map(u32::to_le_bytes);
        let column = (column | 0xC000).to_le_bytes();
        [&[0x25], &top[..row_bytes], &bottom[..row_bytes], &column, &column, &[0x19, 0x10, 0, 0]]
            .concat()
    }
}

/// The text of a corrected cell, and its two runs as both binary formats keep them.
fn corrected(old: &str, new: &str) -> (String, Vec<u8>) {
    let runs = [0, 1, old.encode_utf16().count() as u16, 0];
    (format!("{old}{new}"), runs.iter().flat_map(|word| word.to_le_bytes()).collect())
}

pub fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
