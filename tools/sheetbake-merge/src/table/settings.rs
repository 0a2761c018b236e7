//! Vertical settings, taken as a table whose key is the setting's name.

use std::collections::{BTreeMap, HashSet};

use sheetbake_import::Heading;
use sheetbake_model::workbook::CellAddress;
use sheetbake_xlsx::Sheet;

use super::{Table, headers, number_repeats, text_at};

#[derive(Clone)]
pub(crate) struct Settings {
    /// The column of values.
    pub values: u32,
    /// What the schema calls the setting of each row, or else what the sheet does.
    pub names: BTreeMap<u32, String>,
}

impl Table {
    pub(super) fn take_settings(&mut self, heading: &Heading, values: u32, sheet: &Sheet) {
        let text = |row, column| text_at(sheet, CellAddress::new(row, column));
        if let Some(row) = heading.title_row {
            (self.header, self.columns) = (row..row + 1, headers(sheet, row));
        }
        for (column, title) in [(heading.row, "name"), (values, "value")] {
            self.columns.entry(column).or_insert_with(|| title.to_owned());
        }
        number_repeats(&mut self.columns);

        let mut names = BTreeMap::new();
        for (&row, part) in &self.parts {
            names.insert(row, part.name.clone());
            self.spellings.entry(text(row, heading.row)).or_insert_with(|| part.name.clone());
        }
        number_repeats(&mut names);
        // A branch may have added a setting that only its own schema knows.
        let mut taken: HashSet<_> = names.values().cloned().collect();
        for row in sheet.rows().filter(|it| *it >= self.header.end && !self.parts.contains_key(it))
        {
            let is_comment = |column| text(row, column).starts_with(['#', '/', '＃', '／']);
            let name = text(row, heading.row);
            let is_setting = !name.is_empty() && !text(row, values).is_empty();
            if is_setting && !(0..=heading.row).any(is_comment) && taken.insert(name.clone()) {
                names.insert(row, name);
            }
        }
        (self.key_columns, self.data_rows) = (vec![heading.row], names.keys().copied().collect());
        self.settings = Some(Settings { values, names });
    }
}
