//! What lost runs are laid to, the deadliest first.

use std::{cmp::Reverse, collections::BTreeMap};

use game_common::Localized;
use serde_json::{Value, json};
use sheetbake_types::{Message, Text};

use super::{Voice, chart};

const LONGEST_LIST: usize = 10;

pub struct Tolls(Vec<(Culprit, usize)>);

pub struct Culprit {
    /// `None` for a cause that is no row.
    id: Option<Text>,
    name: Message,
}

impl Culprit {
    pub fn row(id: Text, name: Localized) -> Self {
        Self { id: Some(id), name: Message::new(name.en.as_str(), name.zh.as_str()) }
    }

    pub fn other(name: Message) -> Self {
        Self { id: None, name }
    }
}

impl FromIterator<Culprit> for Tolls {
    fn from_iter<I: IntoIterator<Item = Culprit>>(culprits: I) -> Self {
        let mut counts = BTreeMap::new();
        for culprit in culprits {
            counts.entry(culprit.id).or_insert((culprit, 0)).1 += 1;
        }
        let mut tolls = Vec::from_iter(counts.into_values());
        tolls.sort_by_key(|&(_, lost)| Reverse(lost));
        Self(tolls)
    }
}

impl Tolls {
    /// None, not even the title, if no run was lost.
    pub fn lines(&self, title: &Message, voice: Voice) -> Vec<String> {
        let title = (!self.0.is_empty()).then(|| format!("\n{}", title.text(voice.language)));
        let losses = Vec::from_iter(self.0.iter().map(|&(_, lost)| lost));
        let names = self.0.iter().map(|(culprit, _)| culprit.name.text(voice.language));
        let rows = chart::loss_bars(&losses).zip(names).map(|(bar, name)| format!("{bar}  {name}"));
        title.into_iter().chain(rows.take(LONGEST_LIST)).collect()
    }

    pub fn json(&self) -> Value {
        self.0.iter().map(|(culprit, lost)| json!({ "id": culprit.id, "lost": lost })).collect()
    }
}
