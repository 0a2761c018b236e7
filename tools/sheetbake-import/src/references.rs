//! Checks that every reference names a row.

use std::collections::BTreeMap;

use sheetbake_spelling::nearest;
use sheetbake_types::message;

use crate::{
    Code, Diagnostic, ImportedTable,
    diagnostic::{Fault, Folder},
    names::shortened,
    table::Mention,
};

pub(crate) fn dangling(table: &ImportedTable, all: &[ImportedTable]) -> Vec<Diagnostic> {
    let mut faults = MentionFaults::default();
    for (name, references) in &table.references {
        let target = all.iter().find(|target| target.name == *name && target.has_all_keys);
        let Some(target) = target else { continue };
        for reference in references.iter().filter(|it| !target.keys.contains_key(&it.text)) {
            faults.push(table, reference, Code::DanglingReference, || {
                no_such_row(&reference.text, target)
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
