//! xls, through calamine.
//!
//! calamine cannot stream this format: it allocates each sheet's whole grid, so one stray cell in
//! the far corner would cost 512 MiB. The rows and columns in use are therefore renumbered without
//! gaps before it looks, and given their own numbers back afterwards.

mod extras;
mod strings;

use std::{
    collections::BTreeSet,
    io::{Cursor, Read, Write},
    sync::Mutex,
};

use calamine::{Reader, SheetType, XlsError};
use sheetbake_model::workbook::{Area, CellAddress};

use super::{
    Book, CellSink, Layout, Sheet,
    binary::Extras,
    convert,
    faults::{damaged, password, too_many_bytes, unknown_format},
    general_format,
    styles::Styles,
};
use crate::diagnostic::Fault;

const BEGIN_PART: u16 = 0x0809;
const END_PART: u16 = 0x000A;
const SHEET: u16 = 0x0085;
const FILE_PASS: u16 = 0x002F;
const FORMAT: u16 = 0x041E;
/// Numbers side by side. The record ends with the last one's column.
const MUL_RK: u16 = 0x00BD;
/// The records that calamine makes cells of. Each starts with a row and a column.
const CELLS: [u16; 8] = [0x0006, 0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E, MUL_RK];

pub(super) struct Xls {
    sheets: Vec<Sheet>,
    merges: Vec<Vec<Area>>,
    styles: Styles,
    extras: Vec<Extras>,
    rows: Vec<u16>,
    columns: Vec<u16>,
    reader: Mutex<calamine::Xls<Cursor<Vec<u8>>>>,
}

impl Xls {
    pub fn open(bytes: &[u8]) -> Result<Self, Fault> {
        let mut stream = workbook_stream(bytes)?;
        let (rows, columns) = lines_in_use(&mut stream)?;
        if !has_whole_sheets(&mut stream) {
            return Err(damaged(()));
        }
        let (styles, extras) = extras::read(&mut stream);
        close_gaps(&mut stream, &rows, &columns);
        let reader =
            calamine::Xls::new(compound_file(&stream).map_err(damaged)?).map_err(explain)?;
        let sheets = convert::worksheets(reader.sheets_metadata());
        let tabs = reader.sheets_metadata().iter().zip(extras);
        let extras =
            tabs.filter(|(tab, _)| tab.typ == SheetType::WorkSheet).map(|it| it.1).collect();
        let merges_of = |sheet: &Sheet| {
            let areas = reader.merge_cells_by_sheet_name(&sheet.name).map_err(explain)?;
            Ok(areas.into_iter().map(convert::area).collect())
        };
        let merges = sheets.iter().map(merges_of).collect::<Result<_, Fault>>()?;
        Ok(Self { sheets, merges, styles, extras, rows, columns, reader: Mutex::new(reader) })
    }
}

impl Book for Xls {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn layout(&self, sheet: usize) -> Result<Layout, Fault> {
        let (merges, totals) = (self.merges[sheet].clone(), self.extras[sheet].totals.clone());
        Ok(Layout { merges, totals, ..Layout::default() })
    }

    fn cells(&self, sheet: usize, sink: &mut CellSink) -> Result<(), Fault> {
        let name = &self.sheets[sheet].name;
        let grid = self.reader.lock().map_err(damaged)?.worksheet_range(name).map_err(explain)?;
        let (top, left) = grid.start().unwrap_or_default();
        let original = |lines: &[u16], first: u32, offset: usize| {
            lines.get(first as usize + offset).map(|&line| line.into()).ok_or_else(|| damaged(()))
        };
        let mut extras = self.extras[sheet].lookup();
        for (down, across, value) in grid.used_cells() {
            let row = original(&self.rows, top, down)?;
            let address = CellAddress::new(row, original(&self.columns, left, across)?);
            let Some(cell) = convert::stored(value) else { continue };
            let (cell, look) = extras.dress(address, cell, &self.styles);
            if sink(address, cell, look).is_break() {
                break;
            }
        }
        Ok(())
    }
}

