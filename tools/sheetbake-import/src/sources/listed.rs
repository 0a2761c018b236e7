//! The sheets that an `x-source` lists.

use std::path::Path;

use sheetbake_model::{Schema, Source, workbook::loosely};

use super::sheet::is_aside;
use crate::{
    formats::Book,
    table::{Fit, TablePlan},
};

/// The entries that fit the end of a path, for when the content folder is not known.
pub(crate) fn entries_for<'a>(
    path: &Path,
    schema: &'a Schema,
) -> impl Iterator<Item = &'a Source> + use<'a> {
    let path = path.to_string_lossy().replace('\\', "/");
    schema.sources.iter().filter(move |entry| {
        let ends = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
        ends.chain([path.as_str()]).any(|end| entry.has_file(end))
    })
}

/// The sheets of a file that an entry stands for. `all` are the other tables, which keep their own.
///
/// A file in which no sheet is near gives `None`, so that its faults are told and it is not
/// passed over unseen.
pub(crate) fn listed_sheets(
    book: &dyn Book,
    path: &Path,
    entry: &Source,
    plan: &TablePlan,
    all: &[&Schema],
) -> Vec<Option<usize>> {
    if book.is_text() {
        return vec![None];
    }
    let is_claimed = |name: &str| {
        all.iter().filter(|other| other.name != plan.schema.name).any(|other| {
            let is_named = |it: &Source| names_one_sheet(it) && it.has_sheet(name);
            let is_namesake = other.sources.is_empty() && loosely(&other.name) == loosely(name);
            is_namesake || entries_for(path, other).any(is_named)
        })
    };
    let named = book.sheets().iter().enumerate().filter(|(_, sheet)| {
        let is_free = || sheet.is_visible && !is_aside(&sheet.name) && !is_claimed(&sheet.name);
        entry.has_sheet(&sheet.name) && (names_one_sheet(entry) || is_free())
    });
    let mut sheets = Vec::from_iter(named.map(|(position, _)| position));
    if entry.sheet.is_none() && !sheets.is_empty() {
        // A damaged sheet stays, for the reader to tell of.
        sheets.retain(|&it| Fit::of(book, it, plan).map_or(true, |fit| fit.is_near(plan)));
        if sheets.is_empty() {
            return vec![None];
        }
    }
    sheets.into_iter().map(Some).collect()
}

fn names_one_sheet(entry: &Source) -> bool {
    entry.sheet.as_ref().is_some_and(|sheet| !sheet.contains('*'))
}
