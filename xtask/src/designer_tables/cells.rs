//! How figures and choices are written in a table's cells.

use sanguopai_schema::{Choice, Lang, format_number};

use super::page::{NOTHING, Page};

/// A choice as its dropdown names it.
pub fn choice(page: &Page, choice: impl Choice) -> String {
    match page.lang {
        Lang::Zh => choice.label().into(),
        Lang::En => choice.key().replace('_', " "),
    }
}

/// Two decimals hide the rounding of an `f32`.
pub fn number(value: f32) -> String {
    format_number((f64::from(value) * 100.0).round() / 100.0)
}

/// For a column in which most rows have 0.
pub fn number_if_any(value: f32) -> String {
    if value == 0.0 { NOTHING.into() } else { number(value) }
}

pub fn percent(share: f32) -> String {
    number(share * 100.0) + "%"
}
