//! Narrows valid tables to what one group's build has, such as the server's.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::Value;
use sheetbake_model::{Schema, SchemaError, Snapshot, Type, workbook::loosely};
use sheetbake_spelling::nearest;
use sheetbake_types::message;

use crate::{
    Code, Import, ImportedTable, diagnostic::Fault, names::shortened, references::MentionFaults,
};

/// The keys of the rows that are left out, by their table.
type LeftOut = HashMap<String, HashSet<String>>;

impl Import {
    /// Takes out the tables, columns and rows that are not of the group, and returns the schemas of
    /// what is left. A reference to a row that is taken out becomes an error.
    ///
    /// `schemas` must be those that were read.
    pub fn narrow(
        &mut self,
        schemas: &[Schema],
        group: &str,
    ) -> Result<Vec<Schema>, Vec<SchemaError>> {
        let narrowed = Vec::from_iter(schemas.iter().map(|schema| schema.for_group(group)));
        let mut errors = refused_references(schemas, &narrowed, group);
        errors.extend(misspelt(group, schemas, &self.tables));
        if !errors.is_empty() {
            return Err(errors);
        }
        let left_out: LeftOut = (schemas.iter().zip(&self.tables))
            .filter(|(schema, _)| schema.row_groups.is_some())
            .map(|(schema, table)| {
                let rows = table.snapshot.rows().filter(|row| !is_in(group, schema, row));
                (schema.name.clone(), rows.filter_map(|row| schema.key_text(&row)).collect())
            })
            .collect();
        let all = std::mem::take(&mut self.tables).into_iter().zip(schemas).zip(&narrowed);
        for ((mut table, whole), schema) in all {
            let Some(schema) = schema else { continue };
            let broken = narrow_table(&mut table, whole, schema, group, &left_out);
            let mut faults = MentionFaults::default();
            // With a faulty row, positions are off. That row stops the build by itself.
            for (target, references) in table.references.iter().filter(|_| table.is_complete) {
                for it in references {
                    if broken.contains(&(it.position as usize, target.clone(), it.text.to_string()))
                    {
                        faults.push(&table, it, Code::DanglingReference, || {
                            row_left_out(&it.text, target, group)
                        });
                    }
                }
            }
            self.diagnostics.extend(faults.into_diagnostics());
            self.tables.push(table);
        }
        Ok(narrowed.into_iter().flatten().collect())
    }
}

/// Returns each reference that is kept and leads to a row that is not: the position that its row
/// had, the table and the key.
fn narrow_table(
    table: &mut ImportedTable,
    whole: &Schema,
    schema: &Schema,
    group: &str,
    left_out: &LeftOut,
) -> HashSet<(usize, String, String)> {
    let (mut snapshot, mut positions, mut broken) =
        (Snapshot::default(), Vec::new(), HashSet::new());
    let kept = table.snapshot.rows().enumerate().filter(|(_, row)| is_in(group, whole, row));
    for (position, mut row) in kept {
        schema.row.keep_own_fields(&mut row);
        for field in &schema.row.fields {
            field.holds.visit(&row[&field.name], &mut |holds, value| {
                if let Some((target, keys)) =
                    holds.reference.as_ref().and_then(|it| left_out.get_key_value(it))
                    && keys.contains(&text_of(value))
                {
                    broken.insert((position, target.clone(), text_of(value)));
                }
            });
        }
        snapshot.push(&row);
        positions.push(position);
    }
    table.starts = positions.iter().map(|&position| table.starts[position]).collect();
    table.percentages.keep(&positions);
    table.snapshot = snapshot;
    broken
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The groups that a row is tagged with.
fn tags(schema: &Schema, row: &Value) -> Vec<String> {
    let Some(name) = &schema.row_groups else { return Vec::new() };
    match row.get(name).or_else(|| name.split('.').try_fold(row, |value, name| value.get(name))) {
        Some(Value::Array(tags)) => tags.iter().map(text_of).collect(),
        None | Some(Value::Null) => Vec::new(),
        // One text may name several, as `client, server` does.
        Some(tag) => text_of(tag)
            .split([',', '，', '、', ';', '；'])
            .map(|it| it.trim().to_owned())
            .collect(),
    }
}

fn is_in(group: &str, schema: &Schema, row: &Value) -> bool {
    let tags = tags(schema, row);
    tags.iter().all(String::is_empty) || tags.iter().any(|tag| loosely(tag) == loosely(group))
}

/// A group that nothing names is a way to leave out all that is tagged, unless it is a slip.
fn misspelt(group: &str, schemas: &[Schema], tables: &[ImportedTable]) -> Option<SchemaError> {
    let mut known = Vec::new();
    for (schema, table) in schemas.iter().zip(tables) {
        let rows = table.snapshot.rows().take_while(|_| schema.row_groups.is_some());
        let mut own = BTreeSet::from_iter(rows.flat_map(|row| tags(schema, &row)));
        own.extend(schema.named_groups().into_iter().map(str::to_owned));
        known.extend(own.into_iter().map(|name| (name, &schema.name)));
    }
    let (meant, table) = nearest(group, known.iter().map(|it| (it.0.as_str(), it)))?;
    (loosely(meant) != loosely(group)).then(|| {
        let message = message!(
            "nothing is in the group \"{group}\"; did you mean \"{meant}\"?",
            "沒有任何內容屬於群組「{group}」，是不是要寫「{meant}」？"
        );
        SchemaError::new(table, "", message)
    })
}

/// The columns that are kept, and refer to a table that is not.
fn refused_references(
    schemas: &[Schema],
    narrowed: &[Option<Schema>],
    group: &str,
) -> Vec<SchemaError> {
    let mut errors = Vec::new();
    for (Schema { name: target, .. }, _) in schemas.iter().zip(narrowed).filter(|it| it.1.is_none())
    {
        let refers = |holds: &Type| holds.reference.as_ref() == Some(target);
        for schema in narrowed.iter().flatten() {
            for column in schema.columns().iter().filter(|it| it.field().holds.any(&refers)) {
                let message = message!(
                    "it refers to the table {target}, which the group {group} leaves out; give both the same `x-groups`",
                    "它引用了資料表 {target}，但群組 {group} 不含那張表；請讓兩者的 `x-groups` 相同"
                );
                errors.push(SchemaError::new(&schema.name, &column.name(), message));
            }
        }
    }
    errors
}

fn row_left_out(key: &str, table: &str, group: &str) -> Fault {
    let key = shortened(key);
    let message = message!(
        "the group {group} leaves out the row \"{key}\" of the table {table}",
        "群組 {group} 不含資料表 {table} 的「{key}」這一列"
    );
    Fault::new(Code::DanglingReference, message).with_help(message!(
        "add that row to the group, or leave this one out too",
        "請把那一列加入這個群組，或讓這一列也不屬於它"
    ))
}
