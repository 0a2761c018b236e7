//! Sorts the rows under a header into data, comments, blanks, totals and more header.

use sheetbake_model::workbook::CellAddress;

use super::{
    TablePlan, appearance,
    collect::Collector,
    columns_so_far::ColumnsSoFar,
    extra_fields::{Excess, LineWidths, unheaded_items},
    filled::Filled,
    header::Header,
    merges::Merges,
    record::Record,
    shape::{Shape, after_comment_mark},
    totals::{Totals, TotalsOnTop},
    waiting::{self, WaitingRow},
};
use crate::{formats::Book, look::Origin, stream::SheetRow};

pub(super) struct Body<'a> {
    shape: Shape<'a>,
    merges: Merges,
    last_row: u32,
    /// Whether only the header, comments and blanks have come so far.
    is_at_top: bool,
    data: Data,
    totals_on_top: Option<(CellAddress, TotalsOnTop)>,
    /// Only a text file has lines.
    line_widths: Option<LineWidths>,
}

/// The rows that have been taken for data, or may yet be.
struct Data {
    above: ColumnsSoFar,
    waiting: Vec<WaitingRow>,
    /// The record that rows with no key go on with.
    open: Option<Record<'static>>,
}

impl<'a> Body<'a> {
    pub fn new(plan: &'a TablePlan<'a>, book: &dyn Book, header: Header, merges: Merges) -> Self {
        let shape = Shape::new(plan, header, book.decimal_mark());
        Self {
            merges,
            last_row: shape.header.row,
            is_at_top: true,
            data: Data { above: ColumnsSoFar::new(&shape), waiting: Vec::new(), open: None },
            totals_on_top: None,
            line_widths: book.is_text().then(LineWidths::default),
            shape,
        }
    }

    pub fn take(&mut self, row: &SheetRow, collector: &mut Collector) {
        self.take_merged_rows_before(row.number, collector);
        self.take_one(row, collector);
    }

    pub fn finish(mut self, collector: &mut Collector) {
        self.take_merged_rows_before(u32::MAX, collector);
        self.data.close(&self.shape, collector);
        if let Some(row) = self.data.waiting.iter().find(|row| row.could_be_data) {
            collector.warn(leftmost(row.number, &row.cells), waiting::left_out());
        }
        let is_borne_out = |(_, totals): &(_, TotalsOnTop)| totals.is_borne_out(&self.data.above);
        if let Some((cell, _)) = self.totals_on_top.filter(is_borne_out) {
            collector.refuse(cell, Totals::Likely.fault());
        }
        collector.settle_header(&self.shape.header);
        if let Some(sheet) = collector.table.sheets.last_mut() {
            self.shape.header.marks.hand_to(sheet);
        }
    }

    /// A row that only merged areas fill is absent from the file.
    fn take_merged_rows_before(&mut self, end: u32, collector: &mut Collector) {
        let Some(reach) = self.merges.reach().filter(|_| self.shape.plan.key.is_empty()) else {
            return;
        };
        for number in self.last_row + 1..end.min(reach + 1) {
            self.take_one(&SheetRow::empty(number), collector);
        }
    }

    /// Whether the row names the parts of wide headers, or is the header under a row of labels.
    fn changes_header(&mut self, row: &SheetRow) -> bool {
        let (plan, header) = (self.shape.plan, &mut self.shape.header);
        let below = || Header::new(row, &self.merges, plan, self.line_widths.is_some());
        let real = header.may_be_labels(plan).then(below);
        match real.filter(|it| it.fits(plan) && !it.may_be_labels(plan)) {
            Some(real) => *header = real,
            None if header.take_parts(row, &self.merges, plan) => {}
            None => return false,
        }
        self.shape.follow_header();
        self.data.above = ColumnsSoFar::new(&self.shape);
        true
    }

