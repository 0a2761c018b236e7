//! A row's fields as the flat columns of a sheet.

use std::collections::HashSet;

use serde_json::Value;
use sheetbake_types::{Message, message};

use crate::{Blank, Field, Record, Schema};

/// One column of a sheet: a field, and the groups that it lies in.
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::Schema;
///
/// let column = json!({ "title": "名稱", "properties": { "en": { "type": "string" } } });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// let column = &schema.columns()[0];
/// assert_eq!([column.name(), column.label()], ["a.en", "名稱.en"]);
/// assert_eq!(column.path().last(), Some(column.field()));
/// assert_eq!(column.value(&json!({ "a": { "en": "Guan Yu" } })), Some(&json!("Guan Yu")));
/// assert!(!column.is_required());
/// ```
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

    /// A property called `a.b` would have the header of the group `a`'s column `b`.
    pub(crate) fn check_headers(&self) -> Result<(), Message> {
        let mut seen = HashSet::new();
        match self.columns().iter().map(Column::name).find(|name| !seen.insert(name.clone())) {
            Some(name) => Err(message!(
                "two columns would both be headed `{name}`; rename one",
                "有兩個欄位的標題都會是 `{name}`；請更改其中一個"
            )),
            None => Ok(()),
        }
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
