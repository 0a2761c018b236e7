//! How one sheet lays a table out.

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;

use super::{
    TablePlan,
    assemble::{Filled, Spot, assemble},
    collect::Collector,
    explain::broken_rules,
    header::{Header, duplicate_column},
    merges::Merges,
};
use crate::{
    Code,
    cell::Cell,
    diagnostic::Fault,
    stream::SheetRow,
    value::{DecimalMark, ValueReader},
};

pub(super) struct Shape<'a> {
    pub plan: &'a TablePlan<'a>,
    pub header: Header,
    pub mark: DecimalMark,
    /// For each of the table's columns, whether it is a list under several of the sheet's.
    is_spread: Vec<bool>,
}

impl<'a> Shape<'a> {
    pub fn new(plan: &'a TablePlan<'a>, header: Header, mark: DecimalMark) -> Self {
        let mut widths = vec![0; plan.columns.len()];
        header.bindings.iter().for_each(|binding| widths[binding.column] += 1);
        let is_spread =
            plan.columns.iter().zip(widths).map(|(it, width)| it.is_list() && width > 1);
        Self { plan, header, mark, is_spread: is_spread.collect() }
    }

    pub fn amount(&self, filled: &Filled) -> Option<f64> {
        self.plan.columns[filled.column].reader.amount(filled.cell, self.mark)
    }

    /// The row's filled cells from left to right, and whether any is not from a row above.
    pub fn cells<'r>(&self, row: &'r SheetRow, merges: &'r Merges) -> (Vec<Filled<'r>>, bool) {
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
                let look = merge.map_or_else(|| row.look(sheet_column), |merge| merge.look);
                // A cell that is merged across the list's columns holds the whole list.
                let is_one_item =
                    self.is_spread[column] && merge.is_none_or(|it| it.columns().count() == 1);
                filled.push(Filled { column, sheet_column, cell, look, is_one_item });
            }
        }
        if filled.iter().all(|it| it.cell.is_blank()) {
            filled.clear();
        }
        (filled, has_own)
    }

    pub fn is_comment(&self, row: &SheetRow, cells: &[Filled]) -> bool {
        let leftmost = self.header.bindings.first().map(|binding| binding.sheet_column);
        let first = cells.first().filter(|it| Some(it.sheet_column) == leftmost).map(|it| it.cell);
        let marks = self.header.comment_columns.iter().filter_map(|&column| row.cell(column));
        let is_mark =
            |cell: &Cell| ["##", "//", "＃＃", "／／"].iter().any(|mark| cell.starts_with(mark));
        first.into_iter().chain(marks).any(is_mark)
    }

    /// A row of titles right under the names, or the header again in a long sheet.
    pub fn repeats_header(&self, cells: &[Filled], has_data: bool) -> bool {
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
    pub fn warn_if_data(&self, row: u32, cells: &[Filled], collector: &mut Collector) {
        let is_typed = |filled: &Filled| {
            let reader = &self.plan.columns[filled.column].reader;
            !matches!(reader, ValueReader::Text | ValueReader::VerbatimText | ValueReader::List(_))
        };
        let assembled = assemble(self.plan, cells, self.mark);
        let is_valid =
            assembled.faults.is_empty() && broken_rules(self.plan, &assembled).is_empty();
        if is_valid && cells.iter().any(is_typed) {
            let rows = self.plan.schema.layout.header_rows;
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
    pub fn take_overhanging(&self, cells: &mut Vec<Filled>) -> Vec<(Spot, Fault)> {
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
