//! Writes a value as the text of one cell: the way back from reading it.

use serde_json::Value;

use super::{MapReader, RecordReader};
use crate::{
    cell::Cell,
    value::{DecimalMark, ValueReader, number_text},
};

impl ValueReader<'_> {
    /// A text that reads as this value: by patterns and separators if it can be, and else as JSON.
    pub fn text_of(&self, value: &Value) -> Option<String> {
        let reads_back = |text: &String| {
            let cell = Cell::Text(text.as_str().into());
            !self.is_blank(&cell)
                && self.read(&cell, DecimalMark::Point).is_ok_and(|read| is_same(&read, value))
        };
        let json = || self.is_compound().then(|| value.to_string()).filter(reads_back);
        self.spell(value, &[]).filter(reads_back).or_else(json)
    }

    /// `taken` are the marks of the patterns and lists around it.
    fn spell(&self, value: &Value, taken: &[&str]) -> Option<String> {
        match (self, value) {
            (Self::Notation(_, write), _) => write(value),
            (Self::Choice(choices), _) => choices.spelling(value),
            (Self::List(list), Value::Array(items)) => {
                let separator = list.separators.for_writing(taken)?;
                let taken = [taken, &[separator.trim()]].concat();
                let items = items.iter().map(|item| list.item.spell(item, &taken));
                Some(items.collect::<Option<Vec<_>>>()?.join(&separator))
            }
            (Self::Record(record), _) => record.spell(value, taken),
            (Self::Map(map), _) => map.spell(value, taken),
            (Self::Union(union), _) => {
                let at = union.position(&value[&union.union.tag.name])?;
                union.variants[at].1.spell(value, taken)
            }
            (_, Value::String(text)) => Some(text.clone()),
            (_, Value::Number(number)) if number.is_f64() => number.as_f64().map(number_text),
            (_, Value::Number(_) | Value::Bool(_)) => Some(value.to_string()),
            _ => None,
        }
    }
}

impl RecordReader<'_> {
    pub(super) fn spell(&self, value: &Value, taken: &[&str]) -> Option<String> {
        let (pattern, marks) = self.patterns.first()?;
        let (taken, mut parts) = ([taken, marks].concat(), Vec::new());
        for name in pattern.names().filter(|name| !value[*name].is_null()) {
            parts.push((name, self.field(name)?.reader.spell(&value[name], &taken)?));
        }
        pattern.fill(&parts)
    }
}

impl MapReader<'_> {
    pub(super) fn spell(&self, value: &Value, taken: &[&str]) -> Option<String> {
        let (pattern, separator) =
            (self.holds.pattern.as_ref()?, self.separators.for_writing(taken)?);
        let taken = [taken, &pattern.marks(), &[separator.trim()]].concat();
        let entries = value.as_object()?.iter().map(|(key, value)| {
            let key = self.key.spell(&key.as_str().into(), &taken)?;
            pattern.fill(&[("key", key), ("value", self.value.spell(value, &taken)?)])
        });
        Some(entries.collect::<Option<Vec<_>>>()?.join(&separator))
    }
}

/// A column of numbers reads `2` as `2.0`.
fn is_same(read: &Value, value: &Value) -> bool {
    match (read, value) {
        (Value::Number(read), _) if read.is_f64() => read.as_f64() == value.as_f64(),
        (Value::Array(read), Value::Array(items)) => {
            read.len() == items.len() && read.iter().zip(items).all(|(it, to)| is_same(it, to))
        }
        (Value::Object(read), Value::Object(fields)) => {
            fields.iter().all(|(name, it)| it.is_null() || read.contains_key(name))
                && read.iter().all(|(name, it)| is_same(it, &value[name]))
        }
        _ => read == value,
    }
}
