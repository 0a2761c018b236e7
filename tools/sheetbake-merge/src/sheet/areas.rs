//! Merges what covers an area of cells, and merged cells in particular.

use std::collections::{BTreeSet, HashMap, HashSet};

use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_types::message;
use sheetbake_xlsx::{Axis, EditError, Sheet, Slot};

use super::SheetMerge;
use crate::{
    content::{Content, hash_of},
    three_way::{BASE, GUEST, HOST, SIDES, other, winner},
};

impl SheetMerge<'_, '_> {
    /// `None` if each side changed the area in its own way, and `Some(None)` if it is gone.
    pub(super) fn merged_area(&self, areas: [Option<Area>; 3]) -> Option<Option<Area>> {
        let normal = areas.map(|it| it.map(|it| self.layout.normal(it)));
        let side = winner(&normal)?;
        match (areas[HOST], areas[GUEST]) {
            (Some(host), Some(guest)) if normal[HOST] == normal[GUEST] => {
                self.layout.joined([areas[BASE].unwrap_or(host), host, guest]).map(Some)
            }
            // One side has resized it, and it still takes in what the other has added at its end.
            (Some(host), Some(guest)) => {
                let (own, theirs) = if side == HOST { (host, guest) } else { (guest, host) };
                Some(Some(Axis::BOTH.into_iter().fold(own, |area, axis| {
                    let spans = [areas[BASE].unwrap_or(own), host, guest].map(|it| axis.span(it));
                    let lines = self.layout.axis(axis);
                    let is_same = lines.normal(axis.span(own)) == lines.normal(axis.span(theirs));
                    lines
                        .joined(spans)
                        .filter(|_| is_same)
                        .map_or(area, |span| axis.with_span(area, span))
                })))
            }
            _ => Some(areas[side]),
        }
    }

    /// As [`merged_area`](Self::merged_area), for a filter or an Excel table. One that a side has
    /// put over all its data takes in the other side's new data, which a sort would leave behind.
    pub(super) fn merged_data_area(&self, areas: [Option<Area>; 3]) -> Option<Option<Area>> {
        let (side, area) = match areas {
            [None, Some(area), None] => (HOST, area),
            [None, None, Some(area)] => (GUEST, area),
            _ => return self.merged_area(areas),
        };
        Some(Some(Axis::BOTH.into_iter().fold(area, |area, axis| {
            axis.with_span(area, self.layout.with_added_data(axis, axis.span(area), side))
        })))
    }

    pub(super) fn merged_areas(&mut self) -> Result<(), EditError> {
        let all = self.sheets()?.map(|sheet| sheet.merged_areas());
        if all[GUEST] == all[BASE] && all[HOST] == all[BASE] {
            return Ok(());
        }
        // An area is known by the common lines in it. One on new lines alone is only itself.
        let identity = |area: Area| {
            let normal = self.layout.normal(area);
            Axis::BOTH.map(|it| {
                Some(normal[it as usize]).filter(|span| span.0 < span.1).ok_or(it.span(area))
            })
        };
        let known = all
            .each_ref()
            .map(|areas| areas.iter().map(|it| (identity(*it), *it)).collect::<HashMap<_, _>>());
        let added = all[GUEST].iter().filter(|it| !known[HOST].contains_key(&identity(**it)));
        let (mut merged, mut clashes) = (Vec::<Area>::new(), Vec::new());
        for &area in all[HOST].iter().chain(added) {
            let versions = known.each_ref().map(|areas| areas.get(&identity(area)).copied());
            let is_only_in =
                |side: usize| versions[side].is_some() && versions[other(side)].is_none();
            match self.merged_area(versions) {
                Some(None) => {}
                Some(Some(new)) if versions[BASE] == Some(new) => merged.push(new),
                Some(Some(new)) if !merged.iter().any(|it| it.overlaps(new)) => {
                    // A row of the other side would take on a value that nobody gave it.
                    let swallows = |side| is_only_in(side) && !self.is_all_of(side, new);
                    clashes.extend(SIDES.into_iter().any(swallows).then_some(new));
                    merged.push(new);
                }
                _ => {
                    clashes.push(area);
                    merged.extend(
                        versions[HOST].filter(|area| !merged.iter().any(|it| it.overlaps(*area))),
                    );
                }
            }
        }
        for area in clashes {
            let message = message!(
                "the merged cells {area} do not fit the changes of both sides; check them",
                "合併儲存格 {area} 與雙方的變更不相容；請檢查"
            );
            self.conflicts.add(self.spot(area.first), message);
        }
        self.host.sheet_mut(self.name).map(|sheet| sheet.set_merged_areas(merged))
    }

    fn is_all_of(&self, side: usize, area: Area) -> bool {
        let rows = self.layout.axis(Axis::Rows);
        (area.first.row..=area.last.row.min(rows.len())).all(|row| rows.has(side, row))
    }

    /// One side may have merged cells that the other typed in. `before` are the values that were
    /// hidden in the host already, as some programs leave them under merged cells.
    pub(super) fn hidden_values(&mut self, before: &HashSet<CellAddress>) -> Result<(), EditError> {
        let [base, host, guest] = self.sheets()?;
        let (in_guest, content) =
            (hidden_cells(guest), |sheet: &Sheet, at| hash_of(Content::of(sheet.slot(at))));
        let is_news = |at: &CellAddress| {
            let [old, now, theirs] = [base, host, guest].map(|sheet| content(sheet, *at));
            let was_hidden_in_host = before.contains(at) && (now != theirs || old == theirs);
            let was_hidden_in_guest = in_guest.contains(at) && now == theirs;
            !was_hidden_in_host && !was_hidden_in_guest
        };
        for at in BTreeSet::from_iter(hidden_cells(host).into_iter().filter(is_news)) {
            let message = message!(
                "one side typed in {at}, which the other side's merged cells now hide; unmerge them or clear it",
                "一方在 {at} 輸入了內容，卻被另一方的合併儲存格蓋住了；請取消合併或清除它"
            );
            self.conflicts.add(self.spot(at), message);
        }
        Ok(())
    }
}

/// The listed cells that lie under merged cells.
pub(super) fn covered_cells(sheet: &Sheet) -> impl Iterator<Item = (CellAddress, &Slot)> {
    let areas = sheet.merged_areas().into_iter();
    areas.flat_map(|area| sheet.slots_in(area).filter(move |(at, _)| *at != area.first))
}

/// The cells that hold something under merged cells.
pub(super) fn hidden_cells(sheet: &Sheet) -> HashSet<CellAddress> {
    covered_cells(sheet).filter(|(_, slot)| !slot.cell().is_empty()).map(|(at, _)| at).collect()
}
