//! xlsb, streamed through calamine.

use std::{
    io::{self, BufRead, Read},
    sync::Mutex,
};

use calamine::Reader;
use sheetbake_model::workbook::Area;

use super::{
    Book, CellSink, Layout, Sheet, convert,
    faults::damaged,
    general_format,
    package::{Package, PackageBytes},
};
use crate::diagnostic::Fault;

const WORKBOOK: &str = "xl/workbook.bin";
const STYLES: &str = "xl/styles.bin";
const STRINGS: &str = "xl/sharedStrings.bin";

pub(super) struct Xlsb {
    sheets: Vec<Sheet>,
    /// Read on opening, as the reader cannot serve two threads at once.
    merges: Vec<Result<Vec<Area>, Fault>>,
    reader: Mutex<calamine::Xlsb<PackageBytes>>,
}

impl Xlsb {
    pub fn open(package: &Package) -> Result<Self, Fault> {
        let links = package.relationships(WORKBOOK)?;
        let sheet_parts = links.iter().filter(|to| to.kind == "worksheet").map(|to| &*to.part);
        for part in sheet_parts.chain([WORKBOOK, STYLES, STRINGS]).filter(|it| package.has(it)) {
            package.read(part, |records| check_records(records).map_err(damaged))?;
        }
        let bytes = package.bytes_with(STYLES, |it| general_format::mend_utf16(it))?;
        let mut reader = calamine::Xlsb::new(bytes).map_err(damaged)?;
        let sheets = convert::worksheets(reader.sheets_metadata());
        let merges_of = |sheet: &Sheet| {
            let areas = reader.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
            Ok(areas.into_iter().map(convert::area).collect())
        };
        let merges = sheets.iter().map(merges_of).collect();
        Ok(Self { sheets, merges, reader: Mutex::new(reader) })
    }
}

impl Book for Xlsb {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn layout(&self, sheet: usize) -> Result<Layout, Fault> {
        Ok(Layout { merges: self.merges[sheet].clone()?, rows: None })
    }

    fn cells(&self, sheet: usize, sink: &mut CellSink) -> Result<(), Fault> {
        let mut reader = self.reader.lock().map_err(damaged)?;
        let mut cells = reader.worksheet_cells_reader(&self.sheets[sheet].name).map_err(damaged)?;
        while let Some(record) = cells.next_cell().map_err(damaged)? {
            let cell = convert::streamed(record.get_value());
            if cell
                .is_some_and(|cell| sink(convert::address(record.get_position()), cell).is_break())
            {
                break;
            }
        }
        Ok(())
    }
}

/// calamine allocates whatever length a record claims, and stops short of the part's checksum.
fn check_records(part: &mut dyn BufRead) -> io::Result<()> {
    while !part.fill_buf()?.is_empty() {
        let (_kind, length) = (seven_bit_number(part, 2)?, seven_bit_number(part, 4)?);
        if io::copy(&mut part.take(length), &mut io::sink())? < length {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    Ok(())
}

/// The lowest seven bits come first, and a byte's top bit says that more follow.
fn seven_bit_number(part: &mut dyn BufRead, most_bytes: u32) -> io::Result<u64> {
    let (mut number, mut byte) = (0, [0]);
    for position in 0..most_bytes {
        part.read_exact(&mut byte)?;
        number |= u64::from(byte[0] & 0x7F) << (7 * position);
        if byte[0] < 0x80 {
            break;
        }
    }
    Ok(number)
}
