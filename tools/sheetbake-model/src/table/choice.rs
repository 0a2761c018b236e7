//! The choices of a column.

use serde_json::Value;
use sheetbake_types::Message;

use crate::TypeName;

/// The set that a choice is made from.
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::{Kind, Schema};
///
/// let column = json!({ "enum": ["wei", "shu"] });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// let Kind::Choice(choices) = &schema.row.fields[0].holds.kind else { panic!() };
/// assert_eq!(choices.position(&json!("shu")), Some(1));
/// ```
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
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::{Kind, Schema};
///
/// let column = json!({ "oneOf": [{ "const": 3, "title": "稀有" }] });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// let Kind::Choice(choices) = &schema.row.fields[0].holds.kind else { panic!() };
/// assert_eq!(choices.all[0].text(), "3");
/// assert_eq!(choices.all[0].title.as_deref(), Some("稀有"));
/// ```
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
        crate::text_of(&self.value)
    }
}
