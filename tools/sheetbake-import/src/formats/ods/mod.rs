//! ods, streamed from its XML.
//!
//! calamine is not used for this format: it allocates the whole grid, knows no merged areas, and
//! reads an error value as blank.

mod cell;
mod walk;

use std::ops::ControlFlow;

use sheetbake_model::workbook::{Area, CellAddress, MAX_COLUMNS, MAX_ROWS};
use walk::{Repeated, Step};

use super::{
    Book, CellSink, Layout, MAX_UNPACKED_BYTES, Sheet,
    faults::{password, too_many_bytes, too_many_columns, too_many_rows, unknown_format},
    package::Package,
};
use crate::{cell::Cell, diagnostic::Fault};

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
                Step::Rows { first, count, cells } => {
                    surveys.last_mut().into_iter().for_each(|it| it.add(first, count, cells));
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
        for Repeated { column, count, span, cell } in cells {
            let text = if let Cell::Text(text) = cell { text.len() as u64 } else { 0 };
            let copies = u64::from(rows) * u64::from(*count);
            self.bytes = self.bytes.saturating_add(copies.saturating_mul(BYTES_PER_CELL + text));
            if self.rows > MAX_ROWS {
                self.excess = Some(too_many_rows());
            } else if column.saturating_add(*count) > MAX_COLUMNS {
                self.excess = Some(too_many_columns());
            } else if self.bytes > MAX_UNPACKED_BYTES {
                self.excess = Some(too_many_bytes());
            } else if *span != (1, 1) {
                self.merges.extend((first_row..self.rows).map(|row| Area {
                    first: CellAddress::new(row, *column),
                    last: CellAddress::new(
                        row.saturating_add(span.0 - 1),
                        column.saturating_add(span.1 - 1),
                    ),
                }));
            }
        }
    }
}

impl Book for Ods {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn layout(&self, sheet: usize) -> Result<Layout, Fault> {
        let Survey { merges, rows, excess, .. } = &self.surveys[sheet];
        excess.clone().map_or_else(|| Ok(Layout { merges: merges.clone(), rows: Some(*rows) }), Err)
    }

    fn cells(&self, sheet: usize, sink: &mut CellSink) -> Result<(), Fault> {
        self.surveys[sheet].excess.clone().map_or(Ok(()), Err)?;
        let mut sheets_begun = 0;
        walk::walk(&self.package, |step| {
            match step {
                Step::Sheet(_) if sheets_begun > sheet => return ControlFlow::Break(()),
                Step::Sheet(_) => sheets_begun += 1,
                Step::Rows { first, count, cells } if sheets_begun > sheet => {
                    for row in first..first + count {
                        for Repeated { column, count, cell, .. } in cells {
                            for column in *column..column + count {
                                sink(CellAddress::new(row, column), cell.borrowed())?;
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
