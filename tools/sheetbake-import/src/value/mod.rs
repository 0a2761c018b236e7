//! One cell as one JSON value. The column's type decides what it is, not the cell's.

mod as_text;
mod choice;
mod compound;
mod date;
mod number;
mod numeral;
mod percentage;
mod shown;
mod text;
mod time;

pub(crate) use as_text::shown_text;
use as_text::text_of;
use choice::ChoiceReader;
pub(crate) use compound::{
    FieldReader, ListReader, MapReader, RecordReader, UnionReader, missing_item, repeated_key,
};
pub(crate) use date::iso_date_time;
pub(crate) use number::number_text;
pub(crate) use numeral::DecimalMark;
pub use percentage::percentage;
pub(crate) use percentage::percentages_in;
use serde_json::Value;
use sheetbake_model::workbook::is_space;
use sheetbake_model::{IntegerType, Kind, NumberType, Step, Type};
use sheetbake_types::{Message, message};
pub(crate) use text::trim;
pub(crate) use time::is_time;
use unicode_normalization::UnicodeNormalization;

use crate::{
    Code, Notations,
    cell::Cell,
    diagnostic::Fault,
    names::shortened,
    notations::{Parse, Write},
};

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
    Notation(Parse, Write),
    List(Box<ListReader<'a>>),
    Record(Box<RecordReader<'a>>),
    Map(Box<MapReader<'a>>),
    Union(Box<UnionReader<'a>>),
}

/// What all the readers of a table share.
#[derive(Clone, Copy)]
pub(crate) struct ReaderSettings<'a, 'n> {
    /// With none, a notation is taken for plain text.
    pub notations: Option<&'n Notations>,
    pub blank_words: &'a [String],
}

impl<'a> ValueReader<'a> {
    /// Fails if the type asks for a notation that the game has not handed over.
    pub fn new(
        holds: &'a Type,
        column: &str,
        settings: ReaderSettings<'a, '_>,
    ) -> Result<Self, Message> {
        if let Some(name) = &holds.notation {
            return settings.notations.map_or(Ok(Self::Text), |notations| {
                notations.get(name).map(|(parse, write)| Self::Notation(parse, write))
            });
        }
        let of = |holds| Self::new(holds, column, settings);
        Ok(match &holds.kind {
            Kind::Text => Self::Text,
            Kind::VerbatimText => Self::VerbatimText,
            Kind::Date => Self::Date,
            Kind::DateTime => Self::DateTime,
            Kind::Time => Self::Time,
            Kind::Integer(integer) => Self::Integer(*integer),
            Kind::Number(number) => Self::Number(*number),
            Kind::Boolean => Self::Boolean,
            Kind::Choice(choices) => Self::Choice(Box::new(ChoiceReader::new(choices, column))),
            Kind::List(item) => Self::List(ListReader::new(holds, of(item)?).into()),
            Kind::Record(record) => {
                Self::Record(RecordReader::new(record, holds.pattern.as_slice(), settings)?.into())
            }
            Kind::Map(map) => Self::Map(
                MapReader::new(holds, of(&map.key)?, of(&map.value)?, settings.blank_words).into(),
            ),
            Kind::Union(union) => Self::Union(UnionReader::new(union, settings)?.into()),
        })
    }

    /// Spaces are something only where they are kept.
    pub fn is_blank(&self, cell: &Cell) -> bool {
        match (self, cell) {
            (Self::VerbatimText, Cell::Text(text)) => text.is_empty(),
            (Self::List(list), Cell::Text(text)) => list.is_empty(text),
            _ => cell.is_blank(),
        }
    }

    pub fn is_compound(&self) -> bool {
        matches!(self, Self::List(_) | Self::Record(_) | Self::Map(_) | Self::Union(_))
    }

    /// Whether several cells can add up to one value of it.
    pub fn can_be_spread(&self) -> bool {
        matches!(self, Self::List(_)) || matches!(self, Self::Map(it) if it.holds.pattern.is_some())
    }

    /// The field of an object, or the first of that name in a union.
    pub fn field(&self, name: &str) -> Option<&FieldReader<'a>> {
        match self {
            Self::Record(record) => record.field(name),
            Self::Union(union) if union.tag.field.name == name => Some(&union.tag),
            Self::Union(union) => union.variants.iter().find_map(|(_, it)| it.field(name)),
            _ => None,
        }
    }

    /// The reader of a part of its values. `None` where that depends on a union's variant.
    pub fn at(&self, path: &[Step]) -> Option<&Self> {
        path.iter().try_fold(self, |reader, step| match (reader, step) {
            (Self::Union(union), Step::Field(name)) if union.variants_differ_in(name) => None,
            (_, Step::Field(name)) => reader.field(name).map(|field| &field.reader),
            (Self::List(list), Step::Item(_) | Step::EachRow) => Some(&list.item),
            (Self::Map(map), Step::Key(_)) => Some(&map.value),
            _ => None,
        })
    }

    /// Whether it reads numbers, or a list of them.
    pub fn is_numeric(&self) -> bool {
        match self {
            Self::List(list) => list.item.is_numeric(),
            _ => matches!(self, Self::Integer(_) | Self::Number(_)),
        }
    }

    /// Adds to the fault of a misspelt choice what may have been meant.
    pub fn with_suggestion(&self, mut fault: Fault) -> Fault {
        match self {
            Self::List(list) => list.item.with_suggestion(fault),
            Self::Choice(choices) => match fault.misspelt.take() {
                Some(text) => fault.with_help(choices.suggestion(&text)),
                None => fault,
            },
            _ => fault,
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

    /// Reads a cell that is not blank.
    pub fn read(&self, cell: &Cell, mark: DecimalMark) -> Result<Value, Fault> {
        match (self, cell) {
            (Self::List(list), _) => list.read(cell, mark),
            (Self::Record(record), _) => record.read(cell, mark),
            (Self::Map(map), _) => map.read(cell, mark),
            (Self::Union(union), _) => union.read(cell, mark),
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
            (Self::Choice(_) | Self::Notation(..), Cell::Formatted(number, _)) => {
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
            (Self::Notation(parse, _), _) => parse(&text::tidy(&text_of(cell)?))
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
