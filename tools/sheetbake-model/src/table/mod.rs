//! The model itself.

mod choice;
mod column;
mod group;
mod layout;
mod pattern;
mod step;
mod union;
mod value_type;

pub use choice::{Choice, Choices};
pub use column::Column;
pub use layout::{Layout, Source, StatedHeader, Vertical};
pub use pattern::Pattern;
pub(crate) use pattern::{Fixed, Form};
use serde_json::Value;
use sheetbake_types::Message;
pub use step::Step;
pub use union::{Map, Union, Variant};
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
    /// The name of the definition that the row is, if that stands in a shared file.
    pub shared_row: Option<String>,
    /// The fields that `x-key` names.
    pub key: Vec<String>,
    /// The columns that `x-index` names.
    pub indexes: Vec<String>,
    /// `x-source`. With none, the table is in the sheet or file of its name.
    pub sources: Vec<Source>,
    /// `x-optional`: whether it has no rows if it has no sheet.
    pub is_optional: bool,
    /// `x-groups`: the groups whose builds have the table. With none, all do.
    pub groups: Vec<String>,
    /// `x-row-groups`: the column that holds each row's groups.
    pub row_groups: Option<String>,
    /// `x-referenced`: whether a row that no cell refers to is a slip.
    pub is_referenced: bool,
    /// How its sheets are laid out.
    pub layout: Layout,
}

impl Schema {
    /// The field that identifies a row, if one alone does.
    pub fn key_field(&self) -> Option<&Field> {
        self.key_fields().next().filter(|_| self.key.len() == 1)
    }

    /// Whether designers choose its keys: one column holds them, which is no choice, and the
    /// schema has no `x-fixed-keys`.
    pub fn has_free_keys(&self) -> bool {
        self.key_field().is_some_and(|it| !matches!(it.holds.kind, Kind::Choice(_)))
            && self.json["x-fixed-keys"] != true
    }

    /// The fields that together identify a row.
    pub fn key_fields(&self) -> impl Iterator<Item = &Field> {
        self.key.iter().filter_map(|name| self.row.field(name))
    }

    /// A row's key as messages and commands spell it: `carp`, or `ma,2` for two columns.
    pub fn key_text(&self, row: &Value) -> Option<String> {
        let part = |name: &String| {
            let value = row.get(name)?;
            let plain = value.as_str().filter(|it| self.key.len() == 1 || !it.contains([',', '"']));
            Some(plain.map_or_else(|| value.to_string(), str::to_owned))
        };
        let (first, others) = self.key.split_first()?;
        others.iter().try_fold(part(first)?, |key, name| Some(key + "," + &part(name)?))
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
    /// `x-languages`: the map of its Rust type that holds the languages which it has no field for.
    pub languages: Option<Box<Field>>,
}

impl Record {
    /// The field of this name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The fields that a name such as `rewards.item` leads through, in objects and lists of them.
    pub fn path(&self, name: &str) -> Option<Vec<&Field>> {
        let within = self.fields.iter().filter_map(|field| {
            let Kind::Record(record) = &field.holds.item().kind else { return None };
            let rest = name.strip_prefix(&field.name)?.strip_prefix('.')?;
            Some([vec![field], record.path(rest)?].concat())
        });
        self.field(name).map(|field| vec![field]).into_iter().chain(within).next()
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
    /// `x-groups`: the groups whose builds have it. With none, all do.
    pub groups: Vec<String>,
    /// `x-blank`: the words that mean blank in it, besides those of the table.
    pub blank_words: Vec<String>,
    /// `x-column`: the sheet column that holds it, whatever stands in the header there.
    pub sheet_column: Option<u32>,
    /// `x-beside`: whether its column is added next to the others of its group, and not last.
    pub is_added_beside: bool,
    /// `x-distinct`: whether two rows with the same text in it are a slip.
    pub is_distinct: Option<bool>,
    /// `x-outliers`.
    pub outliers: Option<Outliers>,
    /// What it holds.
    pub holds: Type,
}

/// Whether a number that is far from those of other rows is a slip.
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::{Outliers, Schema};
///
/// let column = json!({ "type": "integer", "x-outliers": true });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// assert_eq!(schema.row.fields[0].outliers, Some(Outliers::Among(Vec::new())));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Outliers {
    /// It is not.
    Allowed,
    /// It is, among the rows that agree in these fields of its record.
    Among(Vec<String>),
}

impl Field {
    /// Every header that names this field, its own name first.
    pub fn headers(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.title).chain(&self.aliases).map(String::as_str)
    }

    /// The fields of a group of columns, if this is one.
    pub fn group(&self) -> Option<&Record> {
        match &self.holds.kind {
            Kind::Record(record)
                if self.holds.notation.is_none() && self.holds.pattern.is_none() =>
            {
                Some(record)
            }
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
