//! Rows as Rust expressions, one row to a line.
//!
//! These are written as text: a syntax tree of a large table takes many times its size in memory.

use std::fmt::{self, Write};

use serde_json::Value;
use sheetbake_model::{Blank, SchemaError, Snapshot};
use sheetbake_types::message;

use crate::shape::{Shape, Struct, TableShape};

pub(crate) fn write_table(
    out: &mut String,
    table: &TableShape,
    snapshot: &Snapshot,
) -> Result<(), SchemaError> {
    let is_indexed = table.key().is_some_and(|key| has_plain_order(&key.shape));
    let (constant, row_type) = (&table.constant, &table.row.name.text);
    let constructor = if is_indexed { "indexed" } else { "new" };
    *out += &format!(
        "\n#[rustfmt::skip]\n#[allow(dead_code, missing_docs, clippy::all)]\n\
         pub static {constant}: Table<{row_type}> = Table::{constructor}(&[\n"
    );
    let mut keys = Vec::new();
    for (position, row) in snapshot.rows().enumerate() {
        out.push_str("    ");
        write_struct(out, &table.row, &row).map_err(|fmt::Error| misfit(table, position))?;
        out.push_str(",\n");
        if let Some(key) = table.key().filter(|_| is_indexed) {
            keys.push((Key::of(&row[&key.field.name]), position));
        }
    }
    out.push(']');
    if is_indexed {
        keys.sort_unstable();
        let order: Vec<usize> = keys.into_iter().map(|(_, position)| position).collect();
        *out += &format!(", &{order:?}");
    }
    out.push_str(");\n");
    Ok(())
}

/// Only the type itself knows how an enum is ordered, so tables keyed by one are scanned.
fn has_plain_order(key: &Shape) -> bool {
    matches!(key, Shape::Id { key, .. } if matches!(**key, Shape::Text | Shape::Integer(_)))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Integer(i128),
    Text(String),
}

impl Key {
    fn of(value: &Value) -> Self {
        integer(value)
            .map_or_else(|| Self::Text(value.as_str().unwrap_or("").into()), Self::Integer)
    }
}

fn integer(value: &Value) -> Option<i128> {
    let number = value.as_number()?;
    // JSON Schema counts 3.0 as an integer, so a default may be spelt that way.
    number.as_i128().or_else(|| number.as_f64().filter(|n| n.fract() == 0.0).map(|n| n as i128))
}

fn misfit(table: &TableShape, position: usize) -> SchemaError {
    let number = position + 1;
    let message = message!(
        "row {number} of the snapshot does not fit the schema; import the workbooks again",
        "快照的第 {number} 筆資料不符合結構描述；請重新匯入活頁簿"
    );
    SchemaError::new(&table.schema.name, "", message)
}

/// Fails if the value does not have the struct's shape.
fn write_struct(out: &mut String, shape: &Struct, value: &Value) -> fmt::Result {
    let object = value.as_object().ok_or(fmt::Error)?;
    write!(out, "{} {{", shape.name.text)?;
    for (position, member) in shape.members.iter().enumerate() {
        let absent = match &member.field.blank {
            Blank::Default(default) => default,
            _ => &Value::Null,
        };
        write!(out, "{} {}: ", if position == 0 { "" } else { "," }, member.name)?;
        write_value(out, &member.shape, object.get(&member.field.name).unwrap_or(absent))?;
    }
    out.write_str(" }")
}

fn write_value(out: &mut String, shape: &Shape, value: &Value) -> fmt::Result {
    match (shape, value) {
        (Shape::Text, Value::String(text)) if text.chars().all(needs_no_escape) => {
            write!(out, "Text::new(\"{text}\")")
        }
        (Shape::Text, Value::String(text)) => write!(out, "Text::new({text:?})"),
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
        (Shape::Optional(_), Value::Null) => out.write_str("None"),
        (Shape::Optional(inner), _) => write_call(out, "Some", inner, value),
        (Shape::Id { key, .. }, _) => write_call(out, "Id::new", key, value),
        (Shape::List(_), Value::Null) => out.write_str("List::new(&[])"),
        (Shape::List(item), Value::Array(items)) => {
            out.push_str("List::new(&[");
            for (position, value) in items.iter().enumerate() {
                out.push_str(if position == 0 { "" } else { ", " });
                write_value(out, item, value)?;
            }
            out.write_str("])")
        }
        _ => Err(fmt::Error),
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
