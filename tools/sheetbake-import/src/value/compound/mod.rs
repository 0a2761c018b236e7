//! Lists, objects, maps and unions that are written in one cell, by a pattern or as JSON.

mod example;
mod json;
mod list;
mod map;
mod record;
mod separators;
mod spell;
mod union;

pub(crate) use list::ListReader;
pub(crate) use map::{MapReader, repeated_key};
pub(crate) use record::{FieldReader, RecordReader};
pub(crate) use separators::missing_item;
use sheetbake_model::NumberType;
use sheetbake_types::message;
pub(crate) use union::UnionReader;

use super::{DecimalMark, ValueReader, number_text, percentage, shown_text};
use crate::{Code, cell::Cell, diagnostic::Fault, names::shortened};

impl ValueReader<'_> {
    /// Reads one part of a cell's text.
    fn read_part(&self, text: &str, mark: DecimalMark) -> Result<serde_json::Value, Fault> {
        let is_number = matches!(self, Self::Integer(_) | Self::Number(_));
        // Among other marks, a comma is more often a wrong separator than a mark of thousands.
        if is_number && mark == DecimalMark::Point && text.contains([',', '，']) {
            let text = shortened(text);
            let message = message!(
                "\"{text}\" should be one number, but has a comma",
                "「{text}」應該是一個數字，卻含有逗號"
            );
            return Err(Fault::new(Code::AmbiguousNumber, message));
        }
        if is_number && has_space_between_digits(text) {
            return Err(misfit(text));
        }
        self.read(&Cell::Text(text.into()), mark).map_err(|fault| self.with_suggestion(fault))
    }
}

/// `2 300` is more often two numbers than one.
fn has_space_between_digits(text: &str) -> bool {
    text.split_once(char::is_whitespace).is_some_and(|(before, after)| {
        before.ends_with(char::is_numeric) && after.trim_start().starts_with(char::is_numeric)
    })
}

/// The text of a cell that holds several values. A number keeps the digits that its format hides.
fn whole_text<'a>(cell: &'a Cell) -> Result<std::borrow::Cow<'a, str>, Fault> {
    let text = shown_text(cell)?;
    let &Cell::Formatted(stored, _) = cell else { return Ok(text) };
    separators::refuse_joined(&text)?;
    let shown =
        ValueReader::Number(NumberType::F64).amount(&Cell::Text(text.clone()), DecimalMark::Point);
    Ok(match shown {
        Some(shown) if shown != stored && text.ends_with('%') => {
            percentage(number_text(stored).parse().unwrap_or(stored)).into()
        }
        Some(shown) if shown != stored => number_text(stored).into(),
        _ => text,
    })
}

fn misfit(text: &str) -> Fault {
    let text = shortened(text);
    let message = message!(
        "\"{text}\" is not written in the form that this column takes",
        "「{text}」不符合這一欄的寫法"
    );
    Fault::new(Code::BadForm, message)
}
