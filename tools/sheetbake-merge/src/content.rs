//! What a cell holds, without the differences in how programs store it.

use std::{
    borrow::Cow,
    hash::{DefaultHasher, Hash, Hasher},
};

use sheetbake_xlsx::{Cell, Slot, Value, formula};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Content<'a> {
    Blank,
    Text(Cow<'a, str>),
    /// The bits of a number with fifteen digits. Programs differ past those.
    Number(u64),
    Flag(bool),
    Error(&'a str),
    /// Its references are left out, since they depend on where rows and columns stand.
    Formula(String),
    /// It is filled by an array formula in another cell.
    ArrayResult,
}

impl<'a> Content<'a> {
    pub fn of(slot: Option<&'a Slot>) -> Self {
        let Some(slot) = slot else { return Self::Blank };
        if slot.is_array_result() {
            return Self::ArrayResult;
        }
        match (&slot.cell().formula, &slot.cell().value) {
            (Some(text), _) => match formula::normalised(text, |_| String::new()) {
                // This is how LibreOffice stores a plain yes or no.
                text if text == "TRUE" || text == "FALSE" => Self::Flag(text == "TRUE"),
                text => Self::Formula(text),
            },
            (None, Value::Text(text)) if text.contains('\r') => {
                Self::Text(text.replace("\r\n", "\n").into())
            }
            (None, Value::Text(text)) if !text.is_empty() => Self::Text(text.into()),
            (None, Value::Number(number)) => Self::Number(rounded(*number).to_bits()),
            (None, Value::Bool(flag)) => Self::Flag(*flag),
            (None, Value::Error(error)) => Self::Error(error),
            (None, _) => Self::Blank,
        }
    }

    pub fn is_typed(&self) -> bool {
        !matches!(self, Self::Blank | Self::Formula(_) | Self::ArrayResult)
    }
}

fn rounded(number: f64) -> f64 {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        return number + 0.0;
    }
    format!("{number:.14e}").parse().unwrap_or(number)
}

pub(crate) fn hash_of(thing: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    thing.hash(&mut hasher);
    hasher.finish()
}

/// What the formula bar shows.
pub(crate) fn shown(cell: &Cell) -> String {
    match (cell.formula.as_deref(), &cell.value) {
        (Some(flag @ ("TRUE()" | "FALSE()")), _) => flag.trim_end_matches("()").to_owned(),
        (Some(formula), _) => format!("={formula}"),
        (None, Value::Number(number)) => rounded(*number).to_string(),
        (None, value) => value.to_string().replace("\r\n", "\n"),
    }
}
