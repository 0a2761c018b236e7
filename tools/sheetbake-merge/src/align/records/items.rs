//! Merges a record's lists item by item, whichever rows the items stand in.

use sheetbake_types::message;

use super::{Record, Records, lists::List};
use crate::{
    align::{Alignment, Line, Pairing, alignment::Sources, removal::Removals},
    content::hash_of,
    three_way::{BASE, SIDES, merged},
};

/// A merged item.
pub(super) struct Item<'l> {
    pub list: &'l List,
    /// Its first row in each version that has it.
    pub rows: Sources,
}

impl Records<'_, '_> {
    /// The items that start in each row, the innermost first. `rows` are those of the record, or of
    /// the item that holds these lists.
    pub(super) fn merged_items<'l>(
        &mut self,
        record: &Record,
        lists: &'l [List],
        rows: [&[u32]; 3],
    ) -> Vec<Vec<Item<'l>>> {
        let mut all = vec![Vec::new()];
        for list in lists {
            let items = [0, 1, 2].map(|it| self.items(it, list, rows[it]));
            // Some designers keep the first row for what is not in the list.
            let starts_lower =
                |it: usize| items[it].first().is_some_and(|own| own[0] > rows[it][0]);
            let mut place = usize::from(merged([0, 1, 2].map(starts_lower)));
            for sources in self.aligned(record, list, &items).lines {
                let rows =
                    [0, 1, 2].map(|it| sources[it].map_or(&[][..], |at| &items[it][at as usize]));
                let mut own = self.merged_items(record, &list.inner, rows);
                own[0].push(Item { list, rows: rows.map(|it| it.first().copied()) });
                for starting in own {
                    all.resize_with(all.len().max(place + 1), Vec::new);
                    all[place].extend(starting);
                    place += 1;
                }
            }
        }
        all
    }

    fn aligned(&mut self, record: &Record, list: &List, items: &[Vec<Vec<u32>>; 3]) -> Alignment {
        let pairings = SIDES.map(|side| {
            let is_common = |column| [BASE, side].iter().all(|it| self.columns.has(*it, column));
            let [old, new] = [BASE, side].map(|it| self.lines(it, list, &items[it], is_common));
            Pairing::new(&old, &new)
        });
        let removals = Removals::find(pairings.each_ref(), |side, old, new, is_in_doubt| {
            let (old, new) = (&items[BASE][old as usize], &items[side][new as usize]);
            let is_own = |column| {
                self.column_maps[side].line(column).is_some_and(|it| list.columns.contains(&it))
            };
            let differs = |(old, new): (&u32, &u32)| {
                self.works[side - 1].has_changed(*old, *new, is_in_doubt, is_own)
            };
            // An item that was rewritten could not follow the other side's new order.
            (is_in_doubt && !pairings[side - 1].keeps_order())
                || old.len() != new.len()
                || old.iter().zip(new).any(differs)
        });
        let lines = [0, 1, 2].map(|it| self.lines(it, list, &items[it], |_| true));
        let alignment =
            Alignment::new(&lines, pairings.each_ref(), &removals.kept(), self.conflicts.ours);
        let (key, name) = (&record.name, &list.name);
        for dispute in removals.disputes(&alignment) {
            let number = dispute.line + 1;
            let what = message!("{key} {name}.{number}", "{key} 的 {name}.{number}");
            dispute.tell(self.spot(record), &what, self.conflicts);
        }
        if alignment.has_clashing_orders {
            let what = message!("the order of {key} {name}", "{key} 的 {name} 的順序");
            self.conflicts.both_changed(self.spot(record), &what);
        }
        alignment
    }

    /// Items resemble each other by their own cells, and are the same only if their lists are too.
    fn lines(
        &self,
        version: usize,
        list: &List,
        items: &[Vec<u32>],
        counts: impl Fn(u32) -> bool,
    ) -> Vec<Line> {
        let cells = |row: u32, columns: &[u32]| {
            Vec::from_iter(self.cells(version, row, columns).into_iter().filter(|it| counts(it.0)))
        };
        let line = |rows: &Vec<u32>| Line {
            whole: hash_of(Vec::from_iter(rows.iter().map(|row| cells(*row, &list.columns)))),
            ..Line::of_item(cells(rows[0], &list.own))
        };
        items.iter().map(line).collect()
    }
}
