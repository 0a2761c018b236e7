//! Looks for the header among a sheet's top rows.

use std::ops::ControlFlow;

use sheetbake_types::message;

use super::{Heading, TablePlan, header::Header, merges::Merges};
use crate::{
    Code, Diagnostic, Place,
    diagnostic::Fault,
    formats::Layout,
    names::listed,
    stream::{RowSink, SheetRow},
};

/// Blank rows are not counted, so a table can start anywhere.
pub(crate) const HEADER_SEARCH_ROWS: usize = 20;

pub(crate) struct HeaderSearch<'a> {
    plan: &'a TablePlan<'a>,
    /// The row to take for the header, whatever it lacks.
    pub(super) settled_row: Option<u32>,
    pub(super) merges: Merges,
    pub(super) found: Option<Header>,
    /// The rows that were not it. The likeliest of them explains the failure.
    others: Vec<Header>,
}

impl<'a> HeaderSearch<'a> {
    pub fn new(plan: &'a TablePlan<'a>) -> Self {
        Self { plan, settled_row: None, merges: Merges::default(), found: None, others: Vec::new() }
    }

    pub fn has_found(&self) -> bool {
        self.found.is_some()
    }

    /// The header that was found, and how many of its cells name no column.
    pub fn found_heading(&self) -> Option<(Heading, usize)> {
        self.found.as_ref().map(|header| (header.heading(self.plan), header.unknown.len()))
    }

    pub fn likeness(&self) -> usize {
        self.others.iter().map(|header| header.likeness(self.plan)).max().unwrap_or(0)
    }

    /// The row that is most like the header, though it lacks a required column.
    pub fn likeliest_heading(&self) -> Option<Heading> {
        let likeness = Some(self.likeness()).filter(|&likeness| likeness > 0)?;
        let likeliest = self.others.iter().find(|header| header.likeness(self.plan) == likeness);
        likeliest.map(|header| header.heading(self.plan))
    }

    pub fn failure(&self, sheet: &Place) -> Vec<Diagnostic> {
        let likeness = self.likeness();
        let likeliest = self.others.iter().find(|header| header.likeness(self.plan) == likeness);
        let faults = likeliest.filter(|_| likeness > 0).map(|it| it.faults(self.plan, sheet));
        faults
            .filter(|all| all.iter().any(Diagnostic::is_error))
            .unwrap_or_else(|| vec![self.no_header().at(sheet.clone())])
    }

    fn no_header(&self) -> Fault {
        let columns = &self.plan.columns;
        let has_required = columns.iter().any(|plan| plan.column.is_required());
        let wanted = columns.iter().filter(|plan| plan.column.is_required() || !has_required);
        let wanted = listed(wanted.map(|plan| plan.titled()));
        let message = if self.others.is_empty() {
            message!("the sheet is empty, and has no header", "工作表是空的，沒有標題列")
        } else {
            message!(
                "none of the top {HEADER_SEARCH_ROWS} rows is this table's header",
                "最上面 {HEADER_SEARCH_ROWS} 列都不是這張表的標題列"
            )
        };
        Fault::new(Code::MissingColumn, message).with_help(message!(
            "one row must name the columns {wanted}",
            "必須有一列寫出欄位 {wanted}"
        ))
    }
}

impl RowSink for HeaderSearch<'_> {
    fn begin(&mut self, layout: Layout) {
        self.merges = Merges::new(layout.merges);
    }

    fn row(&mut self, row: &SheetRow) -> ControlFlow<()> {
        self.merges.advance(row);
        if row.cells.iter().all(|(_, cell)| cell.is_blank()) {
            return ControlFlow::Continue(());
        }
        let header = Header::new(row, &self.merges, self.plan);
        if header.fits(self.plan) || self.settled_row == Some(row.number) {
            self.found = Some(header);
        } else {
            self.others.push(header);
        }
        if self.has_found() || self.others.len() >= HEADER_SEARCH_ROWS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
