//! The lines and the JSON keys that the games' results share. Names end their lines, so that columns
//! line up in any script.

mod causes;
pub mod chart;
mod groups;
pub mod json;
mod style;
pub mod svg;

use serde_json::Value;

pub use self::{
    causes::{Cause, LossCauses},
    groups::{Grouping, Groups},
    style::Style,
};

/// A result, or a part of one, in both of its forms.
#[derive(Debug)]
pub struct Output {
    pub lines: Vec<String>,
    /// An object.
    pub json: Value,
}

impl Output {
    pub fn joined(parts: impl IntoIterator<Item = Self>) -> Self {
        let (lines, objects): (Vec<_>, Vec<_>) =
            parts.into_iter().map(|it| (it.lines, it.json)).unzip();
        Self { lines: lines.concat(), json: json::merged(objects) }
    }

    pub fn printed(&self, style: Style) -> String {
        if style.is_json { self.json.to_string() } else { self.lines.join("\n") }
    }
}
