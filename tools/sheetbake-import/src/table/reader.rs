//! Reads a table's sheets, one after another: finds each one's header, then takes the rows below it.

use std::{ops::ControlFlow, path::Path};

use super::{
    ImportedTable, TablePlan,
    body::Body,
    collect::Collector,
    header::HeaderSearch,
    vertical::{self, Settings},
};
use crate::{
    Diagnostic, Place, Progress,
    conflicts::{mark_in, marks},
    diagnostic::Fault,
    formats::{Book, Layout},
    sources::{fitting_sheet, place_of},
    stream::{RowSink, SheetRow, stream_rows},
};

/// How many rows are read between two reports of progress.
const PROGRESS_STEP: u32 = 2048;

pub(crate) struct TableReader<'a> {
    plan: &'a TablePlan<'a>,
    on_progress: &'a dyn Fn(Progress),
    collector: Collector<'a>,
    /// The sheets of vertical settings, which are put together once all have been read.
    settings: Vec<(usize, Settings)>,
    /// The faults of files in which no sheet could be read.
    unread: Vec<Diagnostic>,
}

impl<'a> TableReader<'a> {
    pub fn new(plan: &'a TablePlan<'a>, on_progress: &'a dyn Fn(Progress)) -> Self {
        Self {
            plan,
            on_progress,
            collector: Collector::new(plan),
            settings: Vec::new(),
            unread: Vec::new(),
        }
    }

    /// Reads a sheet of a file, or else the one that fits best. The file may have failed to open.
    pub fn read_in(&mut self, path: &Path, book: Result<&dyn Book, Fault>, sheet: Option<usize>) {
        let fitting = |book| Ok((book, sheet.map_or_else(|| fitting_sheet(book, self.plan), Ok)?));
        match book.and_then(fitting) {
            Ok((book, sheet)) => self.read(book, sheet, place_of(path, book, sheet)),
            Err(fault) => self.unread.push(fault.at(Place::file(path))),
        }
    }

    fn read(&mut self, book: &dyn Book, sheet: usize, source: Place) {
        let position = self.collector.begin(source.clone());
        let may_have_marks = match Settings::read(book, sheet, self.plan) {
            Ok(Some(settings)) => {
                self.settings.push((position, settings));
                Ok(true)
            }
            Ok(None) => self.read_rows(book, sheet, position, None),
            Err(fault) => Err(fault),
        };
        match may_have_marks {
            Ok(false) => {}
            Ok(true) => {
                let marks = marks(book, sheet, &source);
                // A mark may stand in the place of a key.
                self.collector.table.has_all_keys &= marks.is_empty();
                self.collector.tell(position, marks);
            }
            Err(fault) => self.collector.fail(position, vec![fault.at(source)]),
        }
    }

    pub fn finish(mut self) -> (ImportedTable, Vec<Diagnostic>) {
        vertical::collect(self.settings, self.plan, &mut self.collector);
        let (mut table, diagnostics) = self.collector.finish();
        table.is_complete &= self.unread.is_empty();
        table.has_all_keys &= self.unread.is_empty();
        (table, [self.unread, diagnostics].concat())
    }

    /// Returns whether the sheet may have the marks of a conflict.
    fn read_rows(
        &mut self,
        book: &dyn Book,
        sheet: usize,
        position: usize,
        settled_row: Option<u32>,
    ) -> Result<bool, Fault> {
        let (plan, mut search) = (self.plan, HeaderSearch::new(self.plan, book.is_text()));
        search.settled_row = settled_row;
        let mut rows =
            Rows { reader: self, book, expected: None, search, body: None, has_seen_mark: false };
        let streamed = stream_rows(book, sheet, &mut rows);
        let Rows { search, body, has_seen_mark, .. } = rows;
        if let Some(body) = body {
            body.finish(&mut self.collector);
            return streamed.map(|()| has_seen_mark);
        }
        streamed?;
        let heading = search.likeliest().map(|header| header.heading(plan));
        // A survey wants the rows under a header that lacks a required column too.
        if let Some(heading) = heading.as_ref().filter(|it| it.names_any() && plan.is_for_survey)
            && settled_row.is_none()
        {
            return self.read_rows(book, sheet, position, Some(heading.row));
        }
        let read = &mut self.collector.table.sheets[position];
        read.heading = heading;
        let faults = search.failure(&read.source);
        self.collector.fail(position, faults);
        // Without a header, the rows further down have not been seen.
        Ok(true)
    }
}

/// Takes the rows of one sheet.
struct Rows<'a, 'r> {
    reader: &'r mut TableReader<'a>,
    book: &'r dyn Book,
    expected: Option<u32>,
    search: HeaderSearch<'a>,
    body: Option<Body<'a>>,
    has_seen_mark: bool,
}

impl RowSink for Rows<'_, '_> {
    fn begin(&mut self, layout: Layout) {
        self.expected = layout.rows;
        self.search.begin(layout);
    }

    fn row(&mut self, row: &SheetRow) -> ControlFlow<()> {
        let TableReader { plan, on_progress, collector, .. } = self.reader;
        if (row.number + 1).is_multiple_of(PROGRESS_STEP) {
            on_progress(Progress {
                table: &plan.schema.name,
                rows: row.number + 1,
                of: self.expected,
            });
        }
        self.has_seen_mark |= row.cells.iter().any(|(_, cell)| mark_in(cell).is_some());
        if let Some(body) = &mut self.body {
            body.take(row, collector);
            return ControlFlow::Continue(());
        }
        let searched = self.search.row(row);
        let Some(header) = self.search.found.take() else { return searched };
        let (is_below, merges) = (row.number > header.row, std::mem::take(&mut self.search.merges));
        let body = self.body.insert(Body::new(plan, self.book, header, merges));
        if is_below {
            body.take(row, collector);
        }
        ControlFlow::Continue(())
    }
}
