//! xlsb, whose values are streamed through calamine.

mod extras;

use std::sync::Mutex;

use calamine::Reader;
pub(super) use extras::table_totals;
use sheetbake_model::workbook::Area;

use super::{
    Book, CellSink, Layout, Sheet,
    binary::Extras,
    convert,
    faults::damaged,
    general_format,
    package::{Package, PackageBytes},
    sheet_parts,
    styles::Styles,
};
use crate::diagnostic::Fault;

const WORKBOOK: &str = "xl/workbook.bin";
const STYLES: &str = "xl/styles.bin";
const STRINGS: &str = "xl/sharedStrings.bin";
const SHEET_RECORD: u32 = 156;

pub(super) struct Xlsb {
    package: Package,
    sheets: Vec<Sheet>,
    surveys: Vec<Survey>,
    styles: Styles,
    reader: Mutex<calamine::Xlsb<PackageBytes>>,
}

/// Made on opening, as the reader cannot serve two threads at once.
struct Survey {
    part: String,
    merges: Result<Vec<Area>, Fault>,
    extras: Extras,
}

impl Xlsb {
    pub fn open(package: Package) -> Result<Self, Fault> {
        let parts = sheet_parts(&package)?;
        let styles = package.has(STYLES).then(|| package.read(STYLES, extras::styles));
        let styles = styles.transpose()?.unwrap_or_default();
        let runs =
            package.has(STRINGS).then(|| package.read(STRINGS, |it| extras::runs(it, &styles)));
        let runs = runs.transpose()?.unwrap_or_default();
        let bytes = package.bytes_with(STYLES, |it| general_format::mend_utf16(it))?;
        let mut reader = calamine::Xlsb::new(bytes).map_err(damaged)?;
        let sheets = convert::worksheets(reader.sheets_metadata());
        let survey = |sheet: &Sheet| {
            let (_, part) =
                parts.iter().find(|it| it.0 == sheet.name).ok_or_else(|| damaged(()))?;
            let extras = package.read(part, |records| extras::sheet(records, &styles, &runs))?;
            let merges = reader.merge_cells_by_sheet_name(&sheet.name).map_err(damaged);
            let merges = merges.map(|areas| areas.into_iter().map(convert::area).collect());
            Ok(Survey { part: part.clone(), merges, extras })
        };
        let surveys = sheets.iter().map(survey).collect::<Result<_, Fault>>()?;
        Ok(Self { package, sheets, surveys, styles, reader: Mutex::new(reader) })
    }
}

/// The name and the part of each sheet.
fn sheet_parts(package: &Package) -> Result<Vec<(String, String)>, Fault> {
    let (links, mut parts) = (package.relationships(WORKBOOK)?, Vec::new());
    package.read(WORKBOOK, |part| {
        extras::records(part, |kind, mut fields| {
            // A sheet of macros may have no link, and then no text can be read for it.
            if kind == SHEET_RECORD
                && let Some(id) = extras::text(fields.skip(8)?)
            {
                let [id, name] =
                    [id, extras::text(&mut fields)?].map(|it| String::from_utf16_lossy(&it));
                parts.extend(links.iter().find(|to| to.id == id).map(|to| (name, to.part.clone())));
            }
            Some(())
        })
    })?;
    Ok(parts)
}

impl Book for Xlsb {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn layout(&self, sheet: usize) -> Result<Layout, Fault> {
        let Survey { part, merges, .. } = &self.surveys[sheet];
        let mut layout = Layout { merges: merges.clone()?, ..Layout::default() };
        sheet_parts::add_to(&mut layout, &self.package, part)?;
        Ok(layout)
    }

    fn cells(&self, sheet: usize, sink: &mut CellSink) -> Result<(), Fault> {
        let mut reader = self.reader.lock().map_err(damaged)?;
        let mut cells = reader.worksheet_cells_reader(&self.sheets[sheet].name).map_err(damaged)?;
        let mut extras = self.surveys[sheet].extras.lookup();
        while let Some(record) = cells.next_cell().map_err(damaged)? {
            let Some(cell) = convert::streamed(record.get_value()) else { continue };
            let at = convert::address(record.get_position());
            let (cell, look) = extras.dress(at, cell, &self.styles);
            if sink(at, cell, look).is_break() {
                break;
            }
        }
        Ok(())
    }
}
