//! Sorts the rows under a header into data, comments, blanks and more header.

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;

use super::{
    ImportedTable, TablePlan,
    assemble::{Filled, Spot, assemble},
    collect::Collector,
    explain::broken_rules,
    extra_fields::{Excess, LineWidths},
    header::{Header, duplicate_column},
    merges::Merges,
};
use crate::{
    Code, Diagnostic, Place,
    cell::Cell,
    diagnostic::Fault,
    formats::Book,
    stream::SheetRow,
    value::{DecimalMark, ValueReader},
};

pub(super) struct Body<'a> {
    shape: Shape<'a>,
    merges: Merges,
    last_row: u32,
    has_data: bool,
    /// Only a text file has lines.
    line_widths: Option<LineWidths>,
    collector: Collector<'a>,
}

/// How this sheet lays the table out.
struct Shape<'a> {
    plan: &'a TablePlan<'a>,
    header: Header,
    mark: DecimalMark,
}

impl<'a> Body<'a> {
    pub fn new(
        plan: &'a TablePlan<'a>,
        book: &dyn Book,
        header: Header,
        mut merges: Merges,
        source: Place,
    ) -> Self {
        merges.forget_values();
        let (collector, last_row) = (Collector::new(plan, &header, source), header.row);
        let shape = Shape { plan, header, mark: book.decimal_mark() };
        let line_widths = book.is_text().then(LineWidths::default);
        Self { shape, merges, last_row, has_data: false, line_widths, collector }
    }

    pub fn take(&mut self, row: &SheetRow) {
        self.take_merged_rows_before(row.number);
        self.take_one(row);
    }

    pub fn finish(mut self) -> (ImportedTable, Vec<Diagnostic>) {
        self.take_merged_rows_before(u32::MAX);
        self.collector.finish()
    }

    /// A row that only merged areas fill is absent from the file.
    fn take_merged_rows_before(&mut self, end: u32) {
        let Some(reach) = self.merges.reach().filter(|_| self.shape.plan.key.is_none()) else {
            return;
        };
        for number in self.last_row + 1..end.min(reach + 1) {
            self.take_one(&SheetRow { number, cells: Vec::new() });
        }
    }

    fn take_one(&mut self, row: &SheetRow) {
        let Self { shape, merges, collector, .. } = self;
        self.last_row = row.number;
        merges.advance(row);
        let is_header = row.number < shape.header.row + shape.plan.schema.header_rows;
        if is_header {
            merges.forget_values();
        }
        let (mut cells, has_own) = shape.cells(row, merges);
        if shape.is_comment(row, &cells) {
            return collector.count_comment();
        }
        // With no cell of its own, a row could only repeat the key above it or lack one.
        let is_blank = cells.is_empty() || (!has_own && shape.plan.key.is_some());
        if is_blank || shape.repeats_header(&cells, self.has_data) {
            return;
        }
        cells.sort_by_key(|filled| filled.column);
        if is_header {
            return shape.warn_if_data(row.number, &cells, collector);
        }
        self.has_data = true;
        let excess = self.line_widths.as_mut().and_then(|it| it.excess(row, &shape.header, &cells));
        let overhanging = shape.take_overhanging(&mut cells);
        let mut assembled = assemble(shape.plan, &cells, shape.mark);
        assembled.faults.extend(overhanging);
        match excess {
            Some(Excess::Remark(column, fault)) => {
                collector.warn(CellAddress::new(row.number, column), fault);
            }
            Some(Excess::SplitNumber(spot, fault)) => assembled.faults.push((spot, fault)),
            None => {}
        }
        collector.add(row.number, assembled);
    }
}

