//! Finds a sheet's header, then takes each row below it.

use std::ops::ControlFlow;

use super::{HeaderSearch, ImportedTable, TablePlan, body::Body};
use crate::{
    Diagnostic, Place, Progress,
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
}

impl<'a> TableReader<'a> {
    pub fn new(
        plan: &'a TablePlan<'a>,
        book: &'a dyn Book,
        source: Place,
        on_progress: &'a dyn Fn(Progress),
    ) -> Self {
        let search = HeaderSearch::new(plan);
        Self { plan, book, source, on_progress, expected_rows: None, search, body: None }
    }

    pub fn read(mut self, sheet: usize) -> (ImportedTable, Vec<Diagnostic>) {
        let streamed = stream_rows(self.book, sheet, &mut self);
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
        if let Some(body) = &mut self.body {
            body.take(row);
            return ControlFlow::Continue(());
        }
        let searched = self.search.row(row);
        let Some(header) = self.search.found.take() else { return searched };
        let merges = std::mem::take(&mut self.search.merges);
        self.body = Some(Body::new(self.plan, self.book, header, merges, self.source.clone()));
        ControlFlow::Continue(())
    }
}
