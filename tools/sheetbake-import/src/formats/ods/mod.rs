//! ods, streamed from its XML.
//!
//! calamine is not used for this format: it allocates the whole grid, knows no merged areas, and
//! reads an error value as blank.

mod cell;
mod styles;
mod walk;

use std::ops::ControlFlow;

use sheetbake_model::workbook::{Area, CellAddress, MAX_COLUMNS, MAX_ROWS};
use walk::{Repeated, Step, spanned};

use super::{
    Book, CellSink, Layout, MAX_UNPACKED_BYTES, Sheet,
    faults::{password, too_many_bytes, too_many_columns, too_many_rows, unknown_format},
    package::Package,
};
use crate::{
    cell::{Appearance, Cell},
    conflicts::mark_in,
    diagnostic::Fault,
};

/// What a cell takes when it is written out. A repeated cell counts each time toward the limit.
const BYTES_PER_CELL: u64 = 32;

pub(super) struct Ods {
    package: Package,
    sheets: Vec<Sheet>,
    surveys: Vec<Survey>,
}

#[derive(Default)]
struct Survey {
    merges: Vec<Area>,
    pictures: Vec<CellAddress>,
    has_conflict_mark: bool,
    rows: u32,
    bytes: u64,
    excess: Option<Fault>,
}

impl Ods {
    pub fn open(package: Package) -> Result<Self, Fault> {
        let mut is_encrypted = package.has("encrypted-package");
        package.elements("META-INF/manifest.xml", |element| {
            is_encrypted |= element.local_name().as_ref() == "encryption-data";
        })?;
        if is_encrypted {
            return Err(password());
        }
        let (mut sheets, mut surveys) = (Vec::new(), Vec::<Survey>::new());
        walk::walk(&package, |step| {
            match step {
                Step::Sheet(sheet) => {
                    sheets.push(sheet);
                    surveys.push(Survey::default());
                }
                Step::Rows { first, count, cells, pictures } => {
                    if let Some(survey) = surveys.last_mut() {
                        survey.add(first, count, cells);
                        survey.pictures.extend(pictures);
                    }
                }
            }
            ControlFlow::Continue(())
        })?;
        if sheets.is_empty() {
            Err(unknown_format())
        } else {
            Ok(Self { package, sheets, surveys })
        }
    }
}

impl Survey {
    fn add(&mut self, first_row: u32, rows: u32, cells: &[Repeated]) {
        self.rows = first_row.saturating_add(rows);
        for Repeated { column, count, span, cell, .. } in cells {
            let text = match cell {
                Cell::Text(text) | Cell::Formatted(_, Appearance::Text(text)) => text.len() as u64,
                _ => 0,
            };
            self.has_conflict_mark |= mark_in(cell).is_some();
            let copies = u64::from(rows) * u64::from(*count);
            self.bytes = self.bytes.saturating_add(copies.saturating_mul(BYTES_PER_CELL + text));
            if self.rows > MAX_ROWS {
                self.excess = Some(too_many_rows());
            } else if column.saturating_add(*count) > MAX_COLUMNS {
                self.excess = Some(too_many_columns());
            } else if self.bytes > MAX_UNPACKED_BYTES {
                self.excess = Some(too_many_bytes());
            } else if *span != (1, 1) {
                let corners = (first_row..self.rows).map(|row| CellAddress::new(row, *column));
                self.merges.extend(corners.map(|corner| spanned(corner, *span)));
            }
        }
    }
}

impl Book for Ods {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn may_hold_conflict_mark(&self, sheet: usize) -> bool {
        self.surveys[sheet].has_conflict_mark
    }

    fn layout(&self, sheet: usize) -> Result<Layout, Fault> {
        let Survey { merges, pictures, rows, excess, .. } = &self.surveys[sheet];
        excess.clone().map_or(Ok(()), Err)?;
        let (merges, pictures) = (merges.clone(), pictures.clone());
        Ok(Layout { merges, pictures, rows: Some(*rows), ..Layout::default() })
    }

    fn cells(&self, sheet: usize, sink: &mut CellSink) -> Result<(), Fault> {
        self.surveys[sheet].excess.clone().map_or(Ok(()), Err)?;
        let mut sheets_begun = 0;
        walk::walk(&self.package, |step| {
            match step {
                Step::Sheet(_) if sheets_begun > sheet => return ControlFlow::Break(()),
                Step::Sheet(_) => sheets_begun += 1,
                Step::Rows { first, count, cells, .. } if sheets_begun > sheet => {
                    for row in first..first + count {
                        for Repeated { column, count, cell, look, .. } in cells {
                            for column in *column..column + count {
                                sink(CellAddress::new(row, column), cell.borrowed(), *look)?;
                            }
                        }
                    }
                }
                Step::Rows { .. } => {}
            }
            ControlFlow::Continue(())
        })
    }
}