    fn take_one(&mut self, row: &SheetRow, collector: &mut Collector) {
        self.last_row = row.number;
        self.merges.advance(row);
        if row.number <= self.shape.header.last_row {
            self.shape.header.marks.take_titles(row);
        }
        if self.is_at_top {
            let is_of_header = self.changes_header(row);
            self.merges.forget_values_down_to(self.shape.header.last_row);
            if is_of_header {
                return;
            }
        }
        let Self { shape, merges, data, .. } = self;
        let mut cells = shape.cells(row, merges);
        if shape.is_comment(row, &cells) {
            // The rows under a record that is commented out must not join the one above it.
            let is_keyed =
                |it: &Filled| shape.is_key(it) && after_comment_mark(&it.cell) != Some("");
            if cells.iter().any(|it| it.is_own && is_keyed(it)) {
                data.close(shape, collector);
            }
            return collector.count_comment();
        }
        // With no cell of its own, a row could only repeat the key above it or lack one.
        let is_blank = cells.iter().all(|it| !it.is_own && !shape.plan.key.is_empty());
        if is_blank || shape.repeats_header(&cells, data.above.rows > 0) {
            return;
        }
        cells.sort_by_key(|filled| filled.column);
        if row.number <= shape.header.last_row {
            // Above the last, a stated header may have rows of flags and numbers.
            if shape.plan.schema.layout.stated.is_none() || row.number == shape.header.last_row {
                Record::new(row.number, cells).warn_if_data(shape, collector);
            }
            return;
        }
        self.is_at_top = false;
        shape.header.marks.take(row.number, |column| {
            merges.over(column).map_or_else(|| row.cell(column), |merge| merge.value.as_ref())
        });
        if cells.iter().all(|filled| row.is_in_totals_row(filled.at.column)) {
            return data.above.end_section();
        }
        let starts_record =
            |it: &Filled| it.is_own && (shape.is_key(it) || it.look.origin == Origin::SumOfColumn);
        let goes_on = data.open.is_some() && !cells.iter().any(starts_record);
        if goes_on {
            if let Some(totals) = Totals::among_items(&cells, shape, &data.above) {
                return collector.refuse(leftmost(row.number, &cells), totals.fault());
            }
        } else {
            if !data.admits(row, &cells, shape, collector) {
                return;
            }
            if data.above.rows == 0 {
                let totals = TotalsOnTop::of(row, &cells, shape);
                self.totals_on_top = totals.map(|it| (leftmost(row.number, &cells), it));
            }
        }
        appearance::warn_of_pictures(row, &cells, shape, collector);
        if self.line_widths.is_some() {
            for (column, fault) in unheaded_items(row, &cells, shape) {
                collector.warn(CellAddress::new(row.number, column), fault);
            }
        }
        let mut record = Record::new(row.number, cells);
        let read = record.cells.iter().map(|it| it.at.column);
        match self
            .line_widths
            .as_mut()
            .and_then(|it| it.excess(row, shape.header.last_column, read))
        {
            Some(Excess::Remark(column, fault)) => {
                collector.warn(CellAddress::new(row.number, column), fault);
            }
            Some(Excess::SplitNumber(column, fault)) => {
                let split = record.cells.iter().find(|it| it.at.column == column);
                record.faults.extend(split.map(|it| (it.spot(), fault)));
            }
            None => {}
        }
        match data.open.as_mut().filter(|_| goes_on) {
            Some(open) => {
                data.above.add_amounts(&record.cells, shape);
                open.add_row(record);
            }
            None => data.start(record, shape, collector),
        }
    }
}

impl Data {
    /// Whether the row starts a record now. If it does, so do those that waited above it.
    fn admits(
        &mut self,
        row: &SheetRow,
        cells: &[Filled],
        shape: &Shape,
        collector: &mut Collector,
    ) -> bool {
        if let Some(totals) = Totals::of(row, cells, shape, &self.above) {
            self.above.end_section();
            self.close(shape, collector);
            match totals {
                Totals::Certain => collector.warn(leftmost(row.number, cells), totals.fault()),
                Totals::Likely => collector.refuse(leftmost(row.number, cells), totals.fault()),
            }
            return false;
        }
        if let Some(waiting) = WaitingRow::of(row.number, cells, shape, &self.above) {
            self.close(shape, collector);
            self.waiting.push(waiting);
            return false;
        }
        for held in std::mem::take(&mut self.waiting) {
            self.start(Record::new(held.number, held.cells), shape, collector);
        }
        true
    }

    fn start(&mut self, record: Record, shape: &Shape, collector: &mut Collector) {
        self.above.add(&record.cells, shape);
        if !shape.plan.has_rows {
            return record.collect(shape, collector);
        }
        self.close(shape, collector);
        let cells = record.cells.iter().map(Filled::to_owned).collect();
        self.open = Some(Record { rows: record.rows, cells, faults: record.faults });
    }

    fn close(&mut self, shape: &Shape, collector: &mut Collector) {
        if let Some(record) = self.open.take() {
            record.collect(shape, collector);
        }
    }
}

fn leftmost(row: u32, cells: &[Filled]) -> CellAddress {
    CellAddress::new(row, cells.iter().map(|filled| filled.at.column).min().unwrap_or(0))
}
