//! What ended the lost runs, the commonest cause first.

use std::{cmp::Reverse, collections::BTreeMap};

use game_common::Localized;
use serde_json::{Value, json};
use sheetbake::markdown::{Table, escape};
use sheetbake_types::{Message, Text};

use super::{Style, chart};

const LONGEST_LIST: usize = 10;

pub struct LossCauses(Vec<(Cause, usize)>);

pub struct Cause {
    /// `None` for a cause that is no row.
    id: Option<Text>,
    name: Message,
}

impl Cause {
    pub fn row(id: Text, name: Localized) -> Self {
        Self { id: Some(id), name: name.into() }
    }

    pub fn other(name: Message) -> Self {
        Self { id: None, name }
    }
}

impl FromIterator<Cause> for LossCauses {
    fn from_iter<I: IntoIterator<Item = Cause>>(of_each_run: I) -> Self {
        let mut counts = BTreeMap::new();
        for cause in of_each_run {
            counts.entry(cause.id).or_insert((cause, 0)).1 += 1;
        }
        let mut causes = Vec::from_iter(counts.into_values());
        causes.sort_by_key(|&(_, lost)| Reverse(lost));
        Self(causes)
    }
}

impl LossCauses {
    /// None, not even the title, if no run was lost.
    pub fn lines(&self, title: &Message, style: Style) -> Vec<String> {
        let title = (!self.0.is_empty()).then(|| format!("\n{}", title.text(style.language)));
        let losses = Vec::from_iter(self.0.iter().map(|&(_, lost)| lost));
        let names = self.0.iter().map(|(cause, _)| cause.name.text(style.language));
        let rows = chart::loss_bars(&losses).zip(names).map(|(bar, name)| format!("{bar}  {name}"));
        title.into_iter().chain(rows.take(LONGEST_LIST)).collect()
    }

    /// A table, whose first column has this `header`.
    pub fn markdown(&self, header: &str) -> String {
        let mut table = Table::new([header, "Runs lost"]).align_right(1);
        for (cause, lost) in self.0.iter().take(LONGEST_LIST) {
            table.row([escape(cause.name.en()), lost.to_string()]);
        }
        if self.0.is_empty() { "None.\n".into() } else { table.to_string() }
    }

    pub fn json(&self) -> Value {
        self.0.iter().map(|(cause, lost)| json!({ "id": cause.id, "lost": lost })).collect()
    }
}
