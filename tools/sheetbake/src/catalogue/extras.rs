//! What a game knows of its rows that their cells do not say.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::languages::Words;

/// Card text, pictures and measured strength. A row is given by its position in its table.
#[derive(Default)]
pub struct Extras {
    rows: HashMap<String, HashMap<usize, RowExtras>>,
    pub(super) measures: HashMap<String, HashMap<String, Measure>>,
    pub(super) is_stale: bool,
}

#[derive(Default)]
pub(super) struct RowExtras {
    pub card: Words,
    pub pictures: Vec<Vec<u8>>,
}

/// A row's strength in shares of 1, with the ends of its interval.
#[derive(Clone, Deserialize, Serialize)]
pub struct Measure {
    measure: Measured,
    value: f64,
    low: f64,
    high: f64,
    runs: u64,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Measured {
    WinRate,
    WinRateChange,
}

impl Extras {
    /// What a row's card says in the language of this tag.
    pub fn card(&mut self, table: &str, position: usize, language: &str, text: String) {
        if !text.is_empty() {
            self.row(table, position).card.0.insert(language.to_owned(), text);
        }
    }

    /// A row's first picture stands for it in lists.
    pub fn picture(&mut self, table: &str, position: usize, png: Vec<u8>) {
        self.row(table, position).pictures.push(png);
    }

    /// By table and key. They are stale if the content has changed since they were taken.
    pub fn measures(&mut self, all: HashMap<String, HashMap<String, Measure>>, is_stale: bool) {
        (self.measures, self.is_stale) = (all, is_stale);
    }

    fn row(&mut self, table: &str, position: usize) -> &mut RowExtras {
        self.rows.entry(table.to_owned()).or_default().entry(position).or_default()
    }

    pub(super) fn of_row(&self, table: &str, position: usize) -> Option<&RowExtras> {
        self.rows.get(table)?.get(&position)
    }
}
