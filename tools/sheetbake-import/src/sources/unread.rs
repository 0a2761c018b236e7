//! What is amiss in the sheets and files that no table was read from.

use std::{cmp::Reverse, collections::HashSet, ops::ControlFlow, path::Path};

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;

use super::{place_of, sheet::is_aside};
use crate::{
    Code, Diagnostic, Heading, ImportedTable, Place, TableSheet, conflicts,
    diagnostic::Fault,
    formats::{Book, guarded},
    names::sheet_name,
    table::{Fit, HEADER_SEARCH_ROWS, TablePlan},
};

/// The tables that were read, to tell which sheets were not.
pub(crate) struct Unread<'a> {
    /// The tables whose headers are looked for.
    pub plans: &'a [TablePlan<'a>],
    /// In the order of the plans.
    pub tables: &'a [ImportedTable],
}

impl Unread<'_> {
    pub fn is_source(&self, place: &Place) -> bool {
        self.tables.iter().flat_map(|table| &table.sheets).any(|sheet| sheet.source == *place)
    }

    /// Whether two readings of a table make no difference to the faults of any other sheet.
    pub fn sees_alike(old: &ImportedTable, new: &ImportedTable) -> bool {
        fn outline(sheet: &TableSheet) -> impl PartialEq {
            (&sheet.source, sheet.is_read, sheet.heading.as_ref().map(|it| &it.columns))
        }
        old.is_absent == new.is_absent
            && old.sheets.iter().map(outline).eq(new.sheets.iter().map(outline))
    }

    /// Conflict marks, and rows that a designer may take to be in the game.
    pub fn faults(&self, path: &Path, book: &dyn Book) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        let is_file_aside = is_aside(&path.file_name().unwrap_or_default().to_string_lossy());
        for (position, sheet) in book.sheets().iter().enumerate() {
            let place = place_of(path, book, position);
            if self.is_source(&place) {
                continue;
            }
            // A text file beside the tables may be anything, such as a page about merging.
            if !book.is_text() {
                faults.extend(conflicts::marks(book, position, &place));
            }
            if sheet.is_visible && !is_aside(&sheet.name) && !is_file_aside {
                faults.extend(self.header_in(book, position).map(|(table, cell)| {
                    unread_sheet(table, &place).at(place.at(cell)).into_warning()
                }));
            }
        }
        faults
    }

    /// The table whose header the sheet has, and where that starts.
    fn header_in(&self, book: &dyn Book, sheet: usize) -> Option<(&ImportedTable, CellAddress)> {
        let top = top_texts(book, sheet);
        let read = self.plans.iter().zip(self.tables).filter(|(plan, table)| {
            table.sheets.iter().any(|it| it.is_read) || (table.is_absent && plan.schema.is_optional)
        });
        let fitting = read.filter_map(|(plan, table)| {
            // One word, such as `name`, heads many a sheet of notes.
            let fewest = plan.columns.len().min(2);
            // The search itself unpacks the whole sheet, so most sheets are turned away before it.
            top.iter().filter_map(|text| plan.headers.path(text)).nth(fewest.checked_sub(1)?)?;
            let Fit { found, unknown, .. } = Fit::of(book, sheet, plan).ok()?;
            let heading = found?;
            let named = heading.columns.iter().filter(|at| !at.is_empty()).count();
            let is_like = |own: &Heading| {
                own.columns
                    .iter()
                    .zip(&heading.columns)
                    .all(|(own, at)| own.is_empty() == at.is_empty())
            };
            let is_copy = named > 1 && table.sheets.iter().flat_map(|it| &it.heading).any(is_like);
            let first = heading.address(heading.row, *heading.columns.iter().flatten().min()?);
            (named >= fewest && (is_copy || named > 2 * unknown)).then_some((named, table, first))
        });
        fitting.min_by_key(|(named, ..)| Reverse(*named)).map(|(_, table, first)| (table, first))
    }
}

/// The texts of the rows among which a header is looked for.
fn top_texts(book: &dyn Book, sheet: usize) -> Vec<String> {
    let (mut texts, mut rows) = (Vec::new(), HashSet::new());
    // Damage to a sheet that is not read harms no table.
    let _ = guarded(|| {
        book.cells(sheet, &mut |address, cell, _| {
            if let Some(text) = cell.text().filter(|text| !text.is_empty()) {
                rows.insert(address.row);
                texts.push(text.into_owned());
            }
            if rows.len() > HEADER_SEARCH_ROWS {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    });
    texts
}

fn unread_sheet(table: &ImportedTable, place: &Place) -> Fault {
    let (name, unread) = (&table.name, place.sheet.clone().unwrap_or_else(|| sheet_name(place)));
    let source = if table.is_absent { name.clone() } else { sheet_name(table.source()) };
    let message = message!(
        "\"{unread}\" has the header of the table {name}, but its rows are not read",
        "「{unread}」有資料表 {name} 的標題列，但它的資料列不會被讀取"
    );
    Fault::new(Code::UnreadSheet, message).with_help(message!(
        "move its rows to {source}; if they are not meant for the game, start its name with #",
        "請把資料列移到 {source}；如果它們不是要給遊戲用的，請在它的名稱前加上 #"
    ))
}
