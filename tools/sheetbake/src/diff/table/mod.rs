//! Two versions of a table's sheet: its rows by key and column, with the notes around them.

mod columns;
mod side;

use std::collections::HashMap;

use columns::pair_columns;
use serde_json::Value;
use sheetbake_import::ImportedTable;
use sheetbake_model::{Column, Schema, workbook::CellAddress};
use sheetbake_types::Language;
use side::Side;

use super::{
    change::{CellChange, CellKind, Changes, Entry, EntryKind, Status},
    grid::{Grid, address, lines},
    pairing::{self, Lines, Pair},
    print::Printer,
    version::Sheet,
};

pub(super) fn changes(
    schema: &Schema,
    versions: [(&ImportedTable, Option<&Sheet>); 2],
    printer: &Printer,
) -> Changes {
    let columns = &schema.columns();
    let sides = versions.map(|version| Side::new(version, columns));
    let key = columns.iter().position(|column| schema.key == [column.name()]);
    let (grid, (sheet_columns, held)) =
        (Grid(sides.each_ref().map(|side| side.sheet)), pair_columns(&sides, columns.len()));
    let table = Table { columns, key, sides, grid, sheet_columns, held, printer };
    let mut rows = table.pair_data_rows();
    rows.extend(table.pair_other_rows());
    pairing::sort_as_new(&mut rows);
    let entries = rows.into_iter().flat_map(|row| table.entries(row)).collect();
    Changes { name: schema.name.clone(), entries }
}

struct Table<'a> {
    columns: &'a [Column<'a>],
    key: Option<usize>,
    /// The old and the new.
    sides: [Side<'a>; 2],
    grid: Grid<'a>,
    /// In the sheet's order.
    sheet_columns: Vec<Pair>,
    /// Where the column that a pair of sheet columns holds stands in the schema.
    held: HashMap<Pair, usize>,
    printer: &'a Printer<'a>,
}

