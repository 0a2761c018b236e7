//! Writes the same sheets in every file format.

mod ods;
mod text;
pub mod xls;
mod xlsb;
mod xlsx;

use std::io::{Cursor, Read, Write};

use chrono::NaiveDate;
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::grid::{Cell, Sheet};

const CHINESE_GENERAL: &str = "G/通用格式";
/// The number formats of the binary writers' styles: General, a date, and `CHINESE_GENERAL`.
const STYLE_FORMATS: [u16; 3] = [0, 14, 164];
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

/// An index into `STYLE_FORMATS`.
fn style(cell: &Cell) -> u16 {
    match cell {
        Cell::Date(_) => 1,
        Cell::ChineseGeneral(_) => 2,
        _ => 0,
    }
}

pub fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
