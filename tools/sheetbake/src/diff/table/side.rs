//! One version of a table.

use std::collections::BTreeMap;

use serde_json::Value;
use sheetbake_import::RowReading;
use sheetbake_model::{Column, Schema, workbook::CellAddress};

use super::page::{NO_PAGE, Page};
use crate::{diff::Version, markdown::plain_text};

pub(super) struct Side<'a> {
    pub pages: Vec<Page<'a>>,
    /// By the row in which each starts, counted over all the pages.
    pub records: BTreeMap<u32, Record<'a>>,
    /// Whether it has no sheet, although it is not certain that there is none.
    is_unread: bool,
    version: &'a Version,
    columns: &'a [Column<'a>],
}

pub(super) struct Record<'a> {
    /// Among the table's records.
    pub position: usize,
    pub reading: &'a RowReading,
    /// Its page and its rows there. Vertical settings may be spread over several.
    pub places: Vec<(u32, Vec<u32>)>,
}

/// A cell of a page.
pub(super) type Spot = (u32, CellAddress);

impl Record<'_> {
    pub fn rows_in(&self, page: u32) -> &[u32] {
        self.places.iter().find(|(own, _)| *own == page).map_or(&[], |(_, rows)| rows)
    }
}

impl<'a> Side<'a> {
    /// `position` is that of the table's schema.
    pub fn new(version: &'a Version, position: usize, columns: &'a [Column]) -> Self {
        let (table, sheets) = version.table(position);
        let (mut pages, mut records) = (Vec::<Page>::new(), BTreeMap::new());
        let vertical = (0..).zip(table.sheets()).filter(|(_, sheet)| {
            sheet.is_read && sheet.heading.as_ref().is_some_and(|it| it.is_vertical)
        });
        let settings = Vec::from_iter(vertical.map(|(at, sheet)| (at, sheet.data_rows.clone())));
        for ((at, found), sheet) in (0..).zip(table.sheets()).zip(sheets) {
            let page = Page::new(found, sheet, pages.last().map_or(0, Page::end));
            let mut further = found.further_rows.iter().copied().peekable();
            for (nth, reading) in found.readings.iter().enumerate() {
                let end = found.readings.get(nth + 1).map_or(u32::MAX, |next| next.row);
                let mut rows = vec![reading.row];
                rows.extend(std::iter::from_fn(|| further.next_if(|row| *row < end)));
                let is_settings = settings.iter().any(|(page, _)| *page == at);
                let places = if is_settings { settings.clone() } else { vec![(at, rows)] };
                let record = Record { position: records.len(), reading, places };
                records.insert(page.start + reading.row, record);
            }
            pages.push(page);
        }
        Self { is_unread: pages.is_empty() && !table.is_absent(), pages, records, version, columns }
    }

    pub fn page(&self, page: Option<u32>) -> &Page<'a> {
        page.map_or(&NO_PAGE, |it| &self.pages[it as usize])
    }

    /// The page of a row that is counted over all of them.
    pub fn page_of(&self, row: u32) -> u32 {
        self.pages.partition_point(|page| page.start <= row) as u32 - 1
    }

    /// Whether a sheet that the other version has may be here too, in a file that cannot be read.
    pub fn may_hide(&self, other: &Page) -> bool {
        self.is_unread || self.version.is_closed(&other.sheet.file)
    }

    /// A record's cells in a column of the schema.
    pub fn cells(&self, record: &Record, column: usize) -> impl Iterator<Item = Spot> {
        record.places.iter().flat_map(move |(page, rows)| {
            let holding = self.page(Some(*page)).holding(column);
            let in_row = move |row: &u32| {
                let row = *row;
                holding.iter().map(move |at| (*page, CellAddress::new(row, *at)))
            };
            rows.iter().flat_map(in_row)
        })
    }

    /// Some cells as the designer wrote them, unless all are blank.
    pub fn written(&self, cells: impl IntoIterator<Item = Spot>) -> Option<String> {
        let spelling = |(page, at)| self.page(Some(page)).sheet.spelling(at);
        let texts = Vec::from_iter(cells.into_iter().filter_map(spelling));
        (!texts.is_empty()).then(|| texts.join(", "))
    }

    /// What is compared: a column's value, or its text if a fault may have kept some of it out.
    pub fn value(&self, record: &Record, column: usize) -> Option<Value> {
        let typed = self.columns[column].value(&record.reading.value);
        if !record.reading.faulty_columns.contains(&column) {
            return typed.cloned();
        }
        let filled = self.cells(record, column).filter(|it| self.written([*it]).is_some());
        let is_whole =
            filled.count() == 1 && !self.columns[column].field().holds.kind.is_compound();
        let text = || self.written(self.cells(record, column)).map(Value::from);
        typed.filter(|_| is_whole).cloned().or_else(text)
    }

    pub fn key(&self, record: &Record, schema: &Schema) -> Option<String> {
        let part = |name: &String| {
            let column = self.columns.iter().position(|it| it.name() == *name)?;
            self.value(record, column).as_ref().map(plain_text)
        };
        schema.key_text(&record.reading.value).or_else(|| {
            let parts = Vec::from_iter(schema.key.iter().filter_map(part));
            (!parts.is_empty()).then(|| parts.join(","))
        })
    }
}
