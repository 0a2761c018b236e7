//! Keys that only the merge would repeat or bring back, in all the sheets of a table.

use std::collections::BTreeMap;

use sheetbake_import::CONFLICT_MARK;
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;
use sheetbake_xlsx::{EditError, Workbook};

use crate::{
    conflict::{Conflicts, Spot},
    table::Table,
    three_way::{BASE, SIDES, other},
};

/// The sheet and the first cell of each row that has a key, by its table and that key.
pub(crate) struct Keys(BTreeMap<(String, String), Vec<(String, CellAddress)>>);

impl Keys {
    /// Each table comes with the name of its sheet.
    pub fn of<'a>(
        workbook: &Workbook,
        tables: impl IntoIterator<Item = (&'a String, &'a Table)>,
    ) -> Result<Self, EditError> {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for (sheet, table) in tables {
            for (row, typed) in table.typed_keys(workbook.sheet(sheet)?) {
                let key = table.spellings.get(&typed).cloned().unwrap_or(typed);
                let place = (sheet.clone(), CellAddress::new(row, table.key_columns[0]));
                all.entry((table.name.clone(), key)).or_default().push(place);
            }
        }
        Ok(Self(all))
    }

    /// These are the merged keys, and `before` those of each version.
    pub fn report(&self, before: &[Self; 3], conflicts: &mut Conflicts) {
        for (of_table @ (_, key), places) in &self.0 {
            let old = before.each_ref().map(|it| it.0.get(of_table).map_or(&[][..], Vec::as_slice));
            if SIDES.iter().any(|side| old[*side].len() > 1) || key.starts_with(CONFLICT_MARK) {
                continue;
            }
            match (&places[..], old[BASE]) {
                ([(first, _), (sheet, at), ..], _) => {
                    let message = match first == sheet {
                        true => message!(
                            "each side gave the key \"{key}\" to another row",
                            "雙方各把主鍵「{key}」給了不同的列"
                        ),
                        false => message!(
                            "the key \"{key}\" is now in both {first} and {sheet}; keep one of the two",
                            "主鍵「{key}」現在同時出現在 {first} 和 {sheet}；請只保留其中一筆"
                        ),
                    };
                    conflicts.add(Spot { sheet, cell: Some(*at) }, message);
                }
                // Both sides took it out of its sheet, but one did so to put it in another.
                ([(sheet, at)], [(was_in, _)]) if sheet != was_in => {
                    let removed = |it: &usize| old[*it].is_empty() && !old[other(*it)].is_empty();
                    if let Some(remover) = SIDES.into_iter().find(removed) {
                        let spot = Spot { sheet, cell: Some(*at) };
                        conflicts.removed_and_changed(spot, &message!("{key}", "{key}"), remover);
                    }
                }
                _ => {}
            }
        }
    }
}
