//! The rows of an earlier revision, fitted to today's schemas.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::Path,
};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sheetbake_import::{ImportedTable, Importer};
use sheetbake_model::{Blank, Record, Schema, Snapshot};

use crate::{Pipeline, Tables};

/// What patch notes compare today's rows with.
pub struct Earlier(HashMap<String, Vec<Value>>);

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
        let table = |(schema, now): (&Schema, &Snapshot)| {
            let read = imported.iter().find(|it| it.name() == schema.name);
            let read_rows = |it: &ImportedTable| it.snapshot().rows().collect();
            let stored = || {
                let json = fs::read(snapshots.join(format!("{}.json", schema.name))).ok()?;
                Some(fitted(serde_json::from_slice(&json).ok()?, schema, now.rows().collect()))
            };
            let whole = read.filter(|it| it.is_complete() && !it.is_absent()).map(read_rows);
            let mut rows: Vec<Value> =
                whole.or_else(stored).or(read.map(read_rows)).unwrap_or_default();
            rows.iter_mut().for_each(|row| pipeline.translations.convert(&schema.row, row));
            (schema.name.clone(), rows)
        };
        Self(today.snapshots().map(table).collect())
    }

    pub(super) fn rows(&self, table: &str) -> &[Value] {
        self.0.get(table).map_or(&[], Vec::as_slice)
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

fn fitted(mut rows: Vec<Value>, schema: &Schema, today: Vec<Value>) -> Vec<Value> {
    let today = HashMap::<_, _>::from_iter(today.iter().map(|row| (schema.key_text(row), row)));
    for row in &mut rows {
        let now = today.get(&schema.key_text(row)).copied();
        schema.row.keep_own_fields(row);
        fill(row, &schema.row, now.unwrap_or(&Value::Null));
    }
    rows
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
