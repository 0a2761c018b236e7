//! The rows of an earlier revision, fitted to today's schemas.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::Path,
};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sheetbake_import::{ID_CHANGES, ImportedTable, Importer};
use sheetbake_model::{Blank, Record, Schema};

use super::renames::{Former, Renames};
use crate::{Pipeline, Tables};

/// What patch notes compare today's rows with.
#[derive(Default)]
pub struct Earlier {
    /// By table, under today's ids.
    rows: HashMap<String, Vec<Value>>,
    /// By table, for each of its rows.
    ids: HashMap<String, Vec<Option<Former>>>,
}

impl Earlier {
    /// Reads copies of a revision's folders. A table whose sheets today's schema cannot read, as
    /// their layout or limits have changed, is taken from its snapshot.
    pub fn read<C>(
        pipeline: &Pipeline<C>,
        today: &Tables,
        content: &Path,
        snapshots: &Path,
    ) -> Self {
        let import = Importer::new(&today.notations).folder(content, &today.schemas);
        let imported = import.map(|it| it.tables).unwrap_or_default();
        let find = |table: &str| imported.iter().find(|it| it.name() == table);
        let rows_of = |table: Option<&ImportedTable>| {
            Vec::from_iter(table.into_iter().flat_map(|it| it.snapshot().rows()))
        };
        let id_changes = today.imported().find(|it| it.name() == ID_CHANGES);
        let renames = Renames::since(rows_of(find(ID_CHANGES)), rows_of(id_changes));

        let mut this = Self::default();
        for (schema, now) in today.snapshots() {
            let read = find(&schema.name);
            let stored = match read {
                Some(it) if it.is_complete() && !it.is_absent() => None,
                _ => stored_rows(&snapshots.join(format!("{}.json", schema.name))),
            };
            let is_stored = stored.is_some();
            let mut rows = stored.unwrap_or_else(|| rows_of(read));
            let ids = rows.iter_mut().map(|row| renames.follow(schema, row)).collect();
            if is_stored {
                fit(&mut rows, schema, now.rows().collect());
            }
            rows.iter_mut().for_each(|row| pipeline.translations.convert(&schema.row, row));
            this.ids.insert(schema.name.clone(), ids);
            this.rows.insert(schema.name.clone(), rows);
        }
        this
    }

    pub(super) fn rows(&self, table: &str) -> &[Value] {
        self.rows.get(table).map_or(&[], Vec::as_slice)
    }

    pub(super) fn former(&self, table: &str, position: usize) -> Option<Former> {
        self.ids.get(table)?.get(position)?.clone()
    }

    /// The rows as a game's own types, from which it words their cards, with the names of the
    /// tables that do not fit those, and so are today's.
    ///
    /// Rows that were added since follow the others, as today's wording may need a new phrase.
    pub fn content<C: DeserializeOwned>(&self, today: &Tables) -> Option<(C, Vec<String>)> {
        let now =
            today.snapshots().map(|(schema, rows)| (schema.name.clone(), rows.rows().collect()));
        let (mut tables, mut unfit) = (Value::Object(Map::from_iter(now)), Vec::new());
        for (schema, now) in today.snapshots() {
            let mut rows = self.rows(&schema.name).to_vec();
            let keys = HashSet::<_>::from_iter(rows.iter().map(|row| schema.key_text(row)));
            rows.extend(now.rows().filter(|row| !keys.contains(&schema.key_text(row))));
            let rows = Value::Array(rows);
            if tables[&schema.name] != rows {
                let now = std::mem::replace(&mut tables[&schema.name], rows);
                if C::deserialize(&tables).is_err() {
                    tables[&schema.name] = now;
                    unfit.push(schema.name.clone());
                }
            }
        }
        Some((C::deserialize(&tables).ok()?, unfit))
    }
}

fn stored_rows(snapshot: &Path) -> Option<Vec<Value>> {
    serde_json::from_slice(&fs::read(snapshot).ok()?).ok()
}

fn fit(rows: &mut [Value], schema: &Schema, today: Vec<Value>) {
    let today = HashMap::<_, _>::from_iter(today.iter().map(|row| (schema.key_text(row), row)));
    for row in rows {
        let now = today.get(&schema.key_text(row)).copied();
        schema.row.keep_own_fields(row);
        fill(row, &schema.row, now.unwrap_or(&Value::Null));
    }
}

/// A column that was added since takes its default. With none, it is no change to the row.
fn fill(value: &mut Value, record: &Record, now: &Value) {
    let Value::Object(object) = value else { return };
    for field in &record.fields {
        let (name, now) = (field.name.clone(), &now[&field.name]);
        match (object.get_mut(&name), &field.blank) {
            (Some(value), _) => field.group().into_iter().for_each(|it| fill(value, it, now)),
            (None, Blank::Default(default)) => drop(object.insert(name, default.clone())),
            (None, Blank::Refused) => drop(object.insert(name, now.clone())),
            (None, Blank::LeftOut) => {}
        }
    }
}
