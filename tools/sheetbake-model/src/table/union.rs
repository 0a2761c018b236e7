//! Values whose fields are not fixed: unions and maps.

use serde_json::Value;

use crate::{Choice, Field, Kind, Pattern, Record, Type, TypeName};

/// One of several objects, which differ in the value of one field.
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::{Kind, Schema};
///
/// let level = json!({ "properties": { "kind": { "const": "level" }, "at": { "type": "integer" } } });
/// let column = json!({ "oneOf": [{ "properties": { "kind": { "const": "free" } } }, level] });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// let Kind::Union(union) = &schema.row.fields[0].holds.kind else { panic!() };
/// assert_eq!(union.variant_of(&json!({ "kind": "level" })).unwrap().1.record.fields[0].name, "at");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Union {
    /// What its Rust enum is called.
    pub name: TypeName,
    /// The field that tells the variants apart. It has one choice for each, in their order.
    pub tag: Field,
    /// The variants, in the schema's order.
    pub variants: Vec<Variant>,
}

/// One object of a [`Union`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variant {
    /// Its fields, without the tag.
    pub record: Record,
    /// The ways to write it in one cell, the one with its title first. One that has no `x-pattern`
    /// and no required field is written as its tag alone.
    pub patterns: Vec<Pattern>,
}

impl Union {
    /// Each variant with its tag's value, its title and its help.
    pub fn tagged(&self) -> impl Iterator<Item = (&Choice, &Variant)> {
        let choices = match &self.tag.holds.kind {
            Kind::Choice(choices) => &choices.all[..],
            _ => &[],
        };
        choices.iter().zip(&self.variants)
    }

    /// The variant that a value is.
    pub fn variant_of(&self, value: &Value) -> Option<(&Choice, &Variant)> {
        let tag = value.get(&self.tag.name)?;
        self.tagged().find(|(choice, _)| choice.value == *tag)
    }

    /// The tag, and then every variant's fields. Several may have one name.
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        [&self.tag].into_iter().chain(self.variants.iter().flat_map(|it| &it.record.fields))
    }
}

/// An object whose keys are the designer's to choose.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// Text, or a choice of texts.
    pub key: Type,
    /// What each key holds.
    pub value: Type,
}
