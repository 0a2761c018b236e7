//! The statics and constants that a table's rows become, one row to a line.
//!
//! These are written as text: a syntax tree of a large table takes many times its size in memory.

mod constants;
mod key;
mod literal;
mod lookalikes;
mod lookup;

use std::fmt::{self, Write};

pub(crate) use constants::Constants;
pub(crate) use literal::write_value;
use serde_json::Value;
use sheetbake_model::{SchemaError, Snapshot};
use sheetbake_types::message;

use self::{key::Key, literal::write_each, lookup::Groups};
use crate::shape::{Member, TableShape};

const ATTRIBUTES: &str = "\n#[rustfmt::skip]\n#[allow(dead_code, missing_docs, clippy::all)]\n";

/// Writes the table and its look-ups, and gives the key of each row, if they have one.
pub(crate) fn write_table(
    out: &mut String,
    table: &TableShape,
    snapshot: &Snapshot,
) -> Result<Vec<Key>, SchemaError> {
    let mut rows = Rows::new(table);
    let parts = table.key_shapes();
    let is_indexed = !parts.is_empty() && parts.iter().all(|part| key::has_known_order(part));
    let (constant, row_type) = (&table.constant, &table.row.name.text);
    let constructor = if is_indexed { "indexed" } else { "new" };
    *out += ATTRIBUTES;
    *out += &format!("pub static {constant}: Table<{row_type}> = Table::{constructor}(&[\n");
    for (position, row) in snapshot.rows().enumerate() {
        rows.write(out, position, &row).map_err(|fmt::Error| misfit(table, position))?;
    }
    rows.finish(out, is_indexed).expect("each key was read by its own shape");
    Ok(rows.keys)
}

/// What is gathered while the rows are written, so that they are parsed only once.
struct Rows<'a> {
    table: &'a TableShape<'a>,
    key: Vec<&'a Member<'a>>,
    keys: Vec<Key>,
    lookups: Vec<Groups<'a>>,
}

impl<'a> Rows<'a> {
    fn new(table: &'a TableShape<'a>) -> Self {
        let lookups = table.lookups.iter().map(|lookup| Groups::new(table, lookup)).collect();
        Self { table, key: table.key(), keys: Vec::new(), lookups }
    }

    fn write(&mut self, out: &mut String, position: usize, row: &Value) -> fmt::Result {
        out.push_str("    ");
        literal::write_struct(out, &self.table.row, row)?;
        if !self.key.is_empty() {
            self.keys.push(Key::of_row(&self.key, row)?);
        }
        self.lookups.iter_mut().try_for_each(|groups| groups.add(position, row))?;
        out.write_str(",\n")
    }

    fn finish(&self, out: &mut String, is_indexed: bool) -> fmt::Result {
        out.push(']');
        if is_indexed {
            let mut order = Vec::from_iter(0..self.keys.len());
            order.sort_by_key(|&position| &self.keys[position]);
            out.push_str(", &[");
            write_each(out, order, |out, position| write!(out, "{position}"))?;
            out.push(']');
        }
        out.push_str(");\n");
        self.lookups.iter().try_for_each(|groups| groups.write(out))
    }
}

fn misfit(table: &TableShape, position: usize) -> SchemaError {
    let number = position + 1;
    let message = message!(
        "row {number} of the snapshot does not fit the schema; import the workbooks again",
        "快照的第 {number} 筆資料不符合結構描述；請重新匯入活頁簿"
    );
    SchemaError::new(&table.schema.name, "", message)
}
