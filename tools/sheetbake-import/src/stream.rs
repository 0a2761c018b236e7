//! Reads a sheet on a second thread, so that parsing the file overlaps the work on its rows.

use std::{
    borrow::Cow,
    mem,
    ops::{ControlFlow, Range},
    sync::mpsc::{self, SyncSender},
    thread,
};

use sheetbake_model::workbook::{CellAddress, MAX_ROWS};

use crate::{
    cell::Cell,
    diagnostic::Fault,
    formats::{Book, Layout, guarded, too_many_rows},
};

const CELLS_PER_BATCH: usize = 4096;
/// Enough that the reader need not wait while the layout is scanned.
const BATCHES_AHEAD: usize = 64;

/// The cells of one row from left to right, each with its column.
pub(crate) struct SheetRow<'a> {
    pub number: u32,
    pub cells: Vec<(u32, Cell<'a>)>,
}

impl SheetRow<'_> {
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
        sink.begin(guarded(|| book.layout(sheet))?);
        for batch in batches {
            if batch.feed(sink).is_break() {
                return Ok(());
            }
        }
        reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn send_batches(book: &dyn Book, sheet: usize, sender: &SyncSender<Batch>) -> Result<(), Fault> {
    let (mut batch, mut row) = (Batch::new(), 0);
    let read = book.cells(sheet, &mut |address, cell| {
        let is_new_row = mem::replace(&mut row, address.row) != address.row;
        let is_full = is_new_row && batch.cells.len() >= CELLS_PER_BATCH;
        if row >= MAX_ROWS
            || (is_full && sender.send(mem::replace(&mut batch, Batch::new())).is_err())
        {
            return ControlFlow::Break(());
        }
        batch.push(address, cell);
        ControlFlow::Continue(())
    });
    if read.is_err() {
        // The fault cut this row short, so its other cells would only look blank.
        batch.cells.retain(|(address, _)| address.row != row);
    }
    // The receiver is gone only if it has all that it wants.
    let _ = sender.send(batch);
    if row >= MAX_ROWS { Err(too_many_rows()) } else { read }
}

/// Whole rows, with their text in one buffer: an allocation per cell would slow the reader.
struct Batch {
    cells: Vec<(CellAddress, Stored)>,
    text: String,
}

enum Stored {
    Text(Range<usize>),
    Other(Cell<'static>),
}

impl Batch {
    fn new() -> Self {
        Self { cells: Vec::with_capacity(CELLS_PER_BATCH + 64), text: String::new() }
    }

    fn push(&mut self, address: CellAddress, cell: Cell) {
        let stored = match cell {
            Cell::Text(text) => {
                let start = self.text.len();
                self.text.push_str(&text);
                Stored::Text(start..self.text.len())
            }
            other => Stored::Other(other.into_owned()),
        };
        self.cells.push((address, stored));
    }

    fn feed(&self, sink: &mut impl RowSink) -> ControlFlow<()> {
        let mut row = SheetRow { number: 0, cells: Vec::new() };
        for cells in self.cells.chunk_by(|(left, _), (right, _)| left.row == right.row) {
            row.number = cells[0].0.row;
            row.cells.clear();
            row.cells.extend(cells.iter().map(|(address, stored)| {
                let cell = match stored {
                    Stored::Text(range) => Cell::Text(Cow::Borrowed(&self.text[range.clone()])),
                    Stored::Other(cell) => cell.borrowed(),
                };
                (address.column, cell)
            }));
            row.cells.sort_by_key(|(column, _)| *column);
            sink.row(&row)?;
        }
        ControlFlow::Continue(())
    }
}
