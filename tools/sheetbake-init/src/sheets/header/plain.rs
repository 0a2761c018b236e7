//! A header of names alone, with perhaps a title above it and labels beside it.

use sheetbake_import::{GridCell, GridRow, Reading};

use super::{Header, labels::holds_labels};
use crate::{
    sheets::{Sheet, sheet::cell_in},
    words::is_identifier,
};

/// A longer cell is a note, and no header.
const LONGEST_HEADER: usize = 80;

pub(super) fn find(sheet: &Sheet) -> Option<Header> {
    let top = sheet.top();
    let widest = top.iter().map(|it| it.cells.len()).max()?;
    let is_names = |at: usize| {
        holds_names(&top[at]) || top.get(at + 1).is_some_and(|next| heads_numbers(&top[at], next))
    };
    let is_data = |at: usize| !is_names(at) && 3 * top[at].cells.len() > 2 * widest;
    let is_header = |&at: &usize| {
        let row = &top[at];
        is_names(at)
            && row.cells.len() >= widest.min(2)
            && !row.cells[0].text.starts_with("//")
            && covers(sheet, row, &top[at + 1..])
            && !top.get(at + 1).is_some_and(|next| is_preamble(sheet, row, next))
    };
    let at = (0..top.len()).take_while(|&at| !is_data(at)).find(is_header)?;
    let mut names = &top[at];
    let mut header = Header { names: names.number, data: names.number + 1, ..Header::default() };
    let mut rest = top[at + 1..].iter().peekable();
    if let Some(inner) = rest.next_if(|next| names_parts(sheet, names, next)) {
        header.inner_names.push(inner.number);
        header.data = inner.number + 1;
    }
    while let Some(row) = rest.next_if(|row| holds_labels(sheet, names, row, |_| false)) {
        let is_code = |row: &GridRow| row.cells.iter().all(|it| is_identifier(&it.text));
        let is_above = header.inner_names.is_empty() && row.cells.len() >= names.cells.len();
        if is_above && is_code(row) && !is_code(names) {
            (header.labels, header.names, names) = (Some(names.number), row.number, row);
        } else if header.labels.is_none() {
            header.labels = Some(row.number);
        } else {
            header.remarks = header.remarks.or(Some(row.number));
        }
        header.data = row.number + 1;
    }
    Some(header)
}

/// Words, and numbers only where they count up, as levels or years do.
fn holds_names(row: &GridRow) -> bool {
    let mut numbers = Vec::new();
    for cell in &row.cells {
        match cell.reading {
            Reading::Number(number) => numbers.push(number),
            Reading::Text | Reading::Boolean if cell.text.chars().count() <= LONGEST_HEADER => {}
            _ => return false,
        }
    }
    let counts_up = numbers.len() > 2 && numbers.windows(2).all(|it| it[1] == it[0] + 1.0);
    numbers.is_empty() || (counts_up && numbers.len() < row.cells.len())
}

/// Whether it is mostly words, some of which stand over numbers, as `id, name, 2024, price` does.
fn heads_numbers(row: &GridRow, next: &GridRow) -> bool {
    let is_number = |it: &GridCell| matches!(it.reading, Reading::Number(_));
    let words = Vec::from_iter(row.cells.iter().filter(|it| it.reading == Reading::Text));
    let over_numbers =
        words.iter().filter(|it| cell_in(&next.cells, it.column).is_some_and(is_number));
    3 * words.len() >= 2 * row.cells.len() && over_numbers.count() > 1
}

/// Whether most of the cells below stand under one of the row's.
fn covers(sheet: &Sheet, row: &GridRow, below: &[GridRow]) -> bool {
    let spans = Vec::from_iter(row.cells.iter().map(|it| sheet.span(row.number, it.column)));
    let cells = || below.iter().flat_map(|it| &it.cells);
    let covered = cells().filter(|cell| spans.iter().any(|it| it.contains(&cell.column)));
    5 * covered.count() >= 3 * cells().count()
}

/// Whether it is such as `Author: | Mei`, or a band of merged cells, above a full row of names.
fn is_preamble(sheet: &Sheet, row: &GridRow, next: &GridRow) -> bool {
    let is_set_apart = next.number > row.number + 1
        || row.cells[0].text.ends_with([':', '：'])
        || row.cells.iter().any(|it| sheet.span(row.number, it.column).count() > 1);
    is_set_apart
        && holds_names(next)
        && next.cells.len() > row.cells.len()
        && row.cells.iter().all(|it| cell_in(&next.cells, it.column).is_some())
        && !sheet.rows_from(next.number + 1).iter().take(3).all(holds_names)
}

/// Whether the row has names under merged headers, and nothing under the others.
fn names_parts(sheet: &Sheet, names: &GridRow, row: &GridRow) -> bool {
    let spans = names.cells.iter().map(|it| sheet.span(names.number, it.column));
    let merged: Vec<_> = spans.filter(|it| it.start() < it.end()).collect();
    row.number == names.number + 1
        && holds_names(row)
        && merged.len() < names.cells.len()
        && row.cells.iter().all(|cell| merged.iter().any(|it| it.contains(&cell.column)))
}
