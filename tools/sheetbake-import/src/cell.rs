//! A cell as every file format gives it.

use std::borrow::Cow;

use chrono::NaiveDateTime;

use crate::value::{number_text, trim};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell<'a> {
    Text(Cow<'a, str>),
    Number(f64),
    Boolean(bool),
    Date(NaiveDateTime),
    /// A time of day, a duration, or a number under a date format that is no day at all.
    Time,
    /// An error value, such as `#N/A`.
    Error(Box<str>),
    /// A formula that no spreadsheet program has calculated.
    NoResult,
}

impl Cell<'_> {
    pub fn into_owned(self) -> Cell<'static> {
        match self {
            Self::Text(text) => Cell::Text(Cow::Owned(text.into_owned())),
            Self::Number(number) => Cell::Number(number),
            Self::Boolean(flag) => Cell::Boolean(flag),
            Self::Date(date) => Cell::Date(date),
            Self::Time => Cell::Time,
            Self::Error(error) => Cell::Error(error),
            Self::NoResult => Cell::NoResult,
        }
    }

    pub fn borrowed(&self) -> Cell<'_> {
        match self {
            Self::Text(text) => Cell::Text(Cow::Borrowed(text)),
            other => other.clone(),
        }
    }

    /// The trimmed text of a cell that holds text, a number or a boolean.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(Cow::Borrowed(trim(text))),
            Self::Number(number) => Some(Cow::Owned(number_text(*number))),
            Self::Boolean(flag) => Some(Cow::Borrowed(if *flag { "TRUE" } else { "FALSE" })),
            _ => None,
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if trim(text).is_empty())
    }

    pub fn starts_with(&self, prefix: &str) -> bool {
        matches!(self, Self::Text(text) if trim(text).starts_with(prefix))
    }
}
