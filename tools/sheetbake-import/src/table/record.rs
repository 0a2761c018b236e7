//! The cells of one record, on their way to the collector.

use sheetbake_types::message;

use super::{
    appearance,
    assemble::{assemble, trace},
    collect::Collector,
    explain::broken_rules,
    filled::{Filled, Spot},
    shape::Shape,
};
use crate::{Code, diagnostic::Fault, value::ValueReader};

pub(super) struct Record<'a> {
    /// One, unless a list has an item in each row.
    pub rows: Vec<u32>,
    pub cells: Vec<Filled<'a>>,
    /// Those that were found before its cells were read.
    pub faults: Vec<(Spot, Fault)>,
}

impl<'a> Record<'a> {
    pub fn new(row: u32, cells: Vec<Filled<'a>>) -> Self {
        Self { rows: vec![row], cells, faults: Vec::new() }
    }

    pub fn collect(mut self, shape: &Shape, collector: &mut Collector) {
        self.cells.sort_by_key(|filled| filled.column);
        let mut assembled = assemble(shape, &self.rows, &self.cells);
        assembled.faults.extend(self.faults);
        appearance::refuse_struck(&self.cells, &mut assembled.faults);
        let broken = broken_rules(shape, &self.rows, &self.cells, &assembled);
        assembled.faults.extend(broken);
        let is_survey = shape.plan.is_for_survey && shape.plan.validator.is_some();
        if is_survey && shape.header.bindings.iter().any(|it| !it.path.is_empty()) {
            assembled.origins = trace(shape, &self.rows, &self.cells);
        }
        collector.add(shape, &self.rows, assembled);
    }

    /// If the row of labels is deleted, the first row of data would be dropped in its place.
    pub fn warn_if_data(&self, shape: &Shape, collector: &mut Collector) {
        use ValueReader::{List, Notation, Text, VerbatimText};
        let Self { rows, cells, .. } = self;
        // A notation would load both scripts' dictionaries before it gave up on its own title.
        let is_notation = |it: &&Filled| matches!(shape.reader(it), Some(Notation(..)));
        if cells.iter().filter(is_notation).any(|it| shape.names_its_column(it)) {
            return;
        }
        let is_typed =
            |it: &Filled| !matches!(shape.reader(it), Some(Text | VerbatimText | List(_)));
        let assembled = assemble(shape, rows, cells);
        let is_valid =
            assembled.faults.is_empty() && broken_rules(shape, rows, cells, &assembled).is_empty();
        if is_valid && cells.iter().any(is_typed) {
            let rows = shape.plan.schema.layout.header_rows;
            let message = message!(
                "this row looks like data, but is not read: the header takes {rows} rows",
                "這一列看起來是資料，但不會被讀取：標題佔 {rows} 列"
            );
            let help = message!("insert a row of labels above it", "請在它的上方插入一列欄位名稱");
            collector.warn(cells[0].at, Fault::new(Code::DataInHeader, message).with_help(help));
        }
    }
}

impl Record<'static> {
    pub fn add_row(&mut self, row: Record) {
        self.rows.extend(row.rows);
        self.cells.extend(row.cells.iter().map(Filled::to_owned));
        self.faults.extend(row.faults);
    }
}
