//! Checks that every reference names a row.

use sheetbake_spelling::nearest;
use sheetbake_types::message;

use crate::{
    Code, Diagnostic, ImportedTable,
    diagnostic::{Fault, Folder},
    names::shortened,
    table::Reference,
};

pub(crate) fn dangling(table: &ImportedTable, all: &[ImportedTable]) -> Vec<Diagnostic> {
    let mut diagnostics = Folder::default();
    for (name, references) in &table.references {
        let target = all.iter().find(|target| target.name == *name && target.has_all_keys);
        let Some(target) = target else { continue };
        for Reference { cell, column, key } in references {
            if !target.keys.contains_key(key) {
                diagnostics.push_at(Code::DanglingReference, *cell, || {
                    no_such_row(key, target).at(table.place(*cell, &table.columns[*column].0))
                });
            }
        }
    }
    diagnostics.into_diagnostics()
}

fn no_such_row(key: &str, target: &ImportedTable) -> Fault {
    let table = &target.name;
    let file = target.source.file.as_deref().unwrap_or("".as_ref()).display();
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
