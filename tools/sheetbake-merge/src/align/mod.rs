//! Which rows and columns of a sheet are the same in each version, and where they will stand.

mod alignment;
mod line;
mod new_lines;
mod order;
mod pairing;
mod removal;
mod resemblance;

use std::collections::{BTreeMap, HashMap, HashSet};

pub(crate) use alignment::Alignment;
pub(crate) use line::Line;
pub(crate) use pairing::Pairing;
use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Axis, EditError, Span};

use self::{line::View, removal::Removals};
use crate::{
    conflict::{Conflicts, Spot},
    sheet::{Neighbours, neighbours},
    three_way::{BASE, GUEST, HOST, SIDES, each},
    version::{Table, Version},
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
    /// The keys that a side has used twice by itself.
    pub repeated_keys: HashSet<String>,
    /// For each version, by the cells' new addresses.
    pub neighbours: [Neighbours; 3],
}

impl Layout {
    pub fn new(
        name: &str,
        versions: &[Version; 3],
        conflicts: &mut Conflicts,
    ) -> Result<Self, EditError> {
        let mut views = each(versions.each_ref(), |version| View::new(version, name))?;
        View::agree_on_table(&mut views);
        let columns = views.each_ref().map(View::columns);
        let of_columns = SIDES.map(|side| Pairing::new(&columns[BASE], &columns[side]));
        SIDES
            .into_iter()
            .for_each(|side| View::follow_key_column(&mut views, side, &of_columns[side - 1]));
        let of_rows = SIDES.map(|side| {
            let (pairing, old) = (&of_columns[side - 1], of_columns[side - 1].inverse());
            let base = views[BASE].rows(|column| pairing.line(column).map(|_| column));
            Pairing::new(&base, &views[side].rows(|column| old.line(column)))
        });
        let pairings = [of_rows, of_columns];
        let removals = Axis::BOTH.map(|axis| Removals::find(axis, &views, &pairings));
        let align = |axis: Axis, lines: &[Vec<Line>; 3]| {
            Alignment::new(
                lines,
                &pairings[axis as usize],
                &removals[axis as usize].kept(),
                conflicts.ours,
            )
        };
        let columns = align(Axis::Columns, &columns);
        let column_maps = [BASE, HOST, GUEST].map(|version| columns.map(Axis::Columns, version));
        let rows =
            [BASE, HOST, GUEST].map(|it| views[it].rows(|column| column_maps[it].line(column)));
        let layout = Self::assemble([align(Axis::Rows, &rows), columns], &views);
        for axis in Axis::BOTH {
            removals[axis as usize].report(name, &views[BASE], layout.axis(axis), conflicts);
            if layout.axis(axis).has_clashing_orders {
                let what = match axis {
                    Axis::Rows => message!("the order of the rows", "各列的順序"),
                    Axis::Columns => message!("the order of the columns", "各欄的順序"),
                };
                conflicts.both_changed(Spot { sheet: name, cell: None }, &what);
            }
        }
        Ok(layout)
    }

    fn assemble(axes: [Alignment; 2], views: &[View; 3]) -> Self {
        let (mut labels, mut merged, mut repeated_keys) =
            (<[BTreeMap<_, _>; 2]>::default(), None, HashSet::new());
        let mut all_neighbours: [Neighbours; 3] = Default::default();
        for version in [GUEST, HOST] {
            let (view, [rows, columns]) =
                (&views[version], Axis::BOTH.map(|it| axes[it as usize].map(it, version)));
            let moved = neighbours(view.sheet)
                .into_iter()
                .filter_map(|(at, it)| Some((columns.cell(rows.cell(at)?)?, it)));
            all_neighbours[version] = moved.collect();
            let Some(table) = &view.table else { continue };
            labels[0].extend(
                view.keys.iter().filter_map(|(row, key)| Some((rows.line(*row)?, key.clone()))),
            );
            labels[1].extend(
                table
                    .columns
                    .iter()
                    .filter_map(|(at, name)| Some((columns.line(*at)?, name.clone()))),
            );
            let merged: &mut Table = merged.get_or_insert_default();
            merged.is_referred_to = table.is_referred_to;
            merged.key_column =
                table.key_column.and_then(|it| columns.line(it)).or(merged.key_column);
            merged.data_rows.extend(table.data_rows.iter().filter_map(|row| rows.line(*row)));
            merged.data_rows.sort_unstable();
            merged.data_rows.dedup();
            let unlabelled = table.data_rows.iter().filter(|row| !view.keys.contains_key(row));
            repeated_keys.extend(unlabelled.filter_map(|row| table.key(view.sheet, *row)));
        }
        let (table, data) = (merged, Default::default());
        let mut layout =
            Self { axes, labels, data, table, repeated_keys, neighbours: all_neighbours };
        layout.data =
            Axis::BOTH.map(|axis| [None, layout.data_of(axis, HOST), layout.data_of(axis, GUEST)]);
        layout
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
        Axis::BOTH.into_iter().all(|axis| self.axis(axis).has(version, axis.of(at)))
    }

    /// What a designer calls a cell: its key and its column, as far as it has them.
    pub fn cell_name(&self, at: CellAddress) -> Message {
        match (self.labels[0].get(&at.row), self.labels[1].get(&at.column)) {
            (Some(key), Some(column)) => message!("{key} {column}", "{key} 的 {column}"),
            (None, Some(column)) => message!("{column} in {at}", "{at} 的 {column}"),
            _ => message!("{at}", "{at}"),
        }
    }

    /// Whether a row is a record, or a column has a header.
    pub fn is_data(&self, axis: Axis, line: u32) -> bool {
        match axis {
            Axis::Rows => self.table.as_ref().is_some_and(|it| it.is_data(line)),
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
