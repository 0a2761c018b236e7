//! Finds the released ids that have vanished, the retired ones that are back, and what became of a
//! key that no row has.

use std::collections::{BTreeSet, HashMap, HashSet};

use sheetbake_model::Schema;
use sheetbake_spelling::nearest;
use sheetbake_types::{Message, message};

use super::{Details, History, ID_CHANGES_FILE, cell};
use crate::{Code, Diagnostic, ImportedTable, Place};

/// A released key that no row has, and the new key that seems to be the same row.
pub(crate) struct Vanished<'a> {
    key: &'a str,
    retyped_as: Option<&'a str>,
}

impl History {
    pub(crate) fn vanished<'a>(
        &'a self,
        schema: &Schema,
        table: &'a ImportedTable,
    ) -> Vec<Vanished<'a>> {
        let is_gone = |key: &str| !table.keys.contains_key(key);
        if !schema.has_free_keys()
            || !table.has_all_keys
            || !self.expected(&table.name).any(|it| is_gone(it.0))
        {
            return Vec::new();
        }
        let expected = Vec::from_iter(self.expected(&table.name));
        let released: HashSet<_> = expected.iter().map(|it| it.0).collect();
        let present = table.keys().into_iter().map(|it| it.0);
        let added = runs(present, |key| !released.contains(key));
        let gone = runs(expected.iter().map(|it| it.0), is_gone);
        let new_keys = Vec::from_iter(added.values().flatten().copied());
        let rows = table.snapshot.rows().filter_map(|row| {
            let key = schema.key_text(&row).filter(|key| !released.contains(&**key))?;
            Some((&**table.keys.get_key_value(&*key)?.0, row))
        });
        let rows = Vec::from_iter(rows);
        let alike = |details: &Details| {
            let mut alike = rows.iter().filter(|(_, row)| {
                details.iter().any(|(column, it)| it.is_string() && cell(row, column) == Some(it))
            });
            alike.next().filter(|_| alike.next().is_none()).map(|it| it.0)
        };
        let in_its_place = |key: &str| {
            let (above, run) = gone.iter().find(|(_, run)| run.contains(&key))?;
            let now = added.get(above).filter(|now| now.len() == run.len())?;
            Some(now[run.iter().position(|it| *it == key)?])
        };
        let vanished = expected.iter().filter(|it| is_gone(it.0)).map(|&(key, details)| {
            let spelt_alike = || nearest(key, new_keys.iter().map(|it| (*it, *it)));
            let retyped_as = alike(details).or_else(|| in_its_place(key)).or_else(spelt_alike);
            Vanished { key, retyped_as }
        });
        vanished.collect()
    }

    /// The rows that have an id which was retired since the release, as when `##` is taken away
    /// again. Saves would lose such a row although it is there.
    pub(crate) fn returned(&self, schema: &Schema, table: &ImportedTable) -> Vec<Diagnostic> {
        let (name, mut retired) = (&table.name, BTreeSet::new());
        let recent = self.changes.all.iter().skip(self.released.changes.len());
        for change in recent.filter(|it| it.table == *name) {
            match &change.new_id {
                Some(taken) => retired.remove(taken),
                None => retired.insert(&change.id),
            };
        }
        let faults = retired.into_iter().filter_map(|key| {
            let cell = table.place_in(*table.keys.get(&**key)?, schema.key.first()?)?;
            let message = message!(
                "\"{key}\" is retired, so saved games would lose it although its row is here",
                "「{key}」已經退役，所以即使這一列還在，存檔也會失去它"
            );
            let help = message!(
                "to bring it back, delete its line from {ID_CHANGES_FILE}; if this is another row, give it another id",
                "如果要讓它回來，請刪除 {ID_CHANGES_FILE} 裡它的那一行；如果這是另一列，請換一個代號"
            );
            Some(Diagnostic::error(Code::BadIdHistory, message, cell).with_help(help))
        });
        faults.collect()
    }

    /// The help for a reference to a key that the table once had.
    pub(crate) fn advice(
        &self,
        key: &str,
        table: &ImportedTable,
        vanished: &[Vanished],
    ) -> Option<Message> {
        let retyped = |key: &str| vanished.iter().find(|it| it.key == key)?.retyped_as;
        if let Some(new) = retyped(key) {
            return Some(message!(
                "did you mean \"{new}\"? That row seems to have been \"{key}\"; `rename` changes every cell that names it",
                "是不是要填「{new}」？那一列原本似乎是「{key}」；`rename` 會修改所有提到它的儲存格"
            ));
        }
        let change = self.last_change(&table.name, key)?;
        let now = |key: &Option<String>| {
            let key = key.as_deref()?;
            let later = || self.last_change(&table.name, key)?.new_id.as_deref();
            let present = |key: &str| table.keys.contains_key(key).then(|| key.to_owned());
            present(key).or_else(|| present(retyped(key).or_else(later)?))
        };
        Some(match (now(&change.new_id), now(&change.stand_in)) {
            (Some(new), _) => message!(
                "did you mean \"{new}\"? The row was renamed",
                "是不是要填「{new}」？這一列已經改名"
            ),
            (None, Some(other)) => message!(
                "did you mean \"{other}\"? It stands in for this row, which was retired",
                "是不是要填「{other}」？這一列已經退役，由它代替"
            ),
            (None, None) if change.new_id.is_none() => message!(
                "the row was retired; name another, or take it out of this cell",
                "這一列已經退役；請改填別的，或把它從這一格拿掉"
            ),
            (None, None) => return None,
        })
    }
}

/// The keys that stand out, by the last key above them that does not.
fn runs<'a>(
    keys: impl Iterator<Item = &'a str>,
    stands_out: impl Fn(&str) -> bool,
) -> HashMap<Option<&'a str>, Vec<&'a str>> {
    let (mut above, mut runs) = (None, HashMap::<_, Vec<_>>::new());
    for key in keys {
        match stands_out(key) {
            true => runs.entry(above).or_default().push(key),
            false => above = Some(key),
        }
    }
    runs
}

impl Vanished<'_> {
    /// `prefix` is what commands want before the table's name.
    pub fn diagnostic(&self, schema: &Schema, table: &ImportedTable, prefix: &str) -> Diagnostic {
        let (name, key) = (&table.name, self.key);
        let message = message!(
            "\"{key}\" was released, so saved games may name it, but {name} no longer has that row",
            "「{key}」已經發佈，存檔裡可能有它，但 {name} 已經沒有這一列"
        );
        let help = match self.retyped_as {
            Some(new) => message!(
                "if it is now \"{new}\", run the command `rename {prefix}{name} {key} {new}`; if it is meant to go, `retire {prefix}{name} {key}`",
                "如果它改成了「{new}」，請執行指令 `rename {prefix}{name} {key} {new}`；如果確實要刪除，請執行 `retire {prefix}{name} {key}`"
            ),
            None => message!(
                "if it is meant to go, run the command `retire {prefix}{name} {key}`; if it has another id now, `rename {prefix}{name} {key} NEW`; or put the row back",
                "如果確實要刪除，請執行指令 `retire {prefix}{name} {key}`；如果只是換了代號，請執行 `rename {prefix}{name} {key} 新代號`；不然請把這一列放回去"
            ),
        };
        let cell = self.retyped_as.and_then(|new| table.place_in(table.keys[new], &schema.key[0]));
        let place: Place = cell.unwrap_or_else(|| table.source().clone());
        Diagnostic::error(Code::VanishedId, message, place).with_help(help)
    }
}
