//! Pairs the rows of two versions, and finds the cells that differ.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;
use sheetbake_model::{Column, Kind, Schema};

use super::version::Rows;
use crate::markdown::plain_text;

pub(crate) struct TableChanges<'a> {
    pub(super) name: String,
    pub(super) rows: Vec<RowChange<'a>>,
}

pub(super) struct RowChange<'a> {
    pub status: Status,
    /// In a table without keys, `#` and the row's position.
    pub key: String,
    /// The row as it now is, or last was.
    pub row: &'a Value,
    pub cells: Vec<CellChange<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Added,
    Removed,
    Changed,
    /// One version has the row, and the other may have it among those that cannot be read.
    Unknown,
}

pub(super) struct CellChange<'a> {
    pub column: Column<'a>,
    pub old: Option<&'a Value>,
    pub new: Option<&'a Value>,
}

/// A row in both readings. A faulty one has only its text.
#[derive(Clone, Copy, Default)]
struct Row<'a> {
    typed: Option<&'a Value>,
    text: Option<&'a Value>,
}

type Pair<'a> = (String, Row<'a>, Row<'a>);

pub(crate) fn compare<'a>(
    name: String,
    schema: &'a Schema,
    old: &'a Rows,
    new: &'a Rows,
) -> Option<TableChanges<'a>> {
    let pairs = match &schema.key {
        Some(key) => pair_by_key(key, schema, old, new),
        None => pair_by_contents(old, new),
    };
    let columns = schema.columns();
    let change = |(key, before, after): Pair<'a>| {
        let (before, after) = match (before.typed.zip(after.typed), before.text.zip(after.text)) {
            (Some((before, after)), _) | (_, Some((before, after))) => (Some(before), Some(after)),
            _ => (before.typed.or(before.text), after.typed.or(after.text)),
        };
        let status = match (before, after) {
            (Some(_), Some(_)) => Status::Changed,
            (None, _) if !old.has_unreadable => Status::Added,
            (_, None) if !new.has_unreadable => Status::Removed,
            _ => Status::Unknown,
        };
        let cell = |column: &Column<'a>| {
            let is_filled = |it: &&Value| it.as_array().is_none_or(|list| !list.is_empty());
            let [old, new] = [before, after].map(|row| column.value(row?).filter(is_filled));
            let is_change = status != Status::Unknown && !is_same(column, old, new);
            is_change.then(|| CellChange { column: column.clone(), old, new })
        };
        let cells: Vec<_> = columns.iter().filter_map(cell).collect();
        let is_change = status != Status::Changed || !cells.is_empty();
        is_change.then_some(RowChange { status, key, row: after.or(before)?, cells })
    };
    let rows: Vec<_> = pairs.into_iter().filter_map(change).collect();
    (!rows.is_empty()).then_some(TableChanges { name, rows })
}

fn is_same(column: &Column, old: Option<&Value>, new: Option<&Value>) -> bool {
    let kind = &column.field().holds.kind;
    old == new || old.zip(new).is_some_and(|(old, new)| spelt(kind, old) == spelt(kind, new))
}

/// One spelling for a value, whether it was read as its type or as text.
fn spelt(kind: &Kind, value: &Value) -> String {
    let text = plain_text(value);
    let Kind::Choice(choices) = kind else { return text };
    let titled = choices.all.iter().find(|choice| choice.title.as_ref() == Some(&text));
    titled.map_or(text, |choice| choice.text())
}

fn pair_by_key<'a>(key: &str, schema: &Schema, old: &'a Rows, new: &'a Rows) -> Vec<Pair<'a>> {
    let kind = schema.key_field().map_or(&Kind::Text, |field| &field.holds.kind);
    let mut pairs = BTreeMap::<String, [Row; 2]>::new();
    // A key's text may be spelt otherwise than its value, so text is used only where it must be.
    let needs_text = old.has_faulty || new.has_faulty;
    for (side, rows) in [old, new].into_iter().enumerate() {
        for row in &rows.typed {
            pairs.entry(spelt(kind, &row[key])).or_default()[side].typed = Some(row);
        }
        for row in rows.text.iter().filter(|_| needs_text) {
            pairs.entry(spelt(kind, &row[key])).or_default()[side].text = Some(row);
        }
    }
    pairs.into_iter().map(|(key, [old, new])| (key, old, new)).collect()
}

/// Equal rows cancel out wherever they stand, and the rest are paired in order.
fn pair_by_contents<'a>(old: &'a Rows, new: &'a Rows) -> Vec<Pair<'a>> {
    let as_text = old.has_faulty || new.has_faulty;
    let [old, new] = [old, new].map(|rows| if as_text { &rows.text } else { &rows.typed });
    let (mut gone, mut come) = (without(old, new), without(new, old));
    let row = |it: Option<(usize, &'a Value)>| Row { typed: it.map(|(_, row)| row), text: None };
    let pair = || {
        let (old, new) = (gone.next(), come.next());
        let (position, _) = new.or(old)?;
        Some((format!("#{}", position + 1), row(old), row(new)))
    };
    std::iter::from_fn(pair).collect()
}

fn without<'a>(rows: &'a [Value], others: &'a [Value]) -> impl Iterator<Item = (usize, &'a Value)> {
    let mut surplus = HashMap::<&Value, isize>::new();
    others.iter().for_each(|row| *surplus.entry(row).or_default() -= 1);
    rows.iter().enumerate().filter(move |&(_, row)| {
        let count = surplus.entry(row).or_default();
        *count += 1;
        *count > 0
    })
}
