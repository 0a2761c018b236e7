//! The types of values.

use std::ops::RangeInclusive;

use serde_json::Value;
use sheetbake_spelling::to_half_width;

use crate::{Choices, Map, Pattern, Record, Union};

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
    /// The path that `x-file` gives, with `{}` for the value.
    pub file: Option<String>,
    /// `x-pattern`: how an object, or an entry of a map, is written in a cell.
    pub pattern: Option<Pattern>,
    /// `x-separator`: what stands between the items of a list or the entries of a map.
    pub separator: Option<String>,
    /// `x-layout: "rows"`: whether a list has one item in each row.
    pub is_in_rows: bool,
    /// `x-gaps`: whether blank cells may lie between the items of a list.
    pub has_gaps: bool,
    /// The keywords that limit its values, such as `minimum`.
    pub limits: serde_json::Map<String, Value>,
    /// The name of the definition that it is, if that stands in a shared file.
    pub shared: Option<String>,
}

impl Type {
    pub(crate) fn of(kind: Kind) -> Self {
        let (notation, reference, file, pattern, separator, limits, shared) = Default::default();
        let (is_in_rows, has_gaps) = (false, false);
        Self {
            kind,
            notation,
            reference,
            file,
            pattern,
            separator,
            is_in_rows,
            has_gaps,
            limits,
            shared,
        }
    }

    /// The type of a list's items; any other type itself.
    pub fn item(&self) -> &Self {
        match &self.kind {
            Kind::List(item) => item,
            _ => self,
        }
    }

    /// The types that stand directly in it.
    pub fn children(&self) -> impl Iterator<Item = &Self> {
        let all: Vec<&Self> = match &self.kind {
            Kind::List(item) => vec![item],
            Kind::Map(map) => vec![&map.key, &map.value],
            Kind::Record(record) => record.fields.iter().map(|it| &it.holds).collect(),
            Kind::Union(union) => union.fields().map(|it| &it.holds).collect(),
            _ => Vec::new(),
        };
        all.into_iter()
    }

    /// Whether it, or any type within it, passes the test.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().any(|child| child.any(test))
    }

    /// Whether a reference stands anywhere in it.
    pub fn has_references(&self) -> bool {
        self.any(&|it| it.reference.is_some())
    }

    /// Whether a list with one item in each row stands anywhere in it.
    pub fn has_rows(&self) -> bool {
        self.any(&|it| it.is_in_rows)
    }

    /// Hands over a value and every value within it that is not `null`, each with its type. The
    /// keys of a map are among them.
    pub fn visit<'a>(&'a self, value: &Value, take: &mut impl FnMut(&'a Self, &Value)) {
        if value.is_null() {
            return;
        }
        take(self, value);
        let record = match (&self.kind, value) {
            (Kind::List(item), Value::Array(items)) => {
                return items.iter().for_each(|value| item.visit(value, take));
            }
            (Kind::Map(map), Value::Object(entries)) => {
                return entries.iter().for_each(|(key, value)| {
                    map.key.visit(&key.as_str().into(), take);
                    map.value.visit(value, take);
                });
            }
            (Kind::Record(record), _) => record,
            (Kind::Union(union), _) if let Some((_, it)) = union.variant_of(value) => &it.record,
            _ => return,
        };
        record.fields.iter().for_each(|field| field.holds.visit(&value[&field.name], take));
    }

    /// Whether this mark is needed to write one such value in a cell.
    pub fn is_written_with(&self, mark: &str) -> bool {
        let own = match &self.kind {
            Kind::Number(_) => ".",
            Kind::Date => "-",
            Kind::DateTime => "-:",
            Kind::Time => ":",
            _ => self.separator.as_deref().unwrap_or_default(),
        };
        half_width(own).contains(&half_width(mark)) || self.items_are_written_with(mark)
    }

    /// The same, but for the separator between its own items.
    pub fn items_are_written_with(&self, mark: &str) -> bool {
        let variants = match &self.kind {
            Kind::Union(union) => &union.variants[..],
            _ => &[],
        };
        let patterns = || self.pattern.iter().chain(variants.iter().flat_map(|it| &it.patterns));
        let is_json = !matches!(self.kind, Kind::List(_)) && patterns().next().is_none();
        let has_mark = |it: &Pattern| it.needs(&half_width(mark));
        self.notation.is_none()
            && !is_json
            && (patterns().any(has_mark) || self.children().any(|it| it.is_written_with(mark)))
    }
}

fn half_width(text: &str) -> String {
    text.chars().map(to_half_width).collect()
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
    /// Keys that the designer chooses, each with a value.
    Map(Box<Map>),
    /// One of several objects.
    Union(Box<Union>),
}

impl Kind {
    /// Whether it is made of other values.
    pub fn is_compound(&self) -> bool {
        matches!(self, Self::List(_) | Self::Record(_) | Self::Map(_) | Self::Union(_))
    }

    pub(crate) fn can_be_key(&self) -> bool {
        self.can_refer() || matches!(self, Self::Date | Self::Time)
    }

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
