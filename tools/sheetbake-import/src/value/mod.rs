//! One cell as one JSON value. The column's type decides what it is, not the cell's.

mod as_text;
mod choice;
mod date;
mod list;
mod number;
mod numeral;
mod shown;
mod text;
mod time;

pub(crate) use as_text::shown_text;
use as_text::text_of;
use choice::ChoiceReader;
pub(crate) use date::iso_date_time;
pub(crate) use list::missing_item;
pub(crate) use number::number_text;
pub(crate) use numeral::DecimalMark;
use serde_json::Value;
use sheetbake_model::workbook::is_space;
use sheetbake_model::{IntegerType, Kind, NumberType, Type};
use sheetbake_types::{Message, message};
pub(crate) use text::trim;
pub(crate) use time::is_time;
use unicode_normalization::UnicodeNormalization;

use crate::{Code, Notations, cell::Cell, diagnostic::Fault, names::shortened, notations::Parse};

/// Reads the cells of one column.
pub(crate) enum ValueReader<'a> {
    Text,
    VerbatimText,
    Date,
    DateTime,
    Time,
    Integer(IntegerType),
    Number(NumberType),
    Boolean,
    Choice(Box<ChoiceReader<'a>>),
    Notation(Parse),
    List(Box<ValueReader<'a>>),
}

impl<'a> ValueReader<'a> {
    /// Fails if the type asks for a notation that the game has not handed over.
    pub fn new(holds: &'a Type, column: &str, notations: &Notations) -> Result<Self, Message> {
        Ok(match (&holds.notation, &holds.kind) {
            (None, Kind::Text) => Self::Text,
            (None, Kind::VerbatimText) => Self::VerbatimText,
            (None, Kind::Date) => Self::Date,
            (None, Kind::DateTime) => Self::DateTime,
            (None, Kind::Time) => Self::Time,
            (None, Kind::Integer(integer)) => Self::Integer(*integer),
            (None, Kind::Number(number)) => Self::Number(*number),
            (None, Kind::Boolean) => Self::Boolean,
            (None, Kind::Choice(choices)) => {
                Self::Choice(Box::new(ChoiceReader::new(choices, column)))
            }
            (None, Kind::List(item)) => Self::List(Box::new(Self::new(item, column, notations)?)),
            (name, _) => {
                let name = name.as_deref().unwrap_or_default();
                Self::Notation(notations.parser(name).ok_or_else(|| {
                    message!(
                        "`x-cell` names the notation \"{name}\", which this program does not have; \
                         a game adds its notations through the sheetbake library",
                        "`x-cell` 提到的記法「{name}」不在這個程式裡；遊戲需透過 sheetbake 程式庫加入自己的記法"
                    )
                })?)
            }
        })
    }

    /// Spaces are something only where they are kept.
    pub fn is_blank(&self, cell: &Cell) -> bool {
        match (self, cell) {
            (Self::VerbatimText, Cell::Text(text)) => text.is_empty(),
            (Self::List(_), Cell::Text(text)) => list::is_empty(text),
            _ => cell.is_blank(),
        }
    }

    /// Whether it reads numbers, or a list of them.
    /// The items of a list as they are typed, unless the list can be read in two ways.
    pub fn item_texts(&self, text: &str) -> Option<Vec<String>> {
        let (Self::List(item), mut texts) = (self, Vec::new()) else { return None };
        if !list::is_empty(text) {
            list::split(text, item, DecimalMark::Point, |it| texts.push(it.to_owned())).ok()?;
        }
        Some(texts)
    }

    pub fn is_numeric(&self) -> bool {
        match self {
            Self::List(item) => item.is_numeric(),
            _ => matches!(self, Self::Integer(_) | Self::Number(_)),
        }
    }

    /// The number in a column of numbers, such as a row of totals would add up.
    pub fn amount(&self, cell: &Cell, mark: DecimalMark) -> Option<f64> {
        match (self, cell) {
            (Self::Integer(_) | Self::Number(_), Cell::Text(text)) => {
                number::plain_decimal(text, mark).or_else(|| self.read(cell, mark).ok()?.as_f64())
            }
            (Self::Integer(_) | Self::Number(_), _) => cell.number(),
            _ => None,
        }
    }

    /// Whether the cell says no in a column of yes or no, as a box does that nobody has touched.
    pub fn is_unticked(&self, cell: &Cell) -> bool {
        matches!(self, Self::Boolean) && self.read(cell, DecimalMark::Point) == Ok(false.into())
    }

    /// Reads a cell that is not blank. For a list, each item is handed over by itself.
    pub fn read_each(
        &self,
        cell: &Cell,
        mark: DecimalMark,
        mut take: impl FnMut(Result<Value, Fault>),
    ) {
        match (self, cell) {
            (Self::List(item), Cell::Text(text)) => {
                let read = |text: &str| take(item.read(&Cell::Text(text.into()), mark));
                if let Err(fault) = list::split(text, item, mark, read) {
                    take(Err(fault));
                }
            }
            (Self::List(_), Cell::Formatted(..))
                if let Ok(shown) = shown_text(cell)
                    && let Err(fault) = list::refuse_joined(&shown) =>
            {
                take(Err(fault));
            }
            _ => take(self.read(cell, mark)),
        }
    }

    /// The same for a cell under a repeated header, which is one item if it can be.
    pub fn read_item(
        &self,
        cell: &Cell,
        mark: DecimalMark,
        mut take: impl FnMut(Result<Value, Fault>),
    ) {
        match self.read(cell, mark) {
            Err(_) if matches!(cell, Cell::Text(_)) => self.read_each(cell, mark, take),
            read => take(read),
        }
    }

    fn read(&self, cell: &Cell, mark: DecimalMark) -> Result<Value, Fault> {
        match (self, cell) {
            (Self::List(item), _) => item.read(cell, mark),
            (Self::Date, _) => date::read_date(cell),
            (Self::DateTime, _) => date::read_date_time(cell),
            (Self::Time, _) => time::read_time(cell),
            (Self::Integer(integer), _) => number::read_integer(cell, *integer, mark),
            (Self::Number(float), _) => number::read_number(cell, *float, mark),
            (Self::VerbatimText, Cell::Text(text)) => Ok(text::with_plain_line_ends(text).into()),
            (Self::Text, Cell::Text(text)) if number::is_abridged_by_excel(text::trim(text)) => {
                Err(number::lost_digits(text::trim(text)))
            }
            (Self::Text | Self::VerbatimText, _) => Ok(text::tidy(&shown_text(cell)?).into()),
            (Self::Boolean, Cell::Boolean(flag)) => Ok((*flag).into()),
            (Self::Boolean, _) => read_boolean(&text_of(cell)?),
            (Self::Choice(_) | Self::Notation(_), Cell::Formatted(number, _)) => {
                let shown = shown_text(cell);
                // A choice cannot be mistaken. A notation may be, unless only zeros were added.
                let may_be_stored = matches!(self, Self::Choice(_))
                    || shown.as_ref().is_ok_and(|shown| shown.parse() == Ok(*number));
                match shown.and_then(|shown| self.read(&Cell::Text(shown), mark)) {
                    Err(_) if may_be_stored => self.read(&Cell::Number(*number), mark),
                    read => read,
                }
            }
            (Self::Choice(choices), _) => choices.read(&text_of(cell)?, mark),
            (Self::Notation(parse), _) => parse(&text::tidy(&text_of(cell)?))
                .map_err(|message| Fault::new(Code::BadNotation, message)),
        }
    }
}

fn read_boolean(text: &str) -> Result<Value, Fault> {
    let word: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfkc().filter(|&it| !is_space(it)).flat_map(char::to_lowercase).collect()
    };
    match word.as_str() {
        "true" | "yes" | "y" | "1" | "1.0" | "是" => Ok(true.into()),
        "false" | "no" | "n" | "0" | "0.0" | "否" => Ok(false.into()),
        _ => {
            let text = shortened(text);
            let message =
                message!("\"{text}\" is neither yes nor no", "「{text}」不是「是」或「否」");
            Err(Fault::new(Code::NotABoolean, message).with_help(message!(
                "write true/false, yes/no, y/n, 1/0 or 是/否",
                "請填 是/否、true/false、yes/no、y/n 或 1/0"
            )))
        }
    }
}
