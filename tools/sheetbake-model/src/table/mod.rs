//! The model itself.

mod choice;
mod column;
mod value_type;

pub use choice::{Choice, Choices};
pub use column::Column;
use serde_json::Value;
use sheetbake_types::Message;
pub use value_type::{IntegerType, Kind, NumberType, Type};

/// One table, as its row schema describes it.
///
/// ```
/// use sheetbake_model::Schema;
///
/// let text = r#"{ "x-key": "id", "properties": { "id": { "type": "string" } } }"#;
/// let schema = Schema::parse("heroes", text).unwrap();
/// assert_eq!(schema.key_field().unwrap().name, "id");
/// assert_eq!(schema.columns().len(), 1);
/// assert_eq!(Schema::new("heroes", schema.json.clone()), Ok(schema));
/// ```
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
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::Schema;
///
/// let column = json!({ "type": "string" });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// assert!(schema.row.field("a").is_some() && schema.row.field("b").is_none());
/// assert!(!schema.row.is_closed);
/// ```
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
///
/// ```
/// use sheetbake_model::{Schema, TypeName};
///
/// let text = r#"{ "x-rust-type": "game::Hero", "properties": { "id": { "type": "string" } } }"#;
/// let schema = Schema::parse("heroes", text).unwrap();
/// assert_eq!(schema.row.name, TypeName::Existing("game::Hero".into()));
/// ```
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
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::Schema;
///
/// let column = json!({ "type": "integer", "title": "體力", "x-aliases": ["HP"] });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// let field = &schema.row.fields[0];
/// assert!(field.headers().eq(["a", "體力", "HP"]));
/// assert!(field.group().is_none());
/// ```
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
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::{Blank, Schema};
///
/// let column = json!({ "type": "integer", "default": 5 });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// assert_eq!(schema.row.fields[0].blank, Blank::Default(json!(5)));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Blank {
    /// It is an error.
    Refused,
    /// The property is left out of the row.
    LeftOut,
    /// The property takes this value.
    Default(Value),
}
