//! A cell as every file format gives it.

use std::borrow::Cow;

use chrono::{NaiveDateTime, NaiveTime};

use crate::value::{number_text, trim};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell<'a> {
    Text(Cow<'a, str>),
    Number(f64),
    /// A number under another format than General.
    Formatted(f64, Appearance<'a>),
    Boolean(bool),
    Date(NaiveDateTime),
    /// A time of day; or without one, a duration or a number under a date format that is no day.
    Time(Option<NaiveTime>),
    /// A picture in the cell, or another of Excel's rich values.
    Picture,
    /// An error value, such as `#N/A`.
    Error(Box<str>),
    /// A formula that no spreadsheet program has calculated.
    NoResult,
}

/// How a number looks in its cell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Appearance<'a> {
    /// The code of its format. It is empty if the file leaves that to the computer's region.
    Code(Cow<'a, str>),
    /// What the program that saved it showed.
    Text(Cow<'a, str>),
}

impl Cell<'_> {
    pub fn into_owned(self) -> Cell<'static> {
        match self {
            Self::Text(text) => Cell::Text(Cow::Owned(text.into_owned())),
            Self::Number(number) => Cell::Number(number),
            Self::Boolean(flag) => Cell::Boolean(flag),
            Self::Date(date) => Cell::Date(date),
            Self::Formatted(number, Appearance::Code(code)) => {
                Cell::Formatted(number, Appearance::Code(code.into_owned().into()))
            }
            Self::Formatted(number, Appearance::Text(text)) => {
                Cell::Formatted(number, Appearance::Text(text.into_owned().into()))
            }
            Self::Time(time) => Cell::Time(time),
            Self::Picture => Cell::Picture,
            Self::Error(error) => Cell::Error(error),
            Self::NoResult => Cell::NoResult,
        }
    }

    pub fn borrowed(&self) -> Cell<'_> {
        match self {
            Self::Text(text) => Cell::Text(Cow::Borrowed(text)),
            Self::Formatted(number, Appearance::Text(text)) => {
                Cell::Formatted(*number, Appearance::Text(Cow::Borrowed(text)))
            }
            other => other.clone(),
        }
    }

    /// The stored number, whatever its format shows.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) | Self::Formatted(number, _) => Some(*number),
            _ => None,
        }
    }

    /// The trimmed text of a cell that holds text, a number or a boolean, without any format.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(Cow::Borrowed(trim(text))),
            Self::Number(number) | Self::Formatted(number, _) => {
                Some(Cow::Owned(number_text(*number)))
            }
            Self::Boolean(flag) => Some(Cow::Borrowed(if *flag { "TRUE" } else { "FALSE" })),
            _ => None,
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if trim(text).is_empty())
    }
}
