//! Looks for the header among a sheet's top rows.

use std::ops::ControlFlow;

use sheetbake_types::message;

use super::Header;
use crate::{
    Code, Diagnostic, Place,
    diagnostic::Fault,
    formats::Layout,
    names::listed,
    stream::{RowSink, SheetRow},
    table::{TablePlan, merges::Merges},
};

/// Blank rows are not counted, so a table can start anywhere.
pub(crate) const HEADER_SEARCH_ROWS: usize = 20;

pub(in crate::table) struct HeaderSearch<'a> {
    plan: &'a TablePlan<'a>,
    is_text: bool,
    /// The row to take for the header, whatever it lacks.
    pub settled_row: Option<u32>,
    pub merges: Merges,
    pub found: Option<Header>,
    /// The rows that were not it. The likeliest of them explains the failure.
    others: Vec<Header>,
}

impl<'a> HeaderSearch<'a> {
    pub fn new(plan: &'a TablePlan<'a>, is_text: bool) -> Self {
        let (settled_row, merges, found, others) = Default::default();
        Self { plan, is_text, settled_row, merges, found, others }
    }

    pub fn likeness(&self) -> usize {
        self.others.iter().map(|header| header.likeness(self.plan)).max().unwrap_or(0)
    }

    /// The row that is most like the header, though it lacks a required column.
    pub fn likeliest(&self) -> Option<&Header> {
        let likeness = Some(self.likeness()).filter(|&likeness| likeness > 0)?;
        self.others.iter().find(|header| header.likeness(self.plan) == likeness)
    }

    pub fn failure(&self, sheet: &Place) -> Vec<Diagnostic> {
        let faults = self.likeliest().map(|it| it.faults_in_row(self.plan, sheet));
        faults
            .filter(|all| all.iter().any(Diagnostic::is_error))
            .unwrap_or_else(|| vec![self.no_header().at(sheet.clone())])
    }

    fn no_header(&self) -> Fault {
        let (columns, layout) = (&self.plan.columns, &self.plan.schema.layout);
        let has_required = columns.iter().any(|plan| plan.column.is_required());
        let wanted = columns.iter().filter(|plan| plan.column.is_required() || !has_required);
        let wanted = match &layout.vertical {
            Some(titles) => format!("{}, {}", titles.names, titles.values),
            None => listed(wanted.map(|plan| plan.titled())),
        };
        let message = match layout.stated.map(|it| it.names + 1) {
            Some(row) => message!(
                "row {row} is not this table's header, though the schema says that it is",
                "結構描述說第 {row} 列是這張表的標題列，但它不是"
            ),
            None if self.others.is_empty() => {
                message!("the sheet is empty, and has no header", "工作表是空的，沒有標題列")
            }
            None => message!(
                "none of the top {HEADER_SEARCH_ROWS} rows is this table's header",
                "最上面 {HEADER_SEARCH_ROWS} 列都不是這張表的標題列"
            ),
        };
        Fault::new(Code::MissingColumn, message).with_help(message!(
            "one row must name the columns {wanted}",
            "必須有一列寫出欄位 {wanted}"
        ))
    }

    fn consider(&mut self, row: &SheetRow) {
        self.merges.advance(row);
        let header = Header::new(row, &self.merges, self.plan, self.is_text);
        if header.fits(self.plan) || self.settled_row == Some(row.number) {
            self.found = Some(header);
        } else {
            self.others.push(header);
        }
    }
}

impl RowSink for HeaderSearch<'_> {
    fn begin(&mut self, layout: Layout) {
        self.merges = Merges::new(layout.merges);
    }

    fn row(&mut self, row: &SheetRow) -> ControlFlow<()> {
        let stated = self.plan.schema.layout.stated.map(|it| it.names);
        match stated {
            Some(names) if row.number == names => self.consider(row),
            // A blank row is absent from the file.
            Some(names) if row.number > names => self.consider(&SheetRow::empty(names)),
            None if row.cells.iter().any(|(_, cell)| !cell.is_blank()) => self.consider(row),
            _ => self.merges.advance(row),
        }
        let most = if stated.is_some() { 1 } else { HEADER_SEARCH_ROWS };
        if self.found.is_some() || self.others.len() >= most {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
