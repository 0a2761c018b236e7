//! Checks that every reference, and every released id, names a row.

use std::{collections::BTreeMap, path::Path};

use sheetbake_model::Schema;
use sheetbake_spelling::nearest;
use sheetbake_types::{Message, message};

use crate::{
    Code, Diagnostic, History, ImportedTable, Importer, Place, RowAt,
    diagnostic::{Fault, Folder},
    names::shortened,
    table::Mention,
};

/// A cell that names a row.
///
/// ```
/// use sheetbake_import::{Importer, Notations};
///
/// let text = r#"{ "x-key": "id", "properties": {
///     "id": { "type": "string" }, "lord": { "type": "string", "x-ref": "heroes" } } }"#;
/// let schemas = [sheetbake_model::Schema::parse("heroes", text).unwrap()];
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("heroes.csv"), "id,lord\nliu,\nguan,liu\n")?;
/// let import = Importer::new(&Notations::default()).folder(folder.path(), &schemas).unwrap();
/// let found = import.tables[0].references_to("heroes", "liu");
/// assert_eq!(found[0].place.cell.unwrap().to_string(), "B3");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reference {
    /// The cell, with its row's key and its column.
    pub place: Place,
    /// Where its sheet stands among its table's.
    pub sheet: usize,
    /// Where its record starts.
    pub record: RowAt,
}

impl ImportedTable {
    /// Each of its cells that names this row of a table, once. [`Reference`] has an example.
    pub fn references_to(&self, table: &str, key: &str) -> Vec<Reference> {
        let all = self.references.iter().filter(|it| it.0 == table).flat_map(|it| &it.1);
        let cells = all.filter(|it| *it.text == *key).map(|it| ((it.sheet, it.cell), it));
        let reference = |mention: &Mention| {
            let sheet = mention.sheet as usize;
            let starts = &self.sheets[sheet].data_rows;
            let row = starts.iter().rfind(|row| **row <= mention.cell.row).copied().unwrap_or(0);
            Reference { place: self.place_of(mention), sheet, record: RowAt { sheet, row } }
        };
        BTreeMap::from_iter(cells).into_values().map(reference).collect()
    }

    /// The `x-file` and the value of each cell that names a file.
    pub fn named_files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().flat_map(|(path, all)| all.iter().map(move |it| (&**path, &*it.text)))
    }
}

pub(crate) fn faults(
    importer: &Importer,
    root: &Path,
    schemas: &[&Schema],
    tables: &[ImportedTable],
) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    let history: History =
        importer.history(root).map_err(|it| faults.push(*it)).unwrap_or_default();
    let mut vanished = BTreeMap::new();
    for (schema, table) in schemas.iter().zip(tables) {
        let own = history.vanished(schema, table);
        faults.extend(own.iter().map(|it| it.diagnostic(schema, table, importer.table_prefix)));
        faults.extend(history.returned(schema, table));
        vanished.insert(&table.name, own);
    }
    let advice = |key: &str, to: &ImportedTable| history.advice(key, to, &vanished[&to.name]);
    faults.extend(tables.iter().flat_map(|table| dangling(table, tables, &advice)));
    faults
}

fn dangling(
    table: &ImportedTable,
    all: &[ImportedTable],
    advice: &dyn Fn(&str, &ImportedTable) -> Option<Message>,
) -> Vec<Diagnostic> {
    let mut faults = MentionFaults::default();
    for (name, references) in &table.references {
        let target = all.iter().find(|target| target.name == *name && target.has_all_keys);
        let Some(target) = target else { continue };
        for reference in references.iter().filter(|it| !target.keys.contains_key(&it.text)) {
            faults.push(table, reference, Code::DanglingReference, || {
                let fault = no_such_row(&reference.text, target);
                advice(&reference.text, target).into_iter().fold(fault, Fault::with_help)
            });
        }
    }
    faults.into_diagnostics()
}

/// The faults of one table's mentions, folded sheet by sheet.
#[derive(Default)]
pub(crate) struct MentionFaults(BTreeMap<u32, Folder>);

impl MentionFaults {
    pub fn push(
        &mut self,
        table: &ImportedTable,
        mention: &Mention,
        code: Code,
        fault: impl FnOnce() -> Fault,
    ) {
        let folder = self.0.entry(mention.sheet).or_default();
        folder.push_at(code, mention.cell, || fault().at(table.place_of(mention)));
    }

    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        self.0.into_values().flat_map(Folder::into_diagnostics).collect()
    }
}

fn no_such_row(key: &str, target: &ImportedTable) -> Fault {
    let table = &target.name;
    let file = target.source().file.as_deref().unwrap_or(table.as_ref()).display();
    let help = match nearest(key, target.keys.keys().map(|key| (&**key, key))) {
        Some(meant) => {
            let meant = shortened(meant);
            message!("did you mean \"{meant}\"?", "是不是要填「{meant}」？")
        }
        None => message!(
            "use a key from {file}, or add the row there",
            "請填 {file} 裡的主鍵，或在那裡新增這一列"
        ),
    };
    let key = shortened(key);
    let message =
        message!("the table {table} has no row \"{key}\"", "資料表 {table} 裡沒有「{key}」這一列");
    Fault::new(Code::DanglingReference, message).with_help(help)
}