impl Table<'_> {
    fn data_lines<T>(&self, line: impl Fn(&Side, u32) -> T) -> [Lines<T>; 2] {
        let of = |side: &Side| side.rows.keys().map(|&row| (row, line(side, row))).collect();
        self.sides.each_ref().map(of)
    }

    fn pair_data_rows(&self) -> Vec<Pair> {
        let Some(key) = self.key else {
            return pairing::anywhere(self.data_lines(|side, row| {
                let cell = |column| Some((column, side.value(row, column)?.to_string()));
                (0..self.columns.len()).filter_map(cell).collect()
            }));
        };
        let (pairs, others) = pairing::equal(self.data_lines(|side, row| side.key(row, key)));
        pairs.into_iter().chain(pairing::apart(&others)).collect()
    }

    /// The header, comment rows, and whatever else stands above or below the data.
    fn pair_other_rows(&self) -> Vec<Pair> {
        if self.sides.iter().any(|side| side.has_unreadable_cells) {
            return Vec::new();
        }
        let header = self.header_row();
        let others = [0, 1].map(|at| {
            let side = &self.sides[at];
            let is_other = |row: &u32| !side.rows.contains_key(row) && Some(*row) != header[at];
            lines(side.sheet, |cell: CellAddress| Some(cell.row).filter(is_other))
        });
        pairing::anywhere(others).into_iter().chain([header]).collect()
    }

    fn header_row(&self) -> Pair {
        self.sides.each_ref().map(|side| side.heading.map(|heading| heading.row))
    }

    fn entries(&self, row: Pair) -> Vec<Entry> {
        let header = self.header_row();
        if self.of_sides(row, |side, row| side.rows.get(&row).map(drop)) != [None; 2] {
            return Vec::from_iter(self.data_row(row));
        }
        // A title stays where it is when the columns under it move.
        let title = self.of_sides(row, |side, row| {
            let cells = CellAddress::new(row, 0)..CellAddress::new(row + 1, 0);
            let texts = side.sheet.cells.range(cells).map(|(_, text)| text.clone());
            (row < side.heading?.row).then(|| Vec::from_iter(texts))
        });
        let is_same_title = title[0].is_some() && title[0] == title[1];
        let is_name = |column| row == header && self.held.contains_key(&column);
        self.grid.entries(row, &self.sheet_columns, |column| !is_same_title && !is_name(column))
    }

    fn of_sides<T>(&self, at: Pair, read: impl Fn(&Side, u32) -> Option<T>) -> [Option<T>; 2] {
        [0, 1].map(|side| read(&self.sides[side], at[side]?))
    }

    fn data_row(&self, row: Pair) -> Option<Entry> {
        let [old, new] = &self.sides;
        let (status, side, number) = match row {
            [Some(_), Some(number)] => (Status::Changed, new, number),
            [None, Some(number)] if old.has_unreadable_rows() => (Status::Unknown, new, number),
            [None, Some(number)] => (Status::Added, new, number),
            [number, None] if new.has_unreadable_rows() => (Status::Unknown, old, number?),
            [number, None] => (Status::Removed, old, number?),
        };
        let cells = if status == Status::Unknown { Vec::new() } else { self.cells(row) };
        if status == Status::Changed && cells.is_empty() {
            return None;
        }
        let (position, reading) = side.rows[&number];
        let key = self.key.and_then(|key| side.key(number, key));
        let key = key.unwrap_or_else(|| format!("#{}", position + 1));
        let name = display_name(&reading.value, self.printer.language).map(str::to_owned);
        Some(Entry { kind: EntryKind::Row, status, key, name, cells })
    }

    fn cells(&self, row: Pair) -> Vec<CellChange> {
        // A list that is spread over columns is compared once, at the first of them.
        let (mut cells, mut is_compared) = (Vec::new(), vec![false; self.columns.len()]);
        for &at in &self.sheet_columns {
            let column = self.held.get(&at).copied();
            let change = match column {
                Some(column) if std::mem::replace(&mut is_compared[column], true) => None,
                Some(column) => self.value(row, at, column),
                None => self.grid.note(row, at),
            };
            let changes = change.into_iter().chain(self.grid.comment(row, at));
            cells.extend(changes.map(|change| self.named(change, at, column)));
        }
        // A column that neither sheet has still gives an added row its default.
        for column in (0..self.columns.len()).filter(|&column| !is_compared[column]) {
            let change = self.value(row, [None; 2], column);
            cells.extend(change.map(|change| self.named(change, [None; 2], Some(column))));
        }
        cells
    }

    fn value(&self, row: Pair, at: Pair, column: usize) -> Option<CellChange> {
        let [old, new] = self.of_sides(row, |side, row| side.value(row, column));
        (old != new).then(|| {
            let [old, new] =
                self.of_sides(row, |side, row| side.contents(row, column, self.printer));
            let (kind, address) = (CellKind::Value, address(row, at));
            CellChange { kind, column: String::new(), label: String::new(), address, old, new }
        })
    }

    /// Names a change's column as the sheet's header spells it.
    fn named(&self, change: CellChange, at: Pair, column: Option<usize>) -> CellChange {
        let [old, new] = self.of_sides(at, |side, at| side.header(at).map(str::to_owned));
        let header = new.or(old);
        let Some(column) = column.map(|column| &self.columns[column]) else {
            let column = header.unwrap_or(change.column);
            return CellChange { label: column.clone(), column, ..change };
        };
        let name = column.name();
        let title = (self.printer.language != Language::English).then(|| column.label());
        let spelling = header.into_iter().chain(title).find(|spelling| *spelling != name);
        let label = spelling.map_or_else(|| name.clone(), |it| format!("{it} ({name})"));
        CellChange { column: name, label, ..change }
    }
}

/// The `name` column, or the part of a `name` group that is in the reader's language.
fn display_name(row: &Value, language: Language) -> Option<&str> {
    let name = row.get("name")?;
    let tag = if language == Language::English { "en" } else { "zh" };
    let first = || name.as_object()?.values().find_map(Value::as_str);
    name.as_str().or(name[tag].as_str()).or_else(first)
}
