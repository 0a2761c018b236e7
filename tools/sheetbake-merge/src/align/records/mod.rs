//! Gives the rows within each record their places, once the records have theirs.
//!
//! A record's first row stays its first, and its other rows stay together under it. Unless both
//! sides have changed its lists, they merge as the rows of a table without keys do.

mod items;
mod lists;
mod relay;

use std::collections::HashMap;

pub(crate) use relay::Carried;
use sheetbake_types::message;
use sheetbake_xlsx::{Axis, LineMap};

use self::lists::List;
use super::{
    Alignment, Pairing,
    alignment::Sources,
    blocks::Blocks,
    line::{Kind, Line},
    removal::Removals,
    view::View,
    work::Work,
};
use crate::{
    conflict::{Conflicts, Spot},
    three_way::{BASE, GUEST, HOST, SIDES},
};

/// How one side's rows pair with the base's.
pub(super) struct RowPairing {
    pub of_blocks: Pairing,
    /// By the base's block, for the records that may have several rows.
    within: HashMap<u32, Pairing>,
}

impl RowPairing {
    /// The arrays have the base's and the side's.
    pub fn new(views: [&View; 2], blocks: [&Blocks; 2], columns: &Pairing) -> Self {
        let old = columns.inverse();
        let in_base = |column| columns.line(column).map(|_| column);
        let in_side = |column| old.line(column);
        let lines = [blocks[0].lines(views[0], in_base), blocks[1].lines(views[1], in_side)];
        let of_blocks = Pairing::new(&lines[0], &lines[1]);
        let is_record = |block: &u32| {
            let table = views[0].table.as_ref();
            table.is_some_and(|it| it.has_rows && it.starts_record(blocks[0].start(*block)))
        };
        let within = (0..of_blocks.len()).filter(is_record).filter_map(|block| {
            let base = row_lines(views[0], blocks[0].rows(block), in_base);
            let side = row_lines(views[1], blocks[1].rows(of_blocks.line(block)?), in_side);
            Some((block, Pairing::new(&base, &side)))
        });
        Self { within: within.collect(), of_blocks }
    }

    /// Row by row.
    pub fn of_rows(&self, [base, side]: [&Blocks; 2]) -> Pairing {
        let count = self.of_blocks.len();
        let rows = (0..count).flat_map(|block| {
            let start = self.of_blocks.line(block).map(|it| side.start(it));
            let within = self.within.get(&block);
            (0..base.rows(block).len() as u32)
                .map(move |row| Some(start? + within.map_or(Some(row), |it| it.line(row))?))
        });
        Pairing::listed(rows.collect(), side.start(self.of_blocks.side_count(count)))
    }
}

/// A record's rows. One that holds items is known by those alone, whatever is noted beside them.
fn row_lines(
    view: &View,
    rows: std::ops::Range<u32>,
    place: impl Fn(u32) -> Option<u32>,
) -> Vec<Line> {
    let line = |row: u32| match view.holds_items(row) {
        _ if row == rows.start => Line::new(Kind::Record, Some(String::new())),
        true => Line::of_item(view.cells(row, |it| place(it).filter(|_| view.is_of_list(it)))),
        false => Line::of_row(Kind::Aside, view.cells(row, &place)),
    };
    rows.clone().map(line).collect()
}

/// The merge of one sheet's records.
pub(super) struct Records<'a, 'c> {
    pub sheet: &'a str,
    pub views: &'a [View<'a>; 3],
    pub blocks: &'a [Blocks; 3],
    pub pairings: &'a [RowPairing; 2],
    /// What each side has done to the rows.
    pub works: &'a [Work<'a>; 2],
    pub columns: &'a Alignment,
    /// From each version's columns to the merged ones.
    pub column_maps: &'a [LineMap; 3],
    pub conflicts: &'a mut Conflicts<'c>,
}

/// A sheet's merged rows.
#[derive(Default)]
pub(super) struct Rows {
    pub lines: Vec<Sources>,
    /// The first row of each merged block.
    pub starts: Vec<u32>,
    pub carried: Carried,
}

/// A record that both sides have.
struct Record {
    /// Its first row in each version.
    heads: Sources,
    /// Its first row among the merged ones.
    place: u32,
    /// Its key, or else where it stands.
    name: String,
}

