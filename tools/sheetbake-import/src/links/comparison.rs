//! Compares a workbook's copy of another's sheet with that sheet.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::ControlFlow,
};

use chrono::{NaiveDate, NaiveTime, TimeDelta};
use sheetbake_model::workbook::{Area, CellAddress};

use super::{CopiedSheet, readings::is_same};
use crate::{cell::Cell, formats::Book};

/// Old versions of Excel copy no more of a text.
const LONGEST_OLD_COPY: usize = 255;
/// How many days fewer a date counts in the 1904 system.
const DAYS_TO_1904: f64 = 1462.0;

pub(super) enum Difference {
    NoSheet,
    /// A cell, with what it holds now.
    At(CellAddress, Option<Cell<'static>>),
    /// The copy cannot tell.
    Unknown,
}

/// Something for each cell, by its column and then its row.
type Grid<T> = BTreeMap<(u32, u32), T>;

pub(super) struct Comparison {
    has_sheet: bool,
    is_kept: bool,
    present: Grid<Cell<'static>>,
    /// The cells that differ and hold something now, then those that are empty now.
    differing: [Grid<()>; 2],
    /// A differing cell of which there is a copy.
    copied: Option<(u32, u32)>,
    /// The corners of the areas whose copy is garbled.
    garbled: BTreeSet<(CellAddress, CellAddress)>,
}

impl Comparison {
    pub fn new(
        copy: &CopiedSheet,
        source: &dyn Book,
        is_from_calc: bool,
        areas: impl Iterator<Item = Area>,
    ) -> Self {
        let sheet = source.sheets().iter().position(|it| is_same(&it.name, &copy.name));
        let mut present = Grid::new();
        // What a damaged sheet fails to give differs from its copy.
        let _ = sheet.map(|sheet| {
            source.cells(sheet, &mut |at, cell, _| {
                present.insert((at.column, at.row), cell.into_owned());
                ControlFlow::Continue(())
            })
        });
        let old: Grid<_> = copy.cells.iter().map(|(at, it)| ((at.column, at.row), it)).collect();
        let agrees = |at, copy_at| is_equal(old.get(&copy_at).copied(), present.get(&at));
        let all = present.keys().chain(old.keys());
        let mut differing: Grid<()> =
            all.filter(|&&at| !agrees(at, at)).map(|&at| (at, ())).collect();
        let mut garbled = BTreeSet::new();
        let corners =
            BTreeSet::from_iter(areas.filter(|_| is_from_calc).map(|it| (it.first, it.last)));
        for area in corners.into_iter().map(|(first, last)| Area { first, last }) {
            if within(&differing, area).next().is_none() {
                continue;
            }
            let Some(places) = places_in_calc(&present, area) else {
                garbled.insert((area.first, area.last));
                continue;
            };
            for (at, copy_at) in
                places.filter(|&(at, copy_at)| at != copy_at && agrees(at, copy_at))
            {
                differing.remove(&copy_at);
                if !old.contains_key(&at) {
                    differing.remove(&at);
                }
            }
        }
        let copied = differing.keys().copied().find(|at| old.contains_key(at));
        let differing = differing.into_iter().partition(|(at, ())| present.contains_key(at));
        let (has_sheet, is_kept) = (sheet.is_some(), copy.is_kept || !old.is_empty());
        Self {
            has_sheet,
            is_kept,
            present,
            differing: <(Grid<_>, Grid<_>)>::into(differing),
            copied,
            garbled,
        }
    }

    /// Without an area, it goes by all the cells that were copied.
    pub fn within(&self, area: Option<Area>) -> Option<Difference> {
        if !self.has_sheet {
            return Some(Difference::NoSheet);
        }
        let first = |area| self.differing.iter().find_map(|cells| within(cells, area).next());
        let at @ (column, row) = area.map_or(self.copied, first)?;
        if !self.is_kept || area.is_some_and(|it| self.garbled.contains(&(it.first, it.last))) {
            return Some(Difference::Unknown);
        }
        Some(Difference::At(CellAddress::new(row, column), self.present.get(&at).cloned()))
    }
}

fn within<T>(grid: &Grid<T>, Area { first, last }: Area) -> impl Iterator<Item = (u32, u32)> {
    let end = grid.keys().next_back().map_or(0, |(column, _)| *column).min(last.column);
    let column =
        move |column| grid.range((column, first.row)..=(column, last.row)).map(|(at, _)| *at);
    (first.column..=end).flat_map(column)
}

/// Each cell of an area, with the place at which LibreOffice 7.4 writes its copy.
///
/// It leaves out the area's empty last rows, and pours the columns one after another into the whole
/// area, so that they run on below each other. `None` if the area starts with an empty row or column,
/// as it then loses cells.
fn places_in_calc<T>(
    present: &Grid<T>,
    area: Area,
) -> Option<impl Iterator<Item = ((u32, u32), (u32, u32))>> {
    let (Area { first, last }, cells) = (area, Vec::from_iter(within(present, area)));
    let rows = || cells.iter().map(|(_, row)| *row);
    let is_at_corner =
        |&(column, _): &(u32, u32)| column == first.column && rows().min() == Some(first.row);
    if !cells.first().is_none_or(is_at_corner) {
        return None;
    }
    let [filled, height] =
        [rows().max().unwrap_or(last.row), last.row].map(|it| u64::from(it - first.row + 1));
    Some(cells.into_iter().map(move |at @ (column, row)| {
        let count = u64::from(column - first.column) * filled + u64::from(row - first.row);
        (at, (first.column + (count / height) as u32, first.row + (count % height) as u32))
    }))
}

fn is_equal(copy: Option<&Cell>, present: Option<&Cell>) -> bool {
    let is_filled = |cell: &&Cell| !matches!(cell, Cell::Text(text) if text.is_empty());
    let (copy, present) = match (copy.filter(is_filled), present.filter(is_filled)) {
        (Some(copy), Some(present)) => (copy, present),
        (copy, present) => return copy.is_none() && matches!(present, None | Some(Cell::Picture)),
    };
    let number = |cell: &Cell| match cell {
        // LibreOffice copies a yes or no as a number.
        Cell::Boolean(flag) => Some(f64::from(*flag)),
        other => other.number(),
    };
    let is_day = |span: TimeDelta, earlier: f64| {
        let days = span.as_seconds_f64() / 86_400.0 - earlier;
        number(copy).is_some_and(|it| (it - days).abs() < 1e-7)
    };
    match (copy, present) {
        (Cell::Text(copy), Cell::Text(present)) => {
            let [copy, present] = [copy, present].map(|text| text.trim_end().replace('\r', ""));
            copy == present
                || (copy.chars().count() == LONGEST_OLD_COPY && present.starts_with(&copy))
        }
        (_, Cell::Date(date)) => NaiveDate::from_ymd_opt(1899, 12, 30).is_some_and(|start| {
            [0.0, DAYS_TO_1904]
                .into_iter()
                .any(|it| is_day(*date - start.and_time(NaiveTime::MIN), it))
        }),
        (_, Cell::Time(Some(time))) => is_day(*time - NaiveTime::MIN, 0.0),
        (Cell::Number(_), Cell::Time(None))
        | (Cell::Error(_), Cell::Error(_))
        | (_, Cell::Picture) => true,
        // LibreOffice writes only 15 digits.
        _ => number(copy).zip(number(present)).is_some_and(|(a, b)| {
            if a.fract() == 0.0 && b.fract() == 0.0 && b.abs() < 1e15 {
                a == b
            } else {
                (a / b - 1.0).abs() < 1e-14
            }
        }),
    }
}
