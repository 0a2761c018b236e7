//! xlsb, streamed through calamine.

use std::sync::Mutex;

use calamine::Reader;

use super::{
    Book, CellSink, Layout, Sheet, convert,
    faults::damaged,
    general_format,
    package::{Package, PackageBytes},
};
use crate::{address::Area, diagnostic::Fault};

pub(super) struct Xlsb {
    sheets: Vec<Sheet>,
    /// Read on opening, as the reader cannot serve two threads at once.
    merges: Vec<Result<Vec<Area>, Fault>>,
    reader: Mutex<calamine::Xlsb<PackageBytes>>,
}

impl Xlsb {
    pub fn open(package: &Package) -> Result<Self, Fault> {
        package.check("xl/sharedStrings.bin")?;
        for sheet in package.relationships("xl/workbook.bin")? {
            if sheet.kind == "worksheet" {
                package.check(&sheet.part)?;
            }
        }
        let bytes = package.bytes_with("xl/styles.bin", |it| general_format::mend_utf16(it))?;
        let mut reader = calamine::Xlsb::new(bytes).map_err(damaged)?;
        let sheets = convert::worksheets(reader.sheets_metadata());
        let merges_of = |sheet: &Sheet| {
            let areas = reader.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
            Ok(areas.into_iter().map(Area::from).collect())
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
            if cell.is_some_and(|cell| sink(record.get_position().into(), cell).is_break()) {
                break;
            }
        }
        Ok(())
    }
}
