//! The sheets that an `x-source` lists.

use std::path::Path;

use sheetbake_model::{Schema, Source, workbook::loosely};

use super::sheet::{is_aside, namesakes};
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
    if is_anothers_file(Some(book), path, entry, all) {
        return Vec::new();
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

/// Whether only a `*` leads to a file that is named after a table, and so holds that one.
pub(super) fn is_anothers_file(
    workbook: Option<&dyn Book>,
    path: &Path,
    entry: &Source,
    all: &[&Schema],
) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_own = |other: &&Schema| {
        other.sources.is_empty() && namesakes(workbook, &stem, &other.name) == [None]
    };
    entry.file.contains('*')
        && (entry.sheet.is_none() || workbook.is_none())
        && all.iter().any(is_own)
}

fn names_one_sheet(entry: &Source) -> bool {
    entry.sheet.as_ref().is_some_and(|sheet| !sheet.contains('*'))
}
