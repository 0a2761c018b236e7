//! The keys of a sheet's records.

use std::collections::HashMap;

use sheetbake_model::workbook::CellAddress;
use sheetbake_xlsx::Sheet;

use super::{Table, text_at};

impl Table {
    /// The key that is typed in each row. One that a formula works out may change with its place.
    pub fn typed_keys(&self, sheet: &Sheet) -> Vec<(u32, String)> {
        let corners = self.merged_key_cells(sheet);
        let part = |row: u32, column: &u32| {
            let at = CellAddress::new(row, *column);
            let at = corners.get(&at).copied().unwrap_or(at);
            let (cell, text) = (sheet.slot(at)?.cell(), text_at(sheet, at));
            let is_plain = self.key_columns.len() == 1 || !text.contains([',', '"']);
            let is_typed = cell.formula.is_none() && !text.is_empty();
            is_typed.then(|| if is_plain { text } else { format!("{text:?}") })
        };
        let key = |&row: &u32| {
            let parts: Option<Vec<_>> = self.key_columns.iter().map(|it| part(row, it)).collect();
            Some((row, parts.filter(|it| !it.is_empty())?.join(",")))
        };
        self.data_rows.iter().filter_map(key).collect()
    }

    /// One part of a key may be merged down over the rows that share it. Gives each such cell's top.
    fn merged_key_cells(&self, sheet: &Sheet) -> HashMap<CellAddress, CellAddress> {
        let mut corners = HashMap::new();
        for area in sheet.merged_areas().into_iter().filter(|_| self.key_columns.len() > 1) {
            let from = self.data_rows.partition_point(|row| *row < area.first.row);
            for &row in self.data_rows[from..].iter().take_while(|row| **row <= area.last.row) {
                let cells = self.key_columns.iter().map(|column| CellAddress::new(row, *column));
                corners.extend(cells.filter(|at| area.contains(*at)).map(|at| (at, area.first)));
            }
        }
        corners
    }

    /// The key of each row that alone has it.
    pub fn keys(&self, sheet: &Sheet) -> HashMap<u32, String> {
        if let Some(settings) = &self.settings {
            return settings.names.clone().into_iter().collect();
        }
        let mut rows = HashMap::<_, Option<u32>>::new();
        for (row, key) in self.typed_keys(sheet) {
            rows.entry(key).and_modify(|only| *only = None).or_insert(Some(row));
        }
        rows.into_iter().filter_map(|(key, row)| Some((row?, key))).collect()
    }

    /// Takes the keys from columns whose headers the schema does not know. Without them, the
    /// importer could not tell where a record starts.
    pub fn set_key_columns(&mut self, columns: Vec<u32>, sheet: &Sheet) {
        if self.has_rows {
            let has_key = |row: &u32| {
                columns.iter().any(|it| !text_at(sheet, CellAddress::new(*row, *it)).is_empty())
            };
            let mut rows = [&self.data_rows[..], &self.further_rows].concat();
            rows.sort_unstable();
            (self.data_rows, self.further_rows) = rows.into_iter().partition(has_key);
        }
        self.key_columns = columns;
    }
}
