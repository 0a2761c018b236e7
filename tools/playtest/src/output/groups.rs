//! Runs sorted by the rows that they were played with, such as each weapon and each place.

use game_common::Localized;
use serde_json::{Value, json};
use sheetbake_types::{Message, Row, Table, Text};

use super::{Style, json::merged};
use crate::{
    Strength,
    report::{both_names, figures_table},
    statistics::Rate,
};

/// Several ways to sort the same runs. A run is given as its position in the batch.
pub struct Groups(pub Vec<Grouping>);

/// The runs of each row of one table, in the sheet's order. Rows that no run had are left out.
pub struct Grouping {
    table: &'static str,
    title: Message,
    rows: Vec<(Text, Localized, Vec<usize>)>,
}

impl Grouping {
    /// `keys` has the key of each run's row.
    pub fn new<T: Row<Key = Text>>(
        title: Message,
        table: Table<T>,
        name: fn(&T) -> Localized,
        keys: impl Iterator<Item = Text> + Clone,
    ) -> Self {
        let group = |row: &T| {
            let runs = keys.clone().enumerate().filter(|&(_, key)| key == row.key());
            let runs = Vec::from_iter(runs.map(|(run, _)| run));
            (!runs.is_empty()).then(|| (row.key(), name(row), runs))
        };
        Self { table: T::TABLE, title, rows: table.iter().filter_map(group).collect() }
    }
}

impl Groups {
    /// A titled list for each table, with the `figures` of each row's runs.
    pub fn lines(&self, style: Style, figures: impl Fn(&[usize]) -> String) -> Vec<String> {
        let mut lines = Vec::new();
        for Grouping { title, rows, .. } in &self.0 {
            lines.push(format!("\n{}", title.text(style.language)));
            for (_, name, runs) in rows {
                lines.push(format!("{}  {}", figures(runs), name.get(style.lang())));
            }
        }
        lines
    }

    /// The same as a table under a heading for each, with `headers` over the figures.
    pub fn markdown(&self, headers: &[&str], figures: impl Fn(&[usize]) -> Vec<String>) -> String {
        let section = |Grouping { title, rows, .. }: &Grouping| {
            let rows = rows
                .iter()
                .map(|(_, name, runs)| [vec![both_names(*name)], figures(runs)].concat());
            format!("## {}\n\n{}", title.en(), figures_table(&[&["Name"], headers].concat(), rows))
        };
        Vec::from_iter(self.0.iter().map(section)).join("\n")
    }

    pub(crate) fn strengths(&self, rate: impl Fn(&[usize]) -> Rate) -> Vec<Strength> {
        let rows = self.0.iter().flat_map(|it| it.rows.iter().map(|row| (it.table, row)));
        rows.map(|(table, (id, _, runs))| Strength::win_rate(table, *id, rate(runs))).collect()
    }

    /// The `figures` of each row's runs, under the tables' names.
    pub fn json(&self, figures: impl Fn(&[usize]) -> Value) -> Value {
        let list = |Grouping { table, rows, .. }: &Grouping| {
            let rows =
                rows.iter().map(|(id, _, runs)| merged([json!({ "id": id }), figures(runs)]));
            (*table, Value::from_iter(rows))
        };
        self.0.iter().map(list).collect()
    }
}
