//! Values as Rust expressions. Each function fails if the value does not have its shape.

use std::{
    borrow::Cow,
    fmt::{self, Write},
};

use serde_json::{Map, Value};
use sheetbake_model::Record;

use crate::shape::{Member, Shape, Struct, Union};

pub(super) fn integer(value: &Value) -> Option<i128> {
    let number = value.as_number()?;
    // JSON Schema counts 3.0 as an integer, so a default may be spelt that way.
    number.as_i128().or_else(|| number.as_f64().filter(|n| n.fract() == 0.0).map(|n| n as i128))
}

pub(super) fn write_struct(out: &mut String, shape: &Struct, value: &Value) -> fmt::Result {
    out.push_str(&shape.name.text);
    write_members(out, &shape.members, &with_languages_gathered(shape.record, None, value))
}

/// The object as its Rust type holds it, with what `x-languages` gathers under that one name.
fn with_languages_gathered<'v>(
    record: &Record,
    tag: Option<&str>,
    value: &'v Value,
) -> Cow<'v, Value> {
    let Some((languages, object)) = record.languages.as_ref().zip(value.as_object()) else {
        return Cow::Borrowed(value);
    };
    let (mut own, others): (Map<_, _>, Map<_, _>) = object
        .clone()
        .into_iter()
        .partition(|(name, _)| record.field(name).is_some() || tag == Some(name));
    own.insert(languages.name.clone(), others.into());
    Cow::Owned(own.into())
}

fn write_members(out: &mut String, members: &[Member], object: &Value) -> fmt::Result {
    object.as_object().ok_or(fmt::Error)?;
    out.push_str(" {");
    for (position, member) in members.iter().enumerate() {
        write!(out, "{} {}: ", if position == 0 { "" } else { "," }, member.name)?;
        write_value(out, &member.shape, member.value(object))?;
    }
    out.write_str(" }")
}

fn write_union(out: &mut String, shape: &Union, value: &Value) -> fmt::Result {
    let tag = value.get(&shape.model.tag.name);
    let variant =
        shape.variants.iter().find(|it| Some(&it.choice.value) == tag).ok_or(fmt::Error)?;
    write!(out, "{}::{}", shape.name.text, variant.name)?;
    let (_, model) = shape.model.variant_of(value).ok_or(fmt::Error)?;
    let value = &with_languages_gathered(&model.record, Some(&shape.model.tag.name), value);
    // Empty braces suit a variant with no fields, whichever way it is declared.
    let Some(wrapped) = &variant.wrapped else {
        return write_members(out, &variant.members, value);
    };
    out.extend(["(", &wrapped.text]);
    write_members(out, &variant.members, value)?;
    out.write_str(")")
}

pub(super) fn write_text(out: &mut String, text: &str) -> fmt::Result {
    if text.chars().all(needs_no_escape) {
        write!(out, "Text::new(\"{text}\")")
    } else {
        write!(out, "Text::new({text:?})")
    }
}

/// Writes the items with commas between them.
pub(super) fn write_each<T>(
    out: &mut String,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut String, T) -> fmt::Result,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(position, item)| {
        out.push_str(if position == 0 { "" } else { ", " });
        write(out, item)
    })
}

pub(crate) fn write_value(out: &mut String, shape: &Shape, value: &Value) -> fmt::Result {
    match (shape, value) {
        (Shape::Text, Value::String(text)) => write_text(out, text),
        (Shape::Boolean, Value::Bool(flag)) => write!(out, "{flag}"),
        (Shape::Integer(kind), _) => {
            write!(
                out,
                "{}",
                integer(value).filter(|n| kind.range().contains(n)).ok_or(fmt::Error)?
            )
        }
        (Shape::Number(_), _) => write!(out, "{:?}", value.as_f64().ok_or(fmt::Error)?),
        (Shape::Enum(shape), _) => {
            let variant = &shape.variants[shape.choices.position(value).ok_or(fmt::Error)?];
            write!(out, "{}::{variant}", shape.name.text)
        }
        (Shape::Struct(shape), _) => write_struct(out, shape, value),
        (Shape::Union(shape), _) => write_union(out, shape, value),
        (Shape::Optional(_), Value::Null) => out.write_str("None"),
        (Shape::Optional(inner), _) => write_call(out, "Some", inner, value),
        (Shape::Id { key, .. }, _) => write_call(out, "Id::new", key, value),
        (Shape::List(_), Value::Null) => out.write_str("List::new(&[])"),
        (Shape::List(item), Value::Array(items)) => {
            out.push_str("List::new(&[");
            write_each(out, items, |out, value| write_value(out, item, value))?;
            out.write_str("])")
        }
        (Shape::Map(..), Value::Null) => out.write_str("::sheetbake_types::Map::new(&[])"),
        (Shape::Map(keys, values), Value::Object(entries)) => {
            out.push_str("::sheetbake_types::Map::new(&[");
            write_each(out, entries, |out, (key, value)| {
                out.push('(');
                write_value(out, keys, &map_key(keys, key)?)?;
                out.push_str(", ");
                write_value(out, values, value)?;
                out.write_str(")")
            })?;
            out.write_str("])")
        }
        _ => Err(fmt::Error),
    }
}

/// JSON spells every key as text, even one that refers to a table whose keys are numbers.
fn map_key(shape: &Shape, text: &str) -> Result<Value, fmt::Error> {
    match shape {
        Shape::Id { key, .. } => map_key(key, text),
        Shape::Integer(_) => text.parse().map(Value::Number).map_err(|_| fmt::Error),
        _ => Ok(text.into()),
    }
}

/// The commonest such characters. `{:?}` is slow to find that a Chinese one can be printed.
fn needs_no_escape(character: char) -> bool {
    matches!(character, ' '..='~' | '、'..='】' | '\u{4e00}'..='\u{9fff}' | '！'..='～')
        && !matches!(character, '"' | '\\')
}

fn write_call(out: &mut String, function: &str, shape: &Shape, value: &Value) -> fmt::Result {
    out.extend([function, "("]);
    write_value(out, shape, value)?;
    out.write_str(")")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_as_it_is_would_not_have_been_escaped() {
        let text: String = ('\0'..=char::MAX).filter(|&it| needs_no_escape(it)).collect();
        assert!(text.contains('蜀'));
        assert_eq!(format!("{text:?}"), format!("\"{text}\""));
    }
}
