//! Rows that share a name.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;
use sheetbake_model::{Column, Kind, Schema, workbook::is_space};
use sheetbake_spelling::{to_half_width, to_one_script};
use sheetbake_types::{Slip, message};

use super::{Found, marks::Marks};
use crate::{
    ImportedTable,
    names::{sheet_name, shortened},
};

/// The columns of text in which no two rows should agree.
pub(super) fn columns(schema: &Schema, is_by_default: bool) -> Vec<Column<'_>> {
    let mut columns = schema.columns();
    columns.retain(|column| {
        let is_name = column.path().next().is_some_and(|field| field.name == "name");
        let stated = column.path().filter_map(|field| field.is_distinct).last();
        matches!(column.field().holds.kind, Kind::Text | Kind::VerbatimText)
            && stated.unwrap_or(is_by_default && is_name)
    });
    columns
}

/// A row is told once, at the first column that it shares. A marked row clashes with no other, so
/// one mark settles a pair in whatever order the rows stand.
pub(super) fn shared(columns: &[Column], table: &ImportedTable, marks: &Marks) -> Vec<Found> {
    let mut holders = vec![HashMap::<String, Vec<(usize, String)>>::new(); columns.len()];
    for (position, row) in table.snapshot().rows().enumerate() {
        for (column, holders) in columns.iter().zip(&mut holders) {
            let Some(text) = column.value(&row).and_then(Value::as_str) else { continue };
            holders.entry(folded(text)).or_default().push((position, shortened(text)));
        }
    }
    let mut found = BTreeMap::new();
    for (column, holders) in columns.iter().map(Column::name).zip(holders) {
        for rows in holders.into_values().filter(|rows| rows.len() > 1) {
            let is_marked = |position| marks.has(position, &column, Slip::SameName);
            let unmarked = Vec::from_iter(rows.iter().map(|it| it.0).filter(|&it| !is_marked(it)));
            for (position, name) in rows {
                let other = unmarked.iter().copied().find(|&other| other != position);
                if let Some(other) = other.or(is_marked(position).then_some(position)) {
                    let clash = || clash(table, &column, &name, [position, other]);
                    found.entry(position).or_insert_with(clash);
                }
            }
        }
    }
    found.into_values().collect()
}

/// Signs count, as in `Sword +1` and `Sword -1`.
fn folded(name: &str) -> String {
    let letters = name.chars().map(to_half_width).filter(|&it| !is_space(it));
    letters.map(to_one_script).flat_map(char::to_lowercase).collect()
}

fn clash(table: &ImportedTable, column: &str, name: &str, [position, other]: [usize; 2]) -> Found {
    let other = match table.cell_for(other, column) {
        Some((sheet, cell)) if sheet != table.starts[position].sheet => {
            format!("{} {cell}", sheet_name(&table.sheets[sheet].source))
        }
        at => at.map(|(_, cell)| cell.to_string()).unwrap_or_default(),
    };
    Found {
        slip: Slip::SameName,
        position,
        column: column.to_owned(),
        message: message!(
            "\"{name}\" also stands at {other}, so the two rows cannot be told apart by it",
            "「{name}」也出現在 {other}，無法憑它分辨這兩列"
        ),
        help: Some(message!(
            "if one row was copied from the other, give the copy a name of its own",
            "如果其中一列是複製來的，請替它另外取名"
        )),
    }
}