impl Shape<'_> {
    /// The row's filled cells from left to right, and whether any is not from a row above.
    fn cells<'r>(&self, row: &'r SheetRow, merges: &'r Merges) -> (Vec<Filled<'r>>, bool) {
        let (mut filled, mut has_own) = (Vec::<Filled>::with_capacity(row.cells.len()), false);
        for binding in &self.header.bindings {
            let (column, sheet_column) = (binding.column, binding.sheet_column);
            let merge = merges.open().iter().find(|merge| merge.columns().contains(&sheet_column));
            let cell = merge.map_or_else(|| row.cell(sheet_column), |merge| merge.value.as_ref());
            // One merged cell under a wide or repeated header is still one value.
            let is_counted = merge.zip(filled.last()).is_some_and(|(merge, left)| {
                left.column == column && merge.columns().contains(&left.sheet_column)
            });
            let reader = &self.plan.columns[column].reader;
            if let Some(cell) = cell.filter(|cell| !is_counted && !reader.is_blank(cell)) {
                has_own |= merge.is_none_or(|merge| merge.area.first.row == row.number);
                filled.push(Filled { column, sheet_column, cell });
            }
        }
        if filled.iter().all(|it| it.cell.is_blank()) {
            filled.clear();
        }
        (filled, has_own)
    }

    fn is_comment(&self, row: &SheetRow, cells: &[Filled]) -> bool {
        let leftmost = self.header.bindings.first().map(|binding| binding.sheet_column);
        let first = cells.first().filter(|it| Some(it.sheet_column) == leftmost).map(|it| it.cell);
        let marks = self.header.comment_columns.iter().filter_map(|&column| row.cell(column));
        let is_mark =
            |cell: &Cell| ["##", "//", "＃＃", "／／"].iter().any(|mark| cell.starts_with(mark));
        first.into_iter().chain(marks).any(is_mark)
    }

    /// A row of titles right under the names, or the header again in a long sheet.
    fn repeats_header(&self, cells: &[Filled], has_data: bool) -> bool {
        let is_same = |filled: &Filled| {
            let Cell::Text(text) = filled.cell else { return false };
            if has_data {
                let mut bindings = self.header.bindings.iter();
                bindings.any(|it| it.sheet_column == filled.sheet_column && it.text == *text)
            } else {
                self.plan.headers.column(text) == Some(filled.column)
            }
        };
        cells.len() >= 2 && cells.iter().all(is_same)
    }

    /// If the row of labels is deleted, the first row of data would be dropped in its place.
    fn warn_if_data(&self, row: u32, cells: &[Filled], collector: &mut Collector) {
        let is_typed = |filled: &Filled| {
            let reader = &self.plan.columns[filled.column].reader;
            !matches!(reader, ValueReader::Text | ValueReader::VerbatimText | ValueReader::List(_))
        };
        let assembled = assemble(self.plan, cells, self.mark);
        let is_valid =
            assembled.faults.is_empty() && broken_rules(self.plan, &assembled).is_empty();
        if is_valid && cells.iter().any(is_typed) {
            let rows = self.plan.schema.header_rows;
            let message = message!(
                "this row looks like data, but is not read: the header takes {rows} rows",
                "這一列看起來是資料，但不會被讀取：標題佔 {rows} 列"
            );
            let help = message!("insert a row of labels above it", "請在它的上方插入一列欄位名稱");
            let fault = Fault::new(Code::DataInHeader, message).with_help(help);
            collector.warn(CellAddress::new(row, cells[0].sheet_column), fault);
        }
    }

    /// Takes out a second value for a column that holds one.
    fn take_overhanging(&self, cells: &mut Vec<Filled>) -> Vec<(Spot, Fault)> {
        let mut faults = Vec::new();
        cells.dedup_by(|second, first| {
            let plan = &self.plan.columns[second.column];
            let is_surplus = first.column == second.column && !plan.is_list();
            // A header that is written twice has been reported already.
            let mut bindings = self.header.bindings.iter();
            if is_surplus
                && bindings.any(|it| it.sheet_column == second.sheet_column && it.is_overhang)
            {
                let spot = Spot { column: second.column, sheet_column: Some(second.sheet_column) };
                let header = CellAddress::new(self.header.row, first.sheet_column);
                faults.push((spot, duplicate_column(&plan.name, header)));
            }
            is_surplus
        });
        faults
    }
}
