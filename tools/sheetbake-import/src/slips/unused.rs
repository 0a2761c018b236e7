//! Rows that no cell refers to.

use std::collections::HashSet;

use sheetbake_model::Schema;
use sheetbake_types::{Slip, message};

use super::Found;
use crate::{ImportedTable, names::shortened};

pub(super) fn rows(schema: &Schema, table: &ImportedTable, all: &[ImportedTable]) -> Vec<Found> {
    let (mut named, mut referrers) = (HashSet::new(), Vec::new());
    for other in all {
        for (_, mentions) in other.references.iter().filter(|(target, _)| *target == table.name) {
            referrers.push(other.name());
            // A row that names itself is no nearer to being used.
            let is_own = |text: &str, position: u32| {
                other.name == table.name
                    && table.keys.get(text) == table.starts.get(position as usize)
            };
            let outside = mentions.iter().filter(|it| !is_own(&it.text, it.position));
            named.extend(outside.map(|it| &*it.text));
        }
    }
    let referrers = referrers.join(", ");
    let help = match referrers.is_empty() {
        true => message!("refer to it, or delete it", "請在別處填上它，或刪掉這一列"),
        false => {
            message!("name it in {referrers}, or delete it", "請把它填進 {referrers}，或刪掉這一列")
        }
    };
    let unused = table.keys().into_iter().filter(|(key, _)| !named.contains(key));
    let found = unused.filter_map(|(key, start)| {
        let key = shortened(key);
        Some(Found {
            slip: Slip::UnusedRow,
            position: table.starts.binary_search(&start).ok()?,
            column: schema.key.first()?.clone(),
            message: message!(
                "no cell refers to {key}, so it never comes into the game",
                "沒有任何儲存格用到 {key}，它不會出現在遊戲中"
            ),
            help: Some(help.clone()),
        })
    });
    found.collect()
}
