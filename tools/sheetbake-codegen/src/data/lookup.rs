//! The look-ups that `x-index` asks for.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
    slice,
};

use serde_json::Value;

use super::{
    ATTRIBUTES,
    key::{Key, has_known_order},
};
use crate::shape::{Lookup, Member, Shape, TableShape};

/// The positions of the rows that hold each value of one column.
pub(super) struct Groups<'a> {
    table: &'a TableShape<'a>,
    lookup: &'a Lookup,
    /// The members that lead from the row to the column.
    path: Vec<&'a Member<'a>>,
    shape: &'a Shape<'a>,
    positions: BTreeMap<Key, Vec<usize>>,
}

impl<'a> Groups<'a> {
    pub fn new(table: &'a TableShape<'a>, lookup: &'a Lookup) -> Self {
        let (mut path, mut owner) = (Vec::new(), &table.row);
        for name in &lookup.path {
            let member = owner.member(name).expect("the path was taken from these fields");
            path.push(member);
            if let Shape::Struct(group) = within(&member.shape) {
                owner = group;
            }
        }
        let shape = within(&path[path.len() - 1].shape);
        Self { table, lookup, path, shape, positions: BTreeMap::new() }
    }

    pub fn add(&mut self, position: usize, row: &Value) -> fmt::Result {
        let mut values = vec![row];
        for member in &self.path {
            values = values.into_iter().flat_map(|it| items(member.value(it))).collect();
        }
        for item in values {
            let group = self.positions.entry(Key::of(self.shape, item)?).or_default();
            if group.last() != Some(&position) {
                group.push(position);
            }
        }
        Ok(())
    }

    pub fn write(&self, out: &mut String) -> fmt::Result {
        let (name, table, row) = (&self.lookup.constant, &self.table.constant, &self.table.row);
        let (value, row) = (self.shape.rust_type(), &row.name.text);
        let constructor = if has_known_order(self.shape) { "sorted" } else { "new" };
        let lookup = "::sheetbake_types::Lookup";
        write!(out, "{ATTRIBUTES}pub static {name}: {lookup}<{value}, {row}> = ")?;
        writeln!(out, "{lookup}::{constructor}({table}.rows(), &[")?;
        for (value, positions) in &self.positions {
            out.push_str("    (");
            value.write(out, &[self.shape], |name| name.text.clone())?;
            writeln!(out, ", &{positions:?}),")?;
        }
        out.write_str("]);\n")
    }
}

/// A list's items, or else the value itself if there is one.
fn items(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        _ => slice::from_ref(value),
    }
}

fn within<'s, 'a>(shape: &'s Shape<'a>) -> &'s Shape<'a> {
    match shape {
        Shape::Optional(inner) | Shape::List(inner) => within(inner),
        _ => shape,
    }
}
