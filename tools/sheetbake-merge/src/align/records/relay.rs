//! Finds rows for a record's merged items.
//!
//! An item keeps its row where it can. It cannot if it enters or leaves the record's first row, or
//! if the list beside it has grown otherwise. Its cells are then carried over.

use std::collections::{BTreeMap, HashSet};

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;
use sheetbake_xlsx::{EditError, Slot, Workbook};

use super::{Record, Records, Rows, items::Item, lists::List};
use crate::{align::alignment::Sources, three_way::SIDES};

/// For each version, the cells that come to a merged address by themselves, each with its style.
/// `None` leaves the address blank.
#[derive(Default)]
pub(crate) struct Carried([BTreeMap<CellAddress, Option<(Slot, u32)>>; 3]);

impl Carried {
    /// Whether a version has a cell for this address, if that does not go by its row.
    pub fn has(&self, version: usize, at: CellAddress) -> Option<bool> {
        self.0[version].get(&at).map(Option::is_some)
    }

    /// The sheet's rows and columns must have their merged places.
    pub fn put_in(
        &self,
        version: usize,
        workbook: &mut Workbook,
        sheet: &str,
    ) -> Result<(), EditError> {
        for (at, cell) in &self.0[version] {
            let sheet = workbook.sheet_mut(sheet)?;
            sheet.copy_contents(*at, cell.as_ref().map(|(slot, _)| slot));
            cell.iter().for_each(|(_, style)| sheet.set_style(*at, *style));
        }
        Ok(())
    }
}

impl Records<'_, '_> {
    /// `aligned` are the record's rows as they would merge if items did not matter.
    pub(super) fn relay(
        &mut self,
        record: &Record,
        lists: &[List],
        items: Vec<Vec<Item>>,
        aligned: &[Sources],
        rows: &mut Rows,
    ) {
        let (lists, mut is_safe) = (List::flattened(lists), true);
        for (sources, items) in self.with_rows(record, items, aligned) {
            let place = rows.lines.len() as u32;
            for (version, list) in (0..3).flat_map(|it| lists.iter().map(move |list| (it, *list))) {
                let own = sources[version];
                let holds_item = |row: u32| {
                    let is_own =
                        own == record.heads[version] || self.views[version].holds_items(row);
                    is_own && self.starts_item(version, list, row)
                };
                let from = match items.iter().find(|it| std::ptr::eq(it.list, list)) {
                    Some(item) if item.rows[version] != own => item.rows[version],
                    None if own.is_some_and(holds_item) => None,
                    _ => continue,
                };
                is_safe &= [from, own].iter().flatten().all(|it| self.is_loose(version, list, *it));
                let sheet = self.views[version].sheet;
                rows.carried.0[version].extend(list.own.iter().map(|&column| {
                    let at = from.and_then(|row| self.address(version, row, column));
                    let cell =
                        at.map(|at| (sheet.slot(at).cloned().unwrap_or_default(), sheet.style(at)));
                    (CellAddress::new(place, column), cell)
                }));
            }
            rows.lines.push(sources);
        }
        if !is_safe {
            let name = &record.name;
            let message = message!(
                "items of {name} had to change rows, and their formulas, comments, merged cells or unknown columns could not follow; check them",
                "{name} 有項目必須換列，而它們的公式、註解、合併儲存格或不明的欄位無法跟著移動；請檢查"
            );
            self.conflicts.add(self.spot(record), message);
        }
    }

    /// Every merged row, with the items that start in it. Comments and notes keep rows of their own.
    fn with_rows<'l>(
        &self,
        record: &Record,
        items: Vec<Vec<Item<'l>>>,
        aligned: &[Sources],
    ) -> Vec<(Sources, Vec<Item<'l>>)> {
        let (mut taken, mut rows) = (HashSet::new(), Vec::new());
        let free = |taken: &HashSet<_>, rows: &Sources| {
            [0, 1, 2].map(|it| rows[it].filter(|row| !taken.contains(&(it, *row))))
        };
        for starting in items {
            let own = starting.iter().rev().map(|item| free(&taken, &item.rows));
            let own = own.max_by_key(|it| it.iter().flatten().count()).unwrap_or_default();
            let sources = if rows.is_empty() { record.heads } else { own };
            taken.extend((0..3).filter_map(|it| Some((it, sources[it]?))));
            rows.push((sources, starting));
        }
        let mut under = 0;
        for sources in aligned {
            let is_it =
                |own: &Sources| (0..3).any(|it| own[it].is_some() && own[it] == sources[it]);
            under = rows.iter().position(|(own, _)| is_it(own)).unwrap_or(under);
            let rest = free(&taken, sources);
            if SIDES.iter().any(|side| rest[*side].is_some_and(|it| self.says_more(*side, it))) {
                under += 1;
                rows.insert(under, (rest, Vec::new()));
            }
        }
        rows
    }

    /// Whether a row is there for more than its items.
    fn says_more(&self, version: usize, row: u32) -> bool {
        let view = &self.views[version];
        let others = view.cells(row, |column| Some(column).filter(|it| !view.is_of_list(*it)));
        let has_note = || view.notes.keys().any(|at| at.row == row && !view.is_of_list(at.column));
        !view.holds_items(row) || others.iter().any(|(_, it)| it.is_typed()) || has_note()
    }

    /// Whether nothing ties an item's cells to their row. A column that only another branch's schema
    /// knows may be a part of the item.
    fn is_loose(&self, version: usize, list: &List, row: u32) -> bool {
        let view = &self.views[version];
        let is_unknown = |column: &u32| {
            view.table.as_ref().is_some_and(|table| {
                let is_note = |header: &String| header.trim_start().starts_with(['#', '＃']);
                !table.parts.contains_key(column) && !table.columns.get(column).is_none_or(is_note)
            })
        };
        let is_tied = |at: CellAddress| {
            view.sheet.slot(at).is_some_and(|it| it.cell().formula.is_some() || it.is_rich_value())
                || view.notes.contains_key(&at)
                || view.sheet.merged_area(at).is_some()
        };
        view.cells(row, |column| Some(column).filter(is_unknown)).is_empty()
            && !list.own.iter().filter_map(|it| self.address(version, row, *it)).any(is_tied)
    }
}
