//! Sorts the rows under a header into data, comments, blanks, totals and more header.

use sheetbake_model::workbook::CellAddress;

use super::{
    ImportedTable, TablePlan, appearance,
    assemble::{Filled, Spot, assemble},
    collect::Collector,
    columns_so_far::ColumnsSoFar,
    extra_fields::{Excess, LineWidths},
    header::Header,
    merges::Merges,
    shape::Shape,
    totals::{Totals, TotalsOnTop},
    waiting::{self, WaitingRow},
};
use crate::{Diagnostic, Place, diagnostic::Fault, formats::Book, stream::SheetRow};

pub(super) struct Body<'a> {
    shape: Shape<'a>,
    merges: Merges,
    last_row: u32,
    above: ColumnsSoFar,
    waiting: Vec<WaitingRow>,
    totals_on_top: Option<(CellAddress, TotalsOnTop)>,
    /// Only a text file has lines.
    line_widths: Option<LineWidths>,
    collector: Collector<'a>,
}

impl<'a> Body<'a> {
    pub fn new(
        plan: &'a TablePlan<'a>,
        book: &dyn Book,
        header: Header,
        header_row: &SheetRow,
        mut merges: Merges,
        source: Place,
    ) -> Self {
        merges.forget_values();
        let (mut collector, last_row) = (Collector::new(plan, &header, source), header.row);
        let shape = Shape::new(plan, header, book.decimal_mark());
        appearance::refuse_struck_headers(header_row, &shape, &mut collector);
        let line_widths = book.is_text().then(LineWidths::default);
        let above = ColumnsSoFar::new(plan);
        Self {
            shape,
            merges,
            last_row,
            above,
            waiting: Vec::new(),
            totals_on_top: None,
            line_widths,
            collector,
        }
    }

    pub fn take(&mut self, row: &SheetRow) {
        self.take_merged_rows_before(row.number);
        self.take_one(row);
    }

    pub fn finish(mut self) -> (ImportedTable, Vec<Diagnostic>) {
        self.take_merged_rows_before(u32::MAX);
        if let Some(row) = self.waiting.iter().find(|row| row.could_be_data) {
            self.collector.warn(leftmost(row.number, &row.cells()), waiting::left_out());
        }
        if let Some((cell, _)) = self.totals_on_top.filter(|(_, it)| it.is_borne_out(&self.above)) {
            self.collector.refuse(cell, Totals::Likely.fault());
        }
        self.collector.finish()
    }

    /// A row that only merged areas fill is absent from the file.
    fn take_merged_rows_before(&mut self, end: u32) {
        let Some(reach) = self.merges.reach().filter(|_| self.shape.plan.key.is_none()) else {
            return;
        };
        for number in self.last_row + 1..end.min(reach + 1) {
            self.take_one(&SheetRow::empty(number));
        }
    }

    fn take_one(&mut self, row: &SheetRow) {
        let Self { shape, merges, collector, .. } = self;
        self.last_row = row.number;
        merges.advance(row);
        let is_header = row.number < shape.header.row + shape.plan.schema.layout.header_rows;
        if is_header {
            merges.forget_values();
        }
        let (mut cells, has_own) = shape.cells(row, merges);
        if shape.is_comment(row, &cells) {
            return collector.count_comment();
        }
        // With no cell of its own, a row could only repeat the key above it or lack one.
        let is_blank = cells.is_empty() || (!has_own && shape.plan.key.is_some());
        if is_blank || shape.repeats_header(&cells, self.above.rows > 0) {
            return;
        }
        cells.sort_by_key(|filled| filled.column);
        if is_header {
            return shape.warn_if_data(row.number, &cells, collector);
        }
        if cells.iter().all(|filled| row.is_in_totals_row(filled.sheet_column)) {
            return self.above.end_section();
        }
        if let Some(totals) = Totals::of(row, &cells, shape, &self.above) {
            self.above.end_section();
            return match totals {
                Totals::Certain => collector.warn(leftmost(row.number, &cells), totals.fault()),
                Totals::Likely => collector.refuse(leftmost(row.number, &cells), totals.fault()),
            };
        }
        if let Some(waiting) = WaitingRow::of(row.number, &cells, shape, &self.above) {
            return self.waiting.push(waiting);
        }
        for held in self.waiting.drain(..) {
            add_data(held.number, held.cells(), None, shape, &mut self.above, collector);
        }
        if self.above.rows == 0 {
            self.totals_on_top =
                TotalsOnTop::of(row, &cells, shape).map(|it| (leftmost(row.number, &cells), it));
        }
        appearance::warn_of_pictures(row, &cells, shape, collector);
        let split =
            match self.line_widths.as_mut().and_then(|it| it.excess(row, &shape.header, &cells)) {
                Some(Excess::Remark(column, fault)) => {
                    collector.warn(CellAddress::new(row.number, column), fault);
                    None
                }
                Some(Excess::SplitNumber(spot, fault)) => Some((spot, fault)),
                None => None,
            };
        add_data(row.number, cells, split, shape, &mut self.above, collector);
    }
}

fn add_data(
    row: u32,
    mut cells: Vec<Filled>,
    split_number: Option<(Spot, Fault)>,
    shape: &Shape,
    above: &mut ColumnsSoFar,
    collector: &mut Collector,
) {
    let overhanging = shape.take_overhanging(&mut cells);
    let mut assembled = assemble(shape.plan, &cells, shape.mark);
    assembled.faults.extend(overhanging.into_iter().chain(split_number));
    for (spot, fault) in appearance::gaps_in_lists(&cells, shape) {
        // Numbers mean what their places mean, such as a price at each level. Names seldom do.
        if shape.plan.columns[spot.column].reader.is_numeric() {
            assembled.faults.push((spot, fault));
        } else {
            collector.warn(CellAddress::new(row, spot.sheet_column.unwrap_or_default()), fault);
        }
    }
    appearance::refuse_struck(&cells, &mut assembled.faults);
    above.add(&cells, shape);
    collector.add(row, assembled);
}

fn leftmost(row: u32, cells: &[Filled]) -> CellAddress {
    CellAddress::new(row, cells.iter().map(|filled| filled.sheet_column).min().unwrap_or(0))
}
