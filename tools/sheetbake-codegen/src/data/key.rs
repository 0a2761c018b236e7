//! Values that identify or group rows, ordered as their Rust types are.

use std::{
    borrow::Cow,
    fmt::{self, Write},
};

use serde_json::Value;

use super::literal::{integer, write_each, write_text};
use crate::shape::{Member, RustName, Shape};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    Text(Box<str>),
    Integer(i128),
    Boolean(bool),
    /// Where it stands among the choices.
    Choice(usize),
    Parts(Box<[Key]>),
}

/// Only the type itself knows how an enum of the game's own is ordered.
pub(super) fn has_known_order(shape: &Shape) -> bool {
    !matches!(plain(shape), Shape::Enum(shape) if !shape.name.is_ours)
}

fn plain<'s, 'a>(shape: &'s Shape<'a>) -> &'s Shape<'a> {
    match shape {
        Shape::Id { key, .. } => key,
        _ => shape,
    }
}

impl Key {
    pub fn of(shape: &Shape, value: &Value) -> Result<Self, fmt::Error> {
        let key = match (plain(shape), value) {
            (Shape::Enum(shape), _) => shape.choices.position(value).map(Self::Choice),
            (_, Value::String(text)) => Some(Self::Text(text.as_str().into())),
            (_, Value::Bool(flag)) => Some(Self::Boolean(*flag)),
            _ => integer(value).map(Self::Integer),
        };
        key.ok_or(fmt::Error)
    }

    pub fn of_row(parts: &[&Member], row: &Value) -> Result<Self, fmt::Error> {
        let key = |part: &&Member| Self::of(&part.shape, part.value(row));
        match parts {
            [only] => key(only),
            _ => parts.iter().map(key).collect::<Result<_, _>>().map(Self::Parts),
        }
    }

    /// The text of each part, as the sheet has it. `shapes` has the shape of each.
    pub fn texts(&self, shapes: &[&Shape]) -> Vec<Cow<'_, str>> {
        match (self, plain(shapes[0])) {
            (Self::Parts(parts), _) => {
                parts.iter().zip(shapes).flat_map(|(part, shape)| part.texts(&[shape])).collect()
            }
            (Self::Text(text), _) => vec![Cow::Borrowed(text)],
            (Self::Integer(number), _) => vec![number.to_string().into()],
            (Self::Choice(at), Shape::Enum(shape)) => vec![shape.choices.all[*at].text().into()],
            _ => Vec::new(),
        }
    }

    /// Writes it as an expression. `path` gives a type's path from where that stands.
    pub fn write(
        &self,
        out: &mut String,
        shapes: &[&Shape],
        path: fn(&RustName) -> String,
    ) -> fmt::Result {
        match (self, shapes) {
            (Self::Parts(parts), _) => {
                out.push('(');
                let parts = parts.iter().zip(shapes);
                write_each(out, parts, |out, (part, shape)| part.write(out, &[shape], path))?;
                out.write_str(")")
            }
            (_, [Shape::Id { key, .. }]) => {
                out.push_str("Id::new(");
                self.write(out, &[key], path)?;
                out.write_str(")")
            }
            (Self::Text(text), _) => write_text(out, text),
            (Self::Integer(number), _) => write!(out, "{number}"),
            (Self::Boolean(flag), _) => write!(out, "{flag}"),
            (Self::Choice(at), [Shape::Enum(shape)]) => {
                write!(out, "{}::{}", path(&shape.name), shape.variants[*at])
            }
            _ => Err(fmt::Error),
        }
    }
}
