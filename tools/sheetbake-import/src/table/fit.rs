//! How well a sheet fits a table, judged by its header alone.

use super::{Heading, TablePlan, header::HeaderSearch, vertical::Settings};
use crate::{diagnostic::Fault, formats::Book, stream::stream_rows};

pub(crate) struct Fit {
    /// The header, if it has all that the table needs.
    pub found: Option<Heading>,
    /// How many of that header's cells name no column.
    pub unknown: usize,
    /// Of the row that is most like the header: two for each right name, and one for a misspelt one.
    pub likeness: usize,
}

impl Fit {
    pub fn of(book: &dyn Book, sheet: usize, plan: &TablePlan) -> Result<Self, Fault> {
        if let Some(settings) = Settings::read(book, sheet, plan)? {
            let (header, heading) = settings.header(plan);
            let found = header.fits(plan).then_some(heading);
            // Its titles count for something too.
            let likeness = header.likeness(plan) + 1;
            return Ok(Self { found, unknown: header.unknown_titles(), likeness });
        }
        let mut search = HeaderSearch::new(plan, book.is_text());
        stream_rows(book, sheet, &mut search)?;
        let found = search.found.as_ref();
        Ok(Self {
            found: found.map(|header| header.heading(plan)),
            unknown: found.map_or(0, |header| header.unknown_titles()),
            likeness: search.likeness(),
        })
    }

    /// Whether the sheet is more likely a faulty one of the table than one of notes.
    pub fn is_near(&self, plan: &TablePlan) -> bool {
        let required = plan.columns.iter().filter(|it| it.column.is_required()).count();
        // Settings may be shared out among sheets.
        let least = if plan.schema.layout.vertical.is_some() { 0 } else { required };
        self.found.is_some() || self.likeness > least.max(2)
    }
}
