//! The types of values.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::{Choices, Record};

/// What a field or a list item holds.
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::Schema;
///
/// let column = json!({ "type": "array", "items": { "type": "string", "x-ref": "items" } });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// let holds = &schema.row.fields[0].holds;
/// assert!(holds.reference.is_none() && holds.has_references());
/// ```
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
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::{Kind, Schema};
///
/// let column = json!({ "type": "string", "format": "date" });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// assert_eq!(schema.row.fields[0].holds.kind, Kind::Date);
/// ```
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
    /// A time of day.
    Time,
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
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::{Kind, Schema};
///
/// let column = json!({ "type": "integer", "format": "uint8" });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// let Kind::Integer(integer) = schema.row.fields[0].holds.kind else { panic!() };
/// assert_eq!(integer.rust_name(), "u8");
/// assert_eq!(integer.range(), 0..=255);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntegerType {
    is_signed: bool,
    bits: u32,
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
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::{Kind, NumberType, Schema};
///
/// let column = json!({ "type": "number", "format": "float" });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// assert_eq!(schema.row.fields[0].holds.kind, Kind::Number(NumberType::F32));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberType {
    /// `format: float`.
    F32,
    /// Any other number.
    F64,
}
