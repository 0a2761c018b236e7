//! Finds a sheet's header, then takes each row below it.

use std::ops::ControlFlow;

use super::{HeaderSearch, Heading, ImportedTable, TablePlan, body::Body};
use crate::{
    Diagnostic, Place, Progress,
    conflicts::{mark_in, marks},
    formats::{Book, Layout},
    stream::{RowSink, SheetRow, stream_rows},
};

/// How many rows are read between two reports of progress.
const PROGRESS_STEP: u32 = 2048;

pub(crate) struct TableReader<'a> {
    plan: &'a TablePlan<'a>,
    book: &'a dyn Book,
    source: Place,
    on_progress: &'a dyn Fn(Progress),
    expected_rows: Option<u32>,
    search: HeaderSearch<'a>,
    body: Option<Body<'a>>,
    has_seen_mark: bool,
}

impl<'a> TableReader<'a> {
    pub fn new(
        plan: &'a TablePlan<'a>,
        book: &'a dyn Book,
        source: Place,
        on_progress: &'a dyn Fn(Progress),
    ) -> Self {
        let search = HeaderSearch::new(plan);
        Self {
            plan,
            book,
            source,
            on_progress,
            expected_rows: None,
            search,
            body: None,
            has_seen_mark: false,
        }
    }

    /// Like `read`, but a header that lacks a required column still has its rows read.
    pub fn read_tolerantly(self, sheet: usize) -> (ImportedTable, Vec<Diagnostic>) {
        let mut again = Self::new(self.plan, self.book, self.source.clone(), self.on_progress);
        let (table, diagnostics) = self.read(sheet);
        let is_named = |heading: &&Heading| heading.columns.iter().any(|at| !at.is_empty());
        match table.heading().filter(is_named) {
            Some(heading) if !table.has_header() => {
                again.search.settled_row = Some(heading.row);
                again.read(sheet)
            }
            _ => (table, diagnostics),
        }
    }

    pub fn read(mut self, sheet: usize) -> (ImportedTable, Vec<Diagnostic>) {
        let streamed = stream_rows(self.book, sheet, &mut self);
        // Without a header, the rows further down have not been seen.
        let may_have_marks = self.has_seen_mark || self.body.is_none();
        let (mut table, mut diagnostics) = match self.body {
            Some(body) => body.finish(),
            None if streamed.is_ok() => {
                let table = ImportedTable {
                    source: self.source.clone(),
                    heading: self.search.likeliest_heading(),
                    ..ImportedTable::unread(&self.plan.schema.name)
                };
                (table, self.search.failure(&self.source))
            }
            None => (ImportedTable::unread(&self.plan.schema.name), Vec::new()),
        };
        if may_have_marks && streamed.is_ok() {
            // A mark may stand in the place of a key.
            table.has_all_keys = false;
            diagnostics.extend(marks(self.book, sheet, &self.source));
        }
        if let Err(fault) = streamed {
            (table.is_complete, table.has_all_keys) = (false, false);
            diagnostics.push(fault.at(self.source));
        }
        (table, diagnostics)
    }
}

impl RowSink for TableReader<'_> {
    fn begin(&mut self, layout: Layout) {
        self.expected_rows = layout.rows;
        self.search.begin(layout);
    }

    fn row(&mut self, row: &SheetRow) -> ControlFlow<()> {
        if (row.number + 1).is_multiple_of(PROGRESS_STEP) {
            let table = &self.plan.schema.name;
            (self.on_progress)(Progress { table, rows: row.number + 1, of: self.expected_rows });
        }
        self.has_seen_mark |= row.cells.iter().any(|(_, cell)| mark_in(cell).is_some());
        if let Some(body) = &mut self.body {
            body.take(row);
            return ControlFlow::Continue(());
        }
        let searched = self.search.row(row);
        let Some(header) = self.search.found.take() else { return searched };
        let merges = std::mem::take(&mut self.search.merges);
        self.body = Some(Body::new(self.plan, self.book, header, row, merges, self.source.clone()));
        ControlFlow::Continue(())
    }
}
