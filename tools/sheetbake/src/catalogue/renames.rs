//! The rows that were renamed or retired since an earlier revision.

use serde_json::Value;
use sheetbake_model::Schema;

use crate::edit::{Fate, key_like, mapped};

/// What has befallen an earlier row's id.
#[derive(Clone)]
pub(super) enum Former {
    /// It had this key, and has been given today's.
    Renamed(String),
    /// Whichever row has its key today is another.
    Retired,
}

/// Rows of the table of id changes, the oldest first.
pub(super) struct Renames(Vec<Value>);

impl Renames {
    /// Those that the revision lacks. After a merge, they need not be the last.
    pub fn since(mut known: Vec<Value>, mut today: Vec<Value>) -> Self {
        today.retain(|row| {
            let is_same = |it: &Value| ["table", "id", "new_id"].iter().all(|at| it[at] == row[at]);
            known.iter().position(is_same).map(|at| known.remove(at)).is_none()
        });
        Self(today)
    }

    /// Gives an earlier row today's ids, its own and those that it refers to. A rename is then no
    /// change to the rows that name the renamed one.
    pub fn follow(&self, schema: &Schema, row: &mut Value) -> Option<Former> {
        let key = schema.key_text(row);
        let fates = |table: &str, key: &str| match self.fate(table, key) {
            Fate::Removed => Fate::Kept,
            fate => fate,
        };
        for field in &schema.row.fields {
            if let Some(value) = row.get_mut(&field.name) {
                *value = mapped(&field.holds, value, &fates).unwrap_or_default();
            }
        }
        let key = key?;
        match self.fate(&schema.name, &key) {
            Fate::Replaced(new) if new != key => {
                let own = row.get_mut(&schema.key_field()?.name)?;
                *own = key_like(own, new);
                Some(Former::Renamed(key))
            }
            Fate::Removed => Some(Former::Retired),
            Fate::Kept | Fate::Replaced(_) => None,
        }
    }

    fn fate(&self, table: &str, key: &str) -> Fate<'_> {
        let mut now = None;
        for change in self.0.iter().filter(|it| it["table"] == table) {
            if change["id"] == now.unwrap_or(key) {
                let Some(new) = change["new_id"].as_str() else { return Fate::Removed };
                now = Some(new);
            }
        }
        now.map_or(Fate::Kept, Fate::Replaced)
    }
}