impl<'a> Records<'a, '_> {
    pub fn rows(mut self, blocks: &Alignment) -> Rows {
        let (lists, mut rows) = (List::all(self.views, self.column_maps), Rows::default());
        for sources in &blocks.lines {
            rows.starts.push(rows.lines.len() as u32);
            let spans = [0, 1, 2].map(|it| Some(self.blocks[it].rows(sources[it]?)));
            let heads = spans.each_ref().map(|it| Some(it.as_ref()?.start));
            let is_record = |side: &usize| {
                let table = self.views[*side].table.as_ref().zip(heads[*side]);
                table.is_some_and(|(table, head)| table.has_rows && table.starts_record(head))
            };
            if SIDES.iter().all(is_record) {
                let place = rows.lines.len() as u32;
                let key = heads[HOST].and_then(|head| self.views[HOST].keys.get(&head));
                let name = key.cloned().unwrap_or_else(|| format!("#{}", place + 1));
                self.merge(&Record { heads, place, name }, *sources, &lists, &mut rows);
                continue;
            }
            let height = spans.iter().flatten().map(|it| it.len()).max().unwrap_or(0);
            let row = |nth| spans.each_ref().map(|it| it.clone()?.nth(nth));
            rows.lines.extend((0..height).map(row));
        }
        rows
    }

    fn merge(&mut self, record: &Record, blocks: Sources, lists: &[List], rows: &mut Rows) {
        let spans = [0, 1, 2].map(|it| blocks[it].map_or(0..0, |at| self.blocks[it].rows(at)));
        let lines = [0, 1, 2].map(|it| {
            row_lines(&self.views[it], spans[it].clone(), |column| {
                self.column_maps[it].line(column)
            })
        });
        let all_new = SIDES.map(|side| Pairing::listed(Vec::new(), spans[side].len() as u32));
        let pairings = [0, 1].map(|it| {
            let within = blocks[BASE].and_then(|block| self.pairings[it].within.get(&block));
            within.unwrap_or(&all_new[it])
        });
        let own_rows = [0, 1, 2].map(|it| {
            let is_own = |row: &u32| *row == spans[it].start || self.views[it].holds_items(*row);
            Vec::from_iter(spans[it].clone().filter(is_own))
        });
        let items = [0, 1, 2].map(|it| self.digest(it, lists, &own_rows[it]));
        let is_contested = SIDES.iter().all(|side| items[*side] != items[BASE]);

        let mut removals = Removals::find(pairings, |side, old, new, is_strict| {
            let counts = |column| !is_contested || !self.views[side].is_of_list(column);
            let (old, new) = (spans[BASE].start + old, spans[side].start + new);
            self.works[side - 1].has_changed(old, new, is_strict, counts)
        });
        if is_contested {
            removals.keep_only_changed();
        }
        let alignment = Alignment::new(&lines, pairings, &removals.kept(), self.conflicts.ours);
        let name = &record.name;
        for dispute in removals.disputes(&alignment) {
            let number = dispute.line + 1;
            let what = message!("row {number} of {name}", "{name} 的第 {number} 列");
            dispute.tell(self.spot(record), &what, self.conflicts);
        }
        let in_sheet = |it: &Sources| [0, 1, 2].map(|at| Some(spans[at].start + it[at]?));
        let aligned = Vec::from_iter(alignment.lines.iter().map(in_sheet));
        if !is_contested {
            if alignment.has_clashing_orders {
                let what = message!("the order of the rows of {name}", "{name} 各列的順序");
                self.conflicts.both_changed(self.spot(record), &what);
            }
            return rows.lines.extend(aligned);
        }
        if blocks[BASE].is_none() && items[HOST] != items[GUEST] {
            let message = message!(
                "each side added {name}, with other items; those of both are kept, so check them",
                "雙方都新增了 {name}，項目卻不相同；兩邊的項目都保留了，請檢查"
            );
            self.conflicts.add(self.spot(record), message);
        }
        let merged = self.merged_items(record, lists, own_rows.each_ref().map(Vec::as_slice));
        self.relay(record, lists, merged, &aligned, rows);
    }

    fn spot(&self, record: &Record) -> Spot<'a> {
        Spot { sheet: self.sheet, cell: Some(Axis::Rows.cell(record.place, 0)) }
    }
}
