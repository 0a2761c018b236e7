//! Which rows of the rules differ between two versions, by key and column.

use std::collections::{BTreeMap, BTreeSet};

use game_common::Localized;
use sanguopai_schema::Content;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::sanguopai::revision::RuleTables;

/// Columns that only say what is drawn.
const PICTURES: [&str; 5] = ["portrait", "icon", "backdrop", "map_x", "map_y"];

#[derive(Debug, Serialize)]
pub struct Edit {
    pub table: &'static str,
    /// Empty for the one row of the settings.
    pub key: String,
    #[serde(skip)]
    pub name: Option<Localized>,
    #[serde(flatten)]
    pub kind: EditKind,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "cells", rename_all = "snake_case")]
pub enum EditKind {
    Added,
    Removed,
    Changed(Vec<CellEdit>),
}

/// A blank cell is `null`.
#[derive(Debug, Serialize)]
pub struct CellEdit {
    pub column: String,
    pub before: Value,
    pub after: Value,
}

/// Wording, pictures and the order of rows are no edits.
pub fn edits(before: &Content, after: &Content) -> Vec<Edit> {
    let versions = [before, after].map(|content| json!(RuleTables::of(content)));
    let mut edits = Vec::new();
    for &table in RuleTables::NAMES {
        let [before, after] = versions.each_ref().map(|tables| by_key(&tables[table]));
        for (&key, row) in BTreeMap::from_iter(before.iter().chain(&after)) {
            let kind = match (before.get(key), after.get(key)) {
                (Some(before), Some(after)) => match cell_edits(before, after) {
                    cells if cells.is_empty() => continue,
                    cells => EditKind::Changed(cells),
                },
                (None, _) => EditKind::Added,
                (_, None) => EditKind::Removed,
            };
            let name = Localized::deserialize(&row["name"]).ok();
            edits.push(Edit { table, key: key.to_owned(), name, kind });
        }
    }
    edits
}

fn by_key(rows: &Value) -> BTreeMap<&str, &Value> {
    let rows = rows.as_array().into_iter().flatten();
    rows.map(|row| (row["id"].as_str().unwrap_or_default(), row)).collect()
}

fn cell_edits(before: &Value, after: &Value) -> Vec<CellEdit> {
    let rows = [before, after].into_iter().filter_map(Value::as_object);
    let is_wording = |cell: &Value| cell.get("zh").is_some();
    BTreeSet::from_iter(rows.flat_map(|row| row.keys()))
        .into_iter()
        .filter(|column| !PICTURES.contains(&column.as_str()))
        .map(|column| (column, &before[column], &after[column]))
        .filter(|(_, before, after)| before != after && !is_wording(before) && !is_wording(after))
        .map(|(column, before, after)| CellEdit {
            column: column.clone(),
            before: before.clone(),
            after: after.clone(),
        })
        .collect()
}
