//! A value as the catalogue shows it. `page/scripts/cells.js` draws each of these.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Number;
use sheetbake_import::percentage;
use sheetbake_types::message;

use super::languages::{Tongue, Words};
use crate::markdown::plain_text;

/// The position of a table in its section, and of a row in that.
pub(super) type Target = (usize, usize);

#[derive(Clone, Debug, Default, Serialize)]
#[serde(untagged)]
pub(super) enum Cell {
    #[default]
    Blank,
    Text(String),
    Number(Number),
    Switch(bool),
    List(Vec<Cell>),
    Percent {
        percent: f64,
    },
    Choice {
        choice: String,
        words: Words,
    },
    /// The name of a field, among `Parts`.
    Label {
        label: Words,
    },
    Link {
        to: Target,
    },
    Translated {
        languages: BTreeMap<String, Cell>,
    },
    /// An object, a map, or a union with its `kind`: each part's label and value.
    Parts {
        kind: Option<Box<Cell>>,
        parts: Vec<(Cell, Cell)>,
    },
    /// In a game's own notation.
    Written {
        written: String,
        links: Vec<Target>,
    },
    Picture {
        file: String,
        picture: usize,
    },
}

impl Cell {
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Blank)
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => number.as_f64(),
            Self::Percent { percent } => Some(*percent),
            _ => None,
        }
    }

    /// `name` gives that of a linked row.
    pub fn text(&self, language: &Tongue, name: &dyn Fn(Target) -> String) -> String {
        let text = |cell: &Self| cell.text(language, name);
        match self {
            Self::Blank => String::new(),
            Self::Text(it) | Self::Written { written: it, .. } | Self::Picture { file: it, .. } => {
                it.clone()
            }
            Self::Number(number) => plain_text(&number.clone().into()),
            Self::Switch(true) => language.say(&message!("yes", "是")),
            Self::Switch(false) => language.say(&message!("no", "否")),
            Self::List(items) => Vec::from_iter(items.iter().map(text)).join(", "),
            Self::Percent { percent } => percentage(*percent),
            Self::Choice { words, .. } | Self::Label { label: words } => {
                words.get(language).to_owned()
            }
            Self::Link { to } => name(*to),
            Self::Translated { languages } => {
                language.pick(languages).map(text).unwrap_or_default()
            }
            Self::Parts { kind, parts } => {
                let parts = parts.iter().map(|(label, it)| format!("{} {}", text(label), text(it)));
                let parts = Vec::from_iter(parts).join(", ");
                match kind.as_deref().map(text) {
                    Some(kind) if parts.is_empty() => kind,
                    Some(kind) => format!("{kind} ({parts})"),
                    None => format!("({parts})"),
                }
            }
        }
    }
}
