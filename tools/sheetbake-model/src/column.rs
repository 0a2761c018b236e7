//! A row's fields as the flat columns of a sheet.

use serde_json::Value;

use crate::{Blank, Field, Record, Schema};

/// One column of a sheet: a field, and the groups that it lies in.
#[derive(Clone, Debug)]
pub struct Column<'a> {
    groups: Vec<&'a Field>,
    field: &'a Field,
}

impl Schema {
    /// The table's columns, in the schema's order.
    pub fn columns(&self) -> Vec<Column<'_>> {
        columns_of(&self.row, &[])
    }
}

fn columns_of<'a>(record: &'a Record, groups: &[&'a Field]) -> Vec<Column<'a>> {
    let columns = |field: &'a Field| match field.group() {
        Some(group) => columns_of(group, &[groups, &[field]].concat()),
        None => vec![Column { groups: groups.to_vec(), field }],
    };
    record.fields.iter().flat_map(columns).collect()
}

impl<'a> Column<'a> {
    /// The field that this column fills.
    pub fn field(&self) -> &'a Field {
        self.field
    }

    /// The groups, outermost first, and then the field.
    pub fn path(&self) -> impl Iterator<Item = &'a Field> {
        self.groups.iter().copied().chain([self.field])
    }

    /// Its header, as `name.en`.
    pub fn name(&self) -> String {
        self.joined(|field| &field.name)
    }

    /// Its header written in titles, where the schema gives them.
    pub fn label(&self) -> String {
        self.joined(|field| field.title.as_ref().unwrap_or(&field.name))
    }

    /// Whether every sheet must have it.
    pub fn is_required(&self) -> bool {
        self.path().all(|field| matches!(field.blank, Blank::Refused | Blank::Default(Value::Null)))
    }

    /// This column's value in a row.
    pub fn value<'row>(&self, row: &'row Value) -> Option<&'row Value> {
        self.path().try_fold(row, |value, field| value.get(&field.name)).filter(|v| !v.is_null())
    }

    fn joined(&self, part: impl Fn(&'a Field) -> &'a str) -> String {
        self.path().map(part).collect::<Vec<_>>().join(".")
    }
}
