//! Reads a sheet on a second thread, so that parsing the file overlaps the work on its rows.

use std::{
    borrow::Cow,
    mem,
    ops::{ControlFlow, Range},
    sync::mpsc::{self, SyncSender},
    thread,
};

use sheetbake_model::workbook::{Area, CellAddress, MAX_ROWS};

use crate::{
    cell::{Appearance, Cell},
    diagnostic::Fault,
    formats::{Book, Layout, guarded, too_many_rows},
    look::Look,
};

const CELLS_PER_BATCH: usize = 4096;
/// Enough that the reader need not wait while the layout is scanned.
const BATCHES_AHEAD: usize = 64;

/// The cells of one row from left to right, each with its column.
#[derive(Default)]
pub(crate) struct SheetRow<'a> {
    pub number: u32,
    pub cells: Vec<(u32, Cell<'a>)>,
    /// Those that are not plain, in the same order.
    pub looks: Vec<(u32, Look)>,
    /// The cells of this row that lie under the corner of a picture.
    pub pictures: &'a [CellAddress],
    /// The totals rows of the sheet's Excel tables.
    totals: &'a [Area],
}

impl SheetRow<'_> {
    pub fn empty(number: u32) -> Self {
        Self { number, ..Self::default() }
    }

    pub fn look(&self, column: u32) -> Look {
        let found = self.looks.binary_search_by_key(&column, |(column, _)| *column);
        found.map_or_else(|_| Look::default(), |position| self.looks[position].1)
    }

    pub fn is_in_totals_row(&self, column: u32) -> bool {
        self.totals.iter().any(|area| area.contains(CellAddress::new(self.number, column)))
    }

    pub fn cell(&self, column: u32) -> Option<&Cell<'_>> {
        let found = self.cells.binary_search_by_key(&column, |(column, _)| *column);
        found.ok().map(|position| &self.cells[position].1)
    }
}

pub(crate) trait RowSink {
    /// Called once, before any row.
    fn begin(&mut self, layout: Layout);

    fn row(&mut self, row: &SheetRow) -> ControlFlow<()>;
}

pub(crate) fn stream_rows(
    book: &dyn Book,
    sheet: usize,
    sink: &mut impl RowSink,
) -> Result<(), Fault> {
    let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
    thread::scope(|scope| {
        let reader = scope.spawn(move || guarded(|| send_batches(book, sheet, &sender)));
        // Returning early drops the receiver, which stops the reader.
        let batches = batches.into_iter();
        let mut layout = guarded(|| book.layout(sheet))?;
        let (totals, mut pictures) =
            (mem::take(&mut layout.totals), mem::take(&mut layout.pictures));
        pictures.sort();
        pictures.dedup();
        sink.begin(layout);
        for batch in batches {
            if batch.feed(sink, &totals, &pictures).is_break() {
                return Ok(());
            }
        }
        reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn send_batches(book: &dyn Book, sheet: usize, sender: &SyncSender<Batch>) -> Result<(), Fault> {
    let (mut batch, mut row) = (Batch::new(), 0);
    let read = book.cells(sheet, &mut |address, cell, look| {
        let is_new_row = mem::replace(&mut row, address.row) != address.row;
        let is_full = is_new_row && batch.cells.len() >= CELLS_PER_BATCH;
        if row >= MAX_ROWS
            || (is_full && sender.send(mem::replace(&mut batch, Batch::new())).is_err())
        {
            return ControlFlow::Break(());
        }
        batch.push(address, cell, look);
        ControlFlow::Continue(())
    });
    if read.is_err() {
        // The fault cut this row short, so its other cells would only look blank.
        batch.cells.retain(|(address, ..)| address.row != row);
    }
    // The receiver is gone only if it has all that it wants.
    let _ = sender.send(batch);
    if row >= MAX_ROWS { Err(too_many_rows()) } else { read }
}

/// Whole rows, with their text in one buffer: an allocation per cell would slow the reader.
struct Batch {
    cells: Vec<(CellAddress, Stored, Look)>,
    text: String,
}

enum Stored {
    Text(Range<usize>),
    /// A number and the code of its format.
    Formatted(f64, Range<usize>),
    Other(Cell<'static>),
}

impl Batch {
    fn new() -> Self {
        Self { cells: Vec::with_capacity(CELLS_PER_BATCH + 64), text: String::new() }
    }

    fn push(&mut self, address: CellAddress, cell: Cell, look: Look) {
        let mut keep = |text: &str| {
            self.text.push_str(text);
            self.text.len() - text.len()..self.text.len()
        };
        let stored = match cell {
            Cell::Text(text) => Stored::Text(keep(&text)),
            Cell::Formatted(number, Appearance::Code(code)) => {
                Stored::Formatted(number, keep(&code))
            }
            other => Stored::Other(other.into_owned()),
        };
        self.cells.push((address, stored, look));
    }

    fn feed(
        &self,
        sink: &mut impl RowSink,
        totals: &[Area],
        pictures: &[CellAddress],
    ) -> ControlFlow<()> {
        let mut row = SheetRow { totals, ..SheetRow::default() };
        let text = |range: &Range<usize>| Cow::Borrowed(&self.text[range.clone()]);
        for cells in self.cells.chunk_by(|(left, ..), (right, ..)| left.row == right.row) {
            row.number = cells[0].0.row;
            row.cells.clear();
            row.looks.clear();
            for (address, stored, look) in cells {
                let cell = match stored {
                    Stored::Text(range) => Cell::Text(text(range)),
                    Stored::Formatted(number, code) => {
                        Cell::Formatted(*number, Appearance::Code(text(code)))
                    }
                    Stored::Other(cell) => cell.borrowed(),
                };
                row.cells.push((address.column, cell));
                if *look != Look::default() {
                    row.looks.push((address.column, *look));
                }
            }
            row.cells.sort_by_key(|(column, _)| *column);
            row.looks.sort_by_key(|(column, _)| *column);
            let from_here = &pictures[pictures.partition_point(|it| it.row < row.number)..];
            row.pictures = &from_here[..from_here.partition_point(|it| it.row == row.number)];
            sink.row(&row)?;
        }
        ControlFlow::Continue(())
    }
}
