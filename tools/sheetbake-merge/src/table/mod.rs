//! What one sheet holds of a table.

mod keys;
mod parts;
mod settings;

use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
};

use parts::Part;
pub(crate) use settings::Settings;
use sheetbake_import::{Heading, TableSheet};
use sheetbake_model::{
    Field, Schema, Type,
    workbook::{CellAddress, is_space},
};
use sheetbake_xlsx::{Axis, Sheet};

use crate::content::shown;

#[derive(Clone, Default)]
pub(crate) struct Table {
    pub name: String,
    /// The rows that are known by their distance from the row of names.
    pub header: Range<u32>,
    /// What each column that has a header is called: its path in the schema, or else that header.
    pub columns: BTreeMap<u32, String>,
    /// What the schema reads from each line of the [`part_axis`](Self::part_axis).
    pub parts: BTreeMap<u32, Part>,
    /// None, unless the sheet has them all. In settings, the column of names.
    pub key_columns: Vec<u32>,
    /// Each key that is typed otherwise than a build spells it, with that spelling.
    pub spellings: HashMap<String, String>,
    /// The rows in which a record starts, or which hold a setting.
    pub data_rows: Vec<u32>,
    /// The rows that go on with the record above them.
    pub further_rows: Vec<u32>,
    /// Whether the schema lets a record have such rows.
    pub has_rows: bool,
    /// The words that mean blank in any of its columns.
    pub blank_words: Vec<String>,
    pub settings: Option<Settings>,
    /// Whether any table has a column for its keys.
    pub is_referred_to: bool,
}

impl Table {
    pub fn new(found: &TableSheet, schema: &Schema, sheet: &Sheet) -> Option<Self> {
        let heading = found.heading.as_ref().filter(|_| found.is_read)?;
        let mut table = Self {
            name: schema.name.clone(),
            parts: parts::of(heading, schema, sheet),
            ..Self::default()
        };
        match heading.is_vertical {
            true => table.take_settings(heading, *found.data_rows.first()?, sheet),
            false => table.take_records(found, heading, schema, sheet),
        }
        Some(table)
    }

    fn take_records(
        &mut self,
        found: &TableSheet,
        heading: &Heading,
        schema: &Schema,
        sheet: &Sheet,
    ) {
        // Nothing may come or go above a header whose row is stated.
        let top = if schema.layout.stated.is_some() { 0 } else { heading.row };
        self.header = top..heading.last_row + 1;
        self.columns = headers(sheet, heading.row);
        self.columns.extend(self.parts.iter().map(|(column, part)| (*column, part.name.clone())));
        number_repeats(&mut self.columns);
        (self.data_rows, self.further_rows) = (found.data_rows.clone(), found.further_rows.clone());
        self.has_rows = schema.row.fields.iter().any(|field| field.holds.has_rows());
        self.blank_words = schema.layout.blank_words.clone();
        schema.row.fields.iter().for_each(|field| add_blank_words(field, &mut self.blank_words));

        let column_of = |name: &String| Some(*self.parts.iter().find(|it| it.1.name == *name)?.0);
        self.key_columns = Option::from_iter(schema.key.iter().map(column_of)).unwrap_or_default();
        for (row, typed) in self.typed_keys(sheet) {
            let reading = found.readings.binary_search_by_key(&row, |it| it.row).ok();
            let spelling = reading.and_then(|at| schema.key_text(&found.readings[at].value));
            self.spellings.extend(spelling.filter(|it| *it != typed).map(|it| (typed, it)));
        }
    }

    /// The lines that each hold one part of every record.
    pub fn part_axis(&self) -> Axis {
        if self.settings.is_some() { Axis::Rows } else { Axis::Columns }
    }

    pub fn starts_record(&self, row: u32) -> bool {
        self.data_rows.binary_search(&row).is_ok()
    }

    pub fn is_further(&self, row: u32) -> bool {
        self.further_rows.binary_search(&row).is_ok()
    }

    /// The row in which the record of a further row starts. Any other row is its own start.
    pub fn start_of(&self, row: u32) -> u32 {
        let above = &self.data_rows[..self.data_rows.partition_point(|it| *it <= row)];
        above.last().copied().filter(|_| self.is_further(row)).unwrap_or(row)
    }
}

/// What is typed in a cell, without the spaces around it.
fn text_at(sheet: &Sheet, at: CellAddress) -> String {
    let text = sheet.slot(at).map(|slot| shown(slot.cell())).unwrap_or_default();
    text.trim_matches(is_space).to_owned()
}

fn headers(sheet: &Sheet, row: u32) -> BTreeMap<u32, String> {
    let headers = sheet.row(row).map(|(column, slot)| (column, shown(slot.cell())));
    headers.filter(|(_, it)| !it.trim().is_empty()).collect()
}

/// A list may be spread over several lines of one name.
fn number_repeats(names: &mut BTreeMap<u32, String>) {
    let mut uses = HashMap::<String, usize>::new();
    for name in names.values_mut() {
        let count = uses.entry(name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            *name = format!("{name}[{count}]");
        }
    }
}

fn add_blank_words(field: &Field, words: &mut Vec<String>) {
    words.extend_from_slice(&field.blank_words);
    let items = std::iter::successors(Some(&field.holds), |it| {
        Some(it.item()).filter(|item| !std::ptr::eq(*item, *it))
    });
    items.flat_map(Type::fields).for_each(|field| add_blank_words(field, words));
}
