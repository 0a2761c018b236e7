//! What is known of a sheet once its rows and columns have their merged places.

use std::collections::{BTreeMap, HashMap};

use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Axis, Span};

use super::{Alignment, records::Carried, view::View};
use crate::{
    sheet::{Neighbours, neighbours},
    table::{Settings, Table},
    three_way::{GUEST, HOST},
};

/// The layout of every sheet.
#[derive(Default)]
pub(crate) struct Layouts(HashMap<String, Layout>);

impl Layouts {
    pub fn insert(&mut self, sheet: &str, layout: Layout) {
        self.0.insert(sheet.to_uppercase(), layout);
    }

    pub fn get(&self, sheet: &str) -> Option<&Layout> {
        self.0.get(&sheet.to_uppercase())
    }
}

/// One sheet's merged rows and columns, with what is known of them only before they move.
pub(crate) struct Layout {
    axes: [Alignment; 2],
    /// The key of each row that has one, and the name of each column, by their new places.
    labels: [BTreeMap<u32, String>; 2],
    /// By axis and side, the new places of the first and last record, or column with a header.
    data: [[Option<Span>; 3]; 2],
    /// The merged table, if the sheet is one.
    pub table: Option<Table>,
    pub carried: Carried,
    /// For each version, by the cells' new addresses.
    pub neighbours: [Neighbours; 3],
}

impl Layout {
    pub(super) fn new(axes: [Alignment; 2], views: &[View; 3], carried: Carried) -> Self {
        let mut layout = Self {
            axes,
            labels: Default::default(),
            data: Default::default(),
            table: None,
            carried,
            neighbours: Default::default(),
        };
        // The host comes last, so that its labels stand.
        for side in [GUEST, HOST] {
            layout.take_in(&views[side], side);
        }
        layout.data =
            Axis::BOTH.map(|axis| [None, layout.data_of(axis, HOST), layout.data_of(axis, GUEST)]);
        layout
    }

    fn take_in(&mut self, view: &View, side: usize) {
        let [rows, columns] = Axis::BOTH.map(|axis| self.axis(axis).map(axis, side));
        let moved = |(at, distances)| Some((columns.cell(rows.cell(at)?)?, distances));
        self.neighbours[side] = neighbours(view.sheet).into_iter().filter_map(moved).collect();

        let Some(table) = &view.table else { return };
        let [keys, headers] = &mut self.labels;
        keys.extend(table.data_rows.iter().chain(&table.further_rows).filter_map(|&row| {
            Some((rows.line(row)?, view.keys.get(&table.start_of(row))?.clone()))
        }));
        for (at, header) in &table.columns {
            headers.extend(columns.line(*at).map(|at| (at, header.clone())));
        }

        let merged = self.table.get_or_insert_default();
        (merged.name, merged.has_rows) = (table.name.clone(), table.has_rows);
        merged.is_referred_to = table.is_referred_to;
        merged.spellings.extend(table.spellings.clone());
        let key_columns =
            Option::<Vec<_>>::from_iter(table.key_columns.iter().map(|it| columns.line(*it)));
        if let Some(key_columns) = key_columns.filter(|it| !it.is_empty()) {
            merged.key_columns = key_columns;
        }
        let values = table.settings.as_ref().and_then(|it| columns.line(it.values));
        merged.settings = values.map(|values| Settings { values, names: BTreeMap::new() });
        let lines = if table.part_axis() == Axis::Rows { &rows } else { &columns };
        merged
            .parts
            .extend(table.parts.iter().filter_map(|it| Some((lines.line(*it.0)?, it.1.clone()))));
        for (all, own) in [
            (&mut merged.data_rows, &table.data_rows),
            (&mut merged.further_rows, &table.further_rows),
        ] {
            all.extend(own.iter().filter_map(|row| rows.line(*row)));
            all.sort_unstable();
            all.dedup();
        }
    }

    fn data_of(&self, axis: Axis, side: usize) -> Option<Span> {
        let lines = self.axis(axis);
        let is_own_data = |line: &u32| lines.has(side, *line) && self.is_data(axis, *line);
        (0..lines.len()).find(is_own_data).zip((0..lines.len()).rfind(is_own_data))
    }

    pub fn axis(&self, axis: Axis) -> &Alignment {
        &self.axes[axis as usize]
    }

    /// Whether a version had the row and the column of a cell.
    pub fn has(&self, version: usize, at: CellAddress) -> bool {
        let has_line = |axis: Axis| self.axis(axis).has(version, axis.of(at));
        self.carried.has(version, at).unwrap_or_else(|| Axis::BOTH.into_iter().all(has_line))
    }

    /// What a designer calls a cell: its key and its column, as far as it has them.
    pub fn cell_name(&self, at: CellAddress) -> Message {
        match (self.labels[0].get(&at.row), self.labels[1].get(&at.column)) {
            (Some(key), Some(column)) => message!("{key} {column}", "{key} 的 {column}"),
            (None, Some(column)) => message!("{column} in {at}", "{at} 的 {column}"),
            _ => message!("{at}", "{at}"),
        }
    }

    /// Whether a row is of a record, or a column has a header.
    pub fn is_data(&self, axis: Axis, line: u32) -> bool {
        match axis {
            Axis::Rows => {
                self.table.as_ref().is_some_and(|it| it.starts_record(line) || it.is_further(line))
            }
            Axis::Columns => self.labels[1].contains_key(&line),
        }
    }

    /// A span that a side has newly drawn over all of its data, with the data that the other side
    /// has added at either end. Any other span stays as it is.
    pub fn with_added_data(&self, axis: Axis, span: Span, side: usize) -> Span {
        let Some((own, all)) = self.data[axis as usize][side].zip(self.all_data(axis)) else {
            return span;
        };
        if own.0 == own.1 || span.0 > own.0 || span.1 < own.1 {
            return span;
        }
        let is_added = |line| !self.axis(axis).has(side, line);
        let first = if (all.0..span.0).all(is_added) { all.0.min(span.0) } else { span.0 };
        let last = if (span.1 + 1..=all.1).all(is_added) { all.1.max(span.1) } else { span.1 };
        (first, last)
    }

    fn all_data(&self, axis: Axis) -> Option<Span> {
        self.data[axis as usize].into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// An area by the lines in it that all versions have.
    pub fn normal(&self, area: Area) -> [Span; 2] {
        Axis::BOTH.map(|axis| self.axis(axis).normal(axis.span(area)))
    }

    /// An area less the blank lines after everything.
    pub fn clipped(&self, area: Area) -> [Span; 2] {
        Axis::BOTH.map(|axis| self.axis(axis).clipped(axis.span(area)))
    }

    /// Of areas with the same [`normal`](Self::normal), one with the new lines of both sides.
    pub fn joined(&self, areas: [Area; 3]) -> Option<Area> {
        Axis::BOTH.into_iter().try_fold(areas[HOST], |area, axis| {
            Some(axis.with_span(area, self.axis(axis).joined(areas.map(|it| axis.span(it)))?))
        })
    }
}
