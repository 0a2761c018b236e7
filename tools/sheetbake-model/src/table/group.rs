//! What one group's build has of a table, such as the server's.

use serde_json::Value;

use crate::{Blank, Field, Kind, Record, Schema, Type, workbook::loosely};

impl Schema {
    /// The table without the fields that a group leaves out. `None` if it leaves the table out.
    ///
    /// Its `json` stays whole, as the sheets still have every column.
    ///
    /// ```
    /// use serde_json::json;
    /// use sheetbake_model::Schema;
    ///
    /// let odds = json!({ "type": "number", "x-groups": "server" });
    /// let columns = json!({ "id": { "type": "string" }, "odds": odds });
    /// let schema = Schema::new("loot", json!({ "properties": columns })).unwrap();
    /// let (client, mut row) = (schema.for_group("client").unwrap(), json!({ "id": "a", "odds": 1 }));
    /// client.row.keep_own_fields(&mut row);
    /// assert_eq!(row, json!({ "id": "a" }));
    /// assert_eq!(schema.named_groups(), ["server"]);
    /// ```
    pub fn for_group(&self, group: &str) -> Option<Self> {
        let mut schema = is_in(&self.groups, group).then(|| self.clone())?;
        schema.row.narrow(group);
        schema.indexes.retain(|name| schema.row.path(name).is_some());
        Some(schema).filter(|schema| !schema.row.fields.is_empty())
    }

    /// Every group that an `x-groups` in it names.
    pub fn named_groups(&self) -> Vec<&str> {
        let mut groups = Vec::from_iter(self.groups.iter().map(String::as_str));
        self.row.fields.iter().for_each(|field| field.name_groups(&mut groups));
        groups
    }
}

fn is_in(groups: &[String], group: &str) -> bool {
    groups.is_empty() || groups.iter().any(|it| loosely(it) == loosely(group))
}

impl Field {
    fn name_groups<'a>(&'a self, groups: &mut Vec<&'a str>) {
        groups.extend(self.groups.iter().map(String::as_str));
        self.holds.name_groups(groups);
    }
}

impl Record {
    fn narrow(&mut self, group: &str) {
        self.fields.retain_mut(|Field { groups, holds, blank, .. }| {
            holds.narrow(group);
            if let Blank::Default(default) = blank {
                holds.keep_own_fields(default);
            }
            let is_emptied = matches!(&holds.kind, Kind::Record(it) if it.fields.is_empty());
            is_in(groups, group) && !is_emptied
        });
    }

    /// Takes out of an object, at any depth, the fields that this record lacks.
    pub fn keep_own_fields(&self, value: &mut Value) {
        self.keep(value, None);
    }

    fn keep(&self, value: &mut Value, tag: Option<&str>) {
        let Value::Object(object) = value else { return };
        object.retain(|name, value| match self.field(name) {
            Some(field) => {
                field.holds.keep_own_fields(value);
                true
            }
            None => tag == Some(name),
        });
    }
}

impl Type {
    fn name_groups<'a>(&'a self, groups: &mut Vec<&'a str>) {
        match &self.kind {
            Kind::Record(record) => record.fields.iter().for_each(|it| it.name_groups(groups)),
            Kind::Union(union) => union.fields().for_each(|it| it.name_groups(groups)),
            _ => self.children().for_each(|it| it.name_groups(groups)),
        }
    }

    fn narrow(&mut self, group: &str) {
        match &mut self.kind {
            Kind::List(item) => item.narrow(group),
            Kind::Map(map) => map.value.narrow(group),
            Kind::Record(record) => record.narrow(group),
            Kind::Union(union) => union.variants.iter_mut().for_each(|it| it.record.narrow(group)),
            _ => {}
        }
    }

    fn keep_own_fields(&self, value: &mut Value) {
        match (&self.kind, value) {
            (Kind::List(item), Value::Array(items)) => {
                items.iter_mut().for_each(|value| item.keep_own_fields(value));
            }
            (Kind::Map(map), Value::Object(entries)) => {
                entries.values_mut().for_each(|value| map.value.keep_own_fields(value));
            }
            (Kind::Record(record), value) => record.keep(value, None),
            (Kind::Union(union), value) => {
                if let Some((_, variant)) = union.variant_of(value) {
                    variant.record.keep(value, Some(&union.tag.name));
                }
            }
            _ => {}
        }
    }
}