fn explain(error: XlsError) -> Fault {
    match error {
        XlsError::Password => password(),
        XlsError::CellLimitExceeded { .. } => too_many_bytes(),
        other => damaged(other),
    }
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An xlsx with a password is kept inside this older container.
    if file.exists("EncryptedPackage") {
        return Err(password());
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name));
    let stream = file.open_stream(name.ok_or_else(unknown_format)?).map_err(damaged)?;
    let mut records = Vec::new();
    stream.take(bytes.len() as u64).read_to_end(&mut records).map_err(damaged)?;
    Ok(records)
}

fn compound_file(stream: &[u8]) -> std::io::Result<Cursor<Vec<u8>>> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut workbook = file.create_stream("Workbook")?;
    workbook.write_all(stream)?;
    workbook.flush()?;
    drop(workbook);
    Ok(Cursor::new(file.into_inner().into_inner()))
}

/// Each record's kind and data.
fn records(mut stream: &mut [u8]) -> impl Iterator<Item = (u16, &mut [u8])> {
    std::iter::from_fn(move || {
        let (header, rest) = std::mem::take(&mut stream).split_at_mut_checked(4)?;
        let data;
        (data, stream) = rest.split_at_mut_checked(word(header, 2).into())?;
        Some((word(header, 0), data))
    })
}

fn word(data: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([data[at], data[at + 1]])
}

/// Where a cell record keeps its first and its last column.
fn column_fields(kind: u16, data: &[u8]) -> Option<[usize; 2]> {
    (CELLS.contains(&kind) && data.len() >= 6)
        .then(|| [2, if kind == MUL_RK { data.len() - 2 } else { 2 }])
}

/// calamine takes a sheet that never ends for a shorter one, and reads cells from wherever a sheet
/// is said to begin.
fn has_whole_sheets(stream: &mut [u8]) -> bool {
    let (mut offset, mut open_parts) = (0, 0_u32);
    let (mut said, mut begun) = (BTreeSet::new(), BTreeSet::new());
    for (kind, data) in records(stream) {
        match kind {
            SHEET if begun.len() == 1 => {
                said.extend(data.first_chunk().map(|at| u32::from_le_bytes(*at) as usize));
            }
            BEGIN_PART => {
                begun.insert(offset);
                open_parts += 1;
            }
            END_PART => open_parts = open_parts.saturating_sub(1),
            _ => {}
        }
        offset += 4 + data.len();
    }
    open_parts == 0 && said.is_subset(&begun)
}

fn lines_in_use(stream: &mut [u8]) -> Result<(Vec<u16>, Vec<u16>), Fault> {
    let (mut rows, mut columns) = (vec![false; 1 << 16], [false; 1 << 8]);
    for (kind, data) in records(stream) {
        if kind == FILE_PASS {
            return Err(password());
        }
        if let Some(fields) = column_fields(kind, data) {
            let [first, last] = fields.map(|at| word(data, at));
            if last > u8::MAX.into() || first > last {
                return Err(damaged(()));
            }
            rows[usize::from(word(data, 0))] = true;
            columns[first.into()..=last.into()].fill(true);
        }
    }
    let numbers =
        |used: &[bool]| (0..=u16::MAX).zip(used).filter(|it| *it.1).map(|it| it.0).collect();
    Ok((numbers(&rows), numbers(&columns)))
}

fn close_gaps(stream: &mut [u8], rows: &[u16], columns: &[u16]) {
    let rank = |lines: &[u16], line| (lines.partition_point(|&it| it < line) as u16).to_le_bytes();
    for (kind, data) in records(stream) {
        if kind == FORMAT {
            general_format::mend_utf16(data);
        }
        if let Some(fields) = column_fields(kind, data) {
            let row = (0, rank(rows, word(data, 0)));
            let [first, last] = fields.map(|at| (at, rank(columns, word(data, at))));
            for (at, number) in [row, first, last] {
                data[at..at + 2].copy_from_slice(&number);
            }
        }
    }
}
