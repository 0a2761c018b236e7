//! xlsx and xlsm, streamed through calamine.

use std::sync::{Mutex, OnceLock};

use calamine::{Reader, XlsxError};

use super::{
    Book, CellSink, Layout, Sheet, convert,
    error_text::is_error_value,
    faults::{damaged, too_many_columns, too_many_rows, unknown_format},
    general_format,
    package::{Package, PackageBytes, attribute},
    xlsx_layout, xlsx_marks,
};
use crate::{cell::Cell, diagnostic::Fault};

pub(super) struct Xlsx {
    package: Package,
    sheets: Vec<Sheet>,
    sheet_parts: Vec<String>,
    styles_part: String,
    strings_part: String,
    strings_check: OnceLock<Result<(), Fault>>,
    strings_may_hold_mark: OnceLock<bool>,
    /// Scripts that write formulas store a dummy result, and ask for a calculation on opening.
    was_never_calculated: bool,
    /// Opened at the first read, as calamine loads every string of the workbook to open it.
    reader: Mutex<Option<calamine::Xlsx<PackageBytes>>>,
}

impl Xlsx {
    pub fn open(package: Package, workbook_part: &str) -> Result<Self, Fault> {
        let relationships = package.relationships(workbook_part)?;
        let (mut sheets, mut sheet_parts) = (Vec::new(), Vec::new());
        let (mut is_workbook, mut asks_for_calculation) = (false, false);
        package.elements(workbook_part, |element| match element.local_name().as_ref() {
            "workbook" => is_workbook = true,
            "sheet" => {
                let id = attribute(element, "id");
                let target = relationships.iter().find(|to| Some(&to.id) == id.as_ref());
                if let Some(target) = target.filter(|to| to.kind == "worksheet") {
                    let is_visible = attribute(element, "state").is_none_or(|it| it == "visible");
                    let name = attribute(element, "name").unwrap_or_default();
                    sheets.push(Sheet { name, is_visible });
                    sheet_parts.push(target.part.clone());
                }
            }
            "calcPr" => {
                asks_for_calculation =
                    matches!(attribute(element, "fullCalcOnLoad").as_deref(), Some("1" | "true"));
            }
            _ => {}
        })?;
        if !is_workbook {
            return Err(unknown_format());
        }
        let part_of = |kind: &str| {
            let declared = relationships.iter().find(|to| to.kind == kind);
            declared.map_or_else(|| format!("xl/{kind}.xml"), |to| to.part.clone())
        };
        Ok(Self {
            was_never_calculated: asks_for_calculation && !is_from_wps(&package)?,
            styles_part: part_of("styles"),
            strings_part: part_of("sharedStrings"),
            strings_check: OnceLock::new(),
            strings_may_hold_mark: OnceLock::new(),
            package,
            sheets,
            sheet_parts,
            reader: Mutex::new(None),
        })
    }

    fn formula_result<'a>(&self, stored: Option<Cell<'a>>) -> Cell<'a> {
        let is_dummy = |result: &Cell| match result {
            Cell::Number(number) => *number == 0.0,
            Cell::Text(text) => text.is_empty(),
            other => *other == Cell::Time,
        };
        match stored {
            Some(Cell::Text(text)) if is_error_value(&text) => Cell::Error(text.into()),
            Some(result) if !(self.was_never_calculated && is_dummy(&result)) => result,
            _ => Cell::NoResult,
        }
    }
}

/// A workbook that WPS has saved has true results, even if it still asks for a calculation.
fn is_from_wps(package: &Package) -> Result<bool, Fault> {
    const PROPERTIES: &str = "docProps/app.xml";
    if !package.has(PROPERTIES) {
        return Ok(false);
    }
    package.read(PROPERTIES, |xml| {
        let mut start = Vec::new();
        std::io::Read::read_to_end(&mut std::io::Read::take(xml, 1 << 16), &mut start)
            .map_err(damaged)?;
        Ok(memchr::memmem::find(&start, b"<Application>WPS").is_some())
    })
}

impl Book for Xlsx {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn may_hold_conflict_mark(&self, sheet: usize) -> bool {
        let has_sign = |part| self.package.read(part, xlsx_marks::has_sign).unwrap_or(false);
        *self.strings_may_hold_mark.get_or_init(|| has_sign(&self.strings_part))
            || has_sign(&self.sheet_parts[sheet])
    }

    fn layout(&self, sheet: usize) -> Result<Layout, Fault> {
        self.strings_check.get_or_init(|| self.package.check(&self.strings_part)).clone()?;
        self.package.read(&self.sheet_parts[sheet], xlsx_layout::scan)
    }

    fn cells(&self, sheet: usize, sink: &mut CellSink) -> Result<(), Fault> {
        let mut slot = self.reader.lock().map_err(damaged)?;
        let reader = match &mut *slot {
            Some(reader) => reader,
            empty => {
                let mend = |styles: &mut Vec<u8>| general_format::mend_utf8(styles);
                let bytes = self.package.bytes_with(&self.styles_part, mend)?;
                empty.insert(calamine::Xlsx::new(bytes).map_err(explain)?)
            }
        };
        let mut cells = reader.worksheet_cells_reader(&self.sheets[sheet].name).map_err(explain)?;
        while let Some(record) = cells.next_cell_with_formula_metadata().map_err(explain)? {
            let mut cell = convert::streamed(&record.value);
            if record.formula.is_some() {
                cell = Some(self.formula_result(cell));
            }
            if cell.is_some_and(|cell| sink(convert::address(record.pos), cell).is_break()) {
                break;
            }
        }
        Ok(())
    }
}

fn explain(error: XlsxError) -> Fault {
    match error {
        XlsxError::RowNumberOverflow => too_many_rows(),
        XlsxError::ColumnNumberOverflow => too_many_columns(),
        other => damaged(other),
    }
}
