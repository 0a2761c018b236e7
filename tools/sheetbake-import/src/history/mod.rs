//! What has become of a folder's ids: those that were released, and each change since.

mod changes;
mod check;
mod released;

use std::path::Path;

use serde_json::{Map, Value};
use sheetbake_model::Schema;

pub use self::changes::IdChange;
use self::{changes::Changes, released::Released};
use crate::{Diagnostic, ImportedTable, Importer};

/// The table of changes. It needs a schema only where a program wants it baked.
pub const ID_CHANGES: &str = "id_changes";
/// The file of that table, at the top of the folder.
pub const ID_CHANGES_FILE: &str = "id_changes.csv";
/// The list of released ids, beside it.
pub const RELEASED_IDS_FILE: &str = "released_ids.json";

/// What is remembered of a row that may go, such as its name, by column.
type Details = Map<String, Value>;

/// The two files. One that is not there is as good as empty.
///
/// ```
/// use sheetbake_import::{Importer, Notations};
///
/// let folder = tempfile::tempdir()?;
/// let changes = "table,id,new_id\nitems,ax,axe\nitems,axe,hatchet\nitems,bow,\n";
/// std::fs::write(folder.path().join("id_changes.csv"), changes)?;
/// let history = Importer::new(&Notations::default()).history(folder.path()).unwrap();
/// assert_eq!(history.last_change("items", "ax").unwrap().new_id.as_deref(), Some("hatchet"));
/// assert_eq!(history.last_change("items", "bow").unwrap().new_id, None);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct History {
    changes: Changes,
    released: Released,
}

impl Importer<'_> {
    /// Reads the history of a folder. [`History`] has an example.
    pub fn history(&self, root: &Path) -> Result<History, Box<Diagnostic>> {
        let (changes, released) = (root.join(ID_CHANGES_FILE), root.join(RELEASED_IDS_FILE));
        let history = History {
            changes: Changes::read(self, &changes)?,
            released: Released::read(&released)?,
        };
        history.released.check_start_of(&history.changes.all, &changes)?;
        Ok(history)
    }
}

impl History {
    /// The latest change of the row that last gave up this key.
    pub fn last_change(&self, table: &str, key: &str) -> Option<&IdChange> {
        let since = self.changes.all.iter().rposition(|it| it.table == table && it.id == key)?;
        self.follow(table, key, since)
    }

    /// Whether a row of the last release should have this key now.
    pub fn is_released(&self, table: &str, key: &str) -> bool {
        self.expected(table).any(|(own, _)| own == key)
    }

    /// Adds a change. A retired row is remembered by `row`, or else by the list of released ids.
    pub fn record(&mut self, change: IdChange, row: Option<&Value>, schemas: &[Schema]) {
        let released = || self.expected(&change.table).find(|(key, _)| *key == change.id);
        let details = match row {
            _ if change.new_id.is_some() => Details::new(),
            Some(row) => details_of(row, &detail_columns(schemas)),
            None => released().map(|(_, details)| details.clone()).unwrap_or_default(),
        };
        self.changes.push(change, details);
    }

    /// The bytes of [`ID_CHANGES_FILE`].
    pub fn changes_file(&self) -> Vec<u8> {
        self.changes.to_csv().into_bytes()
    }

    /// The bytes of [`RELEASED_IDS_FILE`], if these tables were released now.
    pub fn released_file(&self, schemas: &[Schema], tables: &[ImportedTable]) -> Vec<u8> {
        let columns = detail_columns(schemas);
        let listed = schemas.iter().zip(tables).filter(|(schema, _)| schema.has_free_keys());
        let tables = listed.map(|(schema, table)| {
            let rows = table.snapshot().rows();
            let rows =
                rows.filter_map(|it| Some((schema.key_text(&it)?, details_of(&it, &columns))));
            (schema.name.clone(), rows.collect())
        });
        Released::new(&self.changes.all, tables.collect()).to_json().into_bytes()
    }

    /// The last of the changes from `since` on that befell the row which then had this key.
    fn follow(&self, table: &str, key: &str, since: usize) -> Option<&IdChange> {
        let changes = self.changes.all[since..].iter().filter(|it| it.table == table);
        changes.fold(None, |last: Option<&IdChange>, change| {
            let now = last.map_or(Some(key), |it| it.new_id.as_deref());
            if now == Some(&change.id) { Some(change) } else { last }
        })
    }

    /// The released rows that are not retired, under the keys that they should have now.
    fn expected<'a>(&'a self, table: &'a str) -> impl Iterator<Item = (&'a str, &'a Details)> {
        self.released.rows(table).iter().filter_map(move |(key, details)| {
            let change = self.follow(table, key, self.released.changes.len());
            Some((change.map_or(Some(&**key), |it| it.new_id.as_deref())?, details))
        })
    }
}

/// The columns that a studio's own schema adds to the table of changes.
fn detail_columns(schemas: &[Schema]) -> Vec<String> {
    let columns = schemas.iter().filter(|it| it.name == ID_CHANGES).flat_map(Schema::columns);
    columns.map(|it| it.name()).filter(|name| !changes::COLUMNS.contains(&&**name)).collect()
}

fn details_of(row: &Value, columns: &[String]) -> Details {
    let values = columns.iter().filter_map(|name| Some((name.clone(), cell(row, name)?.clone())));
    values.collect()
}

fn cell<'a>(row: &'a Value, column: &str) -> Option<&'a Value> {
    let value = column.split('.').try_fold(row, |value, field| value.get(field));
    value.filter(|it| it.is_string() || it.is_number() || it.is_boolean())
}
