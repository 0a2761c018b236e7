//! The model itself.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};
use sheetbake_types::Message;

/// One table, as its row schema describes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Schema {
    /// The table's name.
    pub name: String,
    /// The schema that this was read from, against which rows are validated.
    pub json: Value,
    /// The row's `title`.
    pub title: Option<String>,
    /// The row's `description`.
    pub help: Option<Message>,
    /// The row's fields.
    pub row: Record,
    /// The field that `x-key` names.
    pub key: Option<String>,
    /// How many rows the header takes.
    pub header_rows: u32,
}

impl Schema {
    /// The field that identifies a row.
    pub fn key_field(&self) -> Option<&Field> {
        self.row.field(self.key.as_deref()?)
    }
}

/// A row, or a group of columns within one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// What its Rust type is called.
    pub name: TypeName,
    /// Its fields, in the schema's order.
    pub fields: Vec<Field>,
    /// Whether `additionalProperties` is `false`.
    pub is_closed: bool,
}

impl Record {
    /// The field of this name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

/// Where a struct or an enum gets its Rust name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypeName {
    /// From `x-rust-type`: the type exists already.
    Existing(String),
    /// From its name under `$defs`.
    Defined(String),
    /// From the column that holds it.
    Anonymous,
}

/// One property of a [`Record`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// The property's name.
    pub name: String,
    /// Its `title`.
    pub title: Option<String>,
    /// Its `x-aliases`.
    pub aliases: Vec<String>,
    /// Its `description`.
    pub help: Option<Message>,
    /// What a blank cell means.
    pub blank: Blank,
    /// Whether the schema allows `null`.
    pub is_nullable: bool,
    /// What it holds.
    pub holds: Type,
}

impl Field {
    /// Every header that names this field, its own name first.
    pub fn headers(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.title).chain(&self.aliases).map(String::as_str)
    }

    /// The fields of a group of columns, if this is one.
    pub fn group(&self) -> Option<&Record> {
        match &self.holds.kind {
            Kind::Record(record) if self.holds.notation.is_none() => Some(record),
            _ => None,
        }
    }
}

/// What a blank cell means.
#[derive(Clone, Debug, PartialEq)]
pub enum Blank {
    /// It is an error.
    Refused,
    /// The property is left out of the row.
    LeftOut,
    /// The property takes this value.
    Default(Value),
}

/// What a field or a list item holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Type {
    /// Its shape.
    pub kind: Kind,
    /// The notation that `x-cell` names.
    pub notation: Option<String>,
    /// The table that `x-ref` names.
    pub reference: Option<String>,
    /// The keywords that limit its values, such as `minimum`.
    pub limits: Map<String, Value>,
}

impl Type {
    /// Whether a reference stands anywhere in it.
    pub fn has_references(&self) -> bool {
        self.reference.is_some()
            || match &self.kind {
                Kind::List(item) => item.has_references(),
                Kind::Record(record) => record.fields.iter().any(|f| f.holds.has_references()),
                _ => false,
            }
    }
}

/// The shapes that a value can have.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Text, trimmed.
    Text,
    /// Text that keeps the spaces around it.
    VerbatimText,
    /// A day.
    Date,
    /// A day and a time.
    DateTime,
    /// A whole number.
    Integer(IntegerType),
    /// Any number.
    Number(NumberType),
    /// Yes or no.
    Boolean,
    /// One of a fixed set.
    Choice(Choices),
    /// Several items.
    List(Box<Type>),
    /// Named fields.
    Record(Record),
}

impl Kind {
    /// Whether it can carry an `x-ref`.
    pub(crate) fn can_refer(&self) -> bool {
        matches!(self, Self::Text | Self::VerbatimText | Self::Integer(_) | Self::Choice(_))
    }
}

/// The Rust integer that a column's `format` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntegerType {
    pub(crate) is_signed: bool,
    pub(crate) bits: u32,
}

impl IntegerType {
    /// From a `format`: `uint8`, `int32` and so on, as schemars writes them.
    pub(crate) fn named(format: &str) -> Option<Self> {
        let bits = match format.strip_prefix('u').unwrap_or(format).strip_prefix("int")? {
            "8" => 8,
            "16" => 16,
            "32" => 32,
            "64" | "" => 64,
            _ => return None,
        };
        Some(Self { is_signed: !format.starts_with('u'), bits })
    }

    /// Its name in Rust.
    pub fn rust_name(self) -> String {
        format!("{}{}", if self.is_signed { 'i' } else { 'u' }, self.bits)
    }

    /// The value as a whole number, if this type can hold it. JSON Schema counts `3.0` as whole.
    pub(crate) fn of(self, value: &Value) -> Option<i128> {
        let number = value.as_number()?;
        let whole = || number.as_f64().filter(|n| n.fract() == 0.0).map(|n| n as i128);
        number.as_i128().or_else(whole).filter(|whole| self.range().contains(whole))
    }

    /// The values that it can hold.
    pub fn range(self) -> RangeInclusive<i128> {
        let span = 1_i128 << self.bits;
        if self.is_signed { -span / 2..=span / 2 - 1 } else { 0..=span - 1 }
    }
}

/// The Rust float that a column's `format` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberType {
    /// `format: float`.
    F32,
    /// Any other number.
    F64,
}

/// The set that a choice is made from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choices {
    /// What its Rust enum is called.
    pub name: TypeName,
    /// The choices, in the schema's order.
    pub all: Vec<Choice>,
}

impl Choices {
    /// Where the choice with this value stands.
    pub fn position(&self, value: &Value) -> Option<usize> {
        self.all.iter().position(|choice| choice.value == *value)
    }
}

/// One choice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// What the row holds: text or a number.
    pub value: Value,
    /// What a cell may hold instead.
    pub title: Option<String>,
    /// Its `description`.
    pub help: Option<Message>,
}

impl Choice {
    /// The value as a cell holds it.
    pub fn text(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned)
    }
}
