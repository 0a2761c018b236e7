//! Puts one record's cells together as a JSON object.

mod cells;
mod nested;

use std::{borrow::Cow, collections::HashMap};

use serde_json::{Map, Value};
use sheetbake_model::{Blank, Field, Record, Step, Type, workbook::CellAddress};
use sheetbake_types::message;

use super::{
    filled::{Filled, Spot},
    shape::Shape,
};
use crate::{Code, diagnostic::Fault, names::shortened, value::percentages_in};

/// A record without the cells that could not be read.
#[derive(Default)]
pub(super) struct Assembled<'a> {
    pub row: Value,
    pub faults: Vec<(Spot, Fault)>,
    pub warnings: Vec<(Spot, Fault)>,
    /// Each value that names a row or a file, with its type.
    pub mentions: Vec<(Spot, &'a Type, String)>,
    /// Each number that the sheet shows as a percentage, with its column.
    pub percentages: Vec<(usize, f64)>,
    /// The numbered items that are blank though a later one is not, each with its list's column.
    pub skipped_items: Vec<(usize, u32)>,
    /// Only a survey has these traced.
    pub origins: Origins,
}

/// The cell that a part of a record comes from.
pub(super) struct Origin {
    pub spot: Spot,
    /// Whether the part is all in that cell, and had no fault.
    pub is_read: bool,
    /// The steps to it as the headers give them, where a blank item has a number too.
    pub steps: Vec<String>,
}

/// By the column, and the JSON path from its value.
type Origins = HashMap<(usize, Vec<String>), Origin>;

/// `cells` must be in the order of the table's columns, and within each in that of the sheet.
pub(super) fn assemble<'a>(shape: &Shape<'a>, rows: &[u32], cells: &[Filled]) -> Assembled<'a> {
    Assembler::run(shape, rows, cells, None).done
}

/// Where each part came from. Only a survey, or a record that breaks a rule, pays for that.
pub(super) fn trace(shape: &Shape, rows: &[u32], cells: &[Filled]) -> Origins {
    Assembler::run(shape, rows, cells, Some(Origins::new())).origins.unwrap_or_default()
}

/// A cell, filled or not, and the steps from the value at hand to what it holds.
#[derive(Clone, Copy)]
struct Part<'p> {
    at: CellAddress,
    steps: &'p [Step],
    filled: Option<&'p Filled<'p>>,
}

/// One step on the way from a column's value to the part at hand.
enum Turn<'a> {
    Name(Cow<'a, str>),
    /// Its place in the list, and the number that the designer knows it by.
    Item {
        index: usize,
        number: usize,
    },
}

struct Assembler<'a, 'row> {
    shape: &'row Shape<'a>,
    rows: &'row [u32],
    /// The cells of `column` and of the columns after it.
    cells: &'row [Filled<'row>],
    column: usize,
    /// The row that the record starts in, or the item at hand if items have rows of their own.
    first_row: u32,
    way: Vec<Turn<'a>>,
    origins: Option<Origins>,
    done: Assembled<'a>,
}

impl<'a, 'row> Assembler<'a, 'row> {
    fn run(
        shape: &'row Shape<'a>,
        rows: &'row [u32],
        cells: &'row [Filled<'row>],
        origins: Option<Origins>,
    ) -> Self {
        let (way, done) = Default::default();
        let mut all =
            Self { shape, rows, cells, column: 0, first_row: rows[0], way, origins, done };
        all.done.row = all.group(&shape.plan.schema.row);
        all
    }

    fn group(&mut self, record: &'a Record) -> Value {
        let mut object = Map::with_capacity(record.fields.len());
        for field in &record.fields {
            if let Some(value) = self.column_or_group(field) {
                object.insert(field.name.clone(), value);
            }
        }
        Value::Object(object)
    }

    fn column_or_group(&mut self, field: &'a Field) -> Option<Value> {
        let (column, faults) = (self.column, self.done.faults.len());
        let end = column + width(field);
        let is_filled = self.cells.first().is_some_and(|filled| filled.column < end);
        let mut value = match field.group() {
            Some(group) if is_filled || field.blank == Blank::Refused => Some(self.group(group)),
            None if is_filled => self.filled_column(&field.holds),
            _ => None,
        };
        if value.is_none() && self.done.faults.len() == faults {
            let spot = self.shape.spot(self.first_row, column);
            match &field.blank {
                Blank::LeftOut => {}
                Blank::Default(default) => {
                    self.note_mentions(spot.cell, &field.holds, default);
                    value = Some(default.clone());
                }
                Blank::Refused => {
                    let name = self.shape.plan.columns[column].titled();
                    self.done.faults.push((spot, blank_cell(&name)));
                }
            }
        }
        self.column = end;
        value
    }

    fn filled_column(&mut self, holds: &'a Type) -> Option<Value> {
        let (shape, column) = (self.shape, self.column);
        let count = self.cells.iter().take_while(|filled| filled.column == column).count();
        let own;
        (own, self.cells) = self.cells.split_at(count);
        let (reader, bindings) = (&shape.plan.columns[column].reader, &shape.bindings_of[column]);
        if let ([filled], &[binding]) = (own, &bindings[..])
            && shape.header.bindings[binding].path.is_empty()
        {
            let part = Part { at: filled.at, steps: &[], filled: Some(filled) };
            return self.whole_cells(reader, holds, &[part]);
        }
        let (mut own, mut parts) = (own.iter().peekable(), Vec::new());
        for &row in self.rows {
            parts.extend(bindings.iter().map(|&position| {
                let binding = &shape.header.bindings[position];
                let filled = own.next_if(|it| (it.at.row, it.binding) == (row, position));
                Part {
                    at: CellAddress::new(row, binding.sheet_column),
                    steps: &binding.path,
                    filled,
                }
            }));
        }
        self.value(reader, holds, &parts)
    }

    fn spot(&self, cell: CellAddress) -> Spot {
        Spot { column: self.column, cell }
    }

    /// A fault of the part at hand.
    fn fault(&mut self, cell: CellAddress, fault: Fault) {
        let fault = self.way.iter().rev().fold(fault, |fault, turn| match turn {
            Turn::Name(name) => fault.within(shortened(name)),
            Turn::Item { number, .. } => fault.within(number),
        });
        self.done.faults.push((self.spot(cell), fault));
    }

    fn after<T>(&mut self, turn: Turn<'a>, work: impl FnOnce(&mut Self) -> T) -> T {
        self.way.push(turn);
        let result = work(self);
        self.way.pop();
        result
    }

    fn note_origin(&mut self, cell: CellAddress, is_read: bool) {
        let spot = self.spot(cell);
        let Some(origins) = &mut self.origins else { return };
        let path = self.way.iter().map(|turn| match turn {
            Turn::Name(name) => name.to_string(),
            Turn::Item { index, .. } => index.to_string(),
        });
        let steps = self.way.iter().map(|turn| match turn {
            Turn::Name(name) => shortened(name),
            Turn::Item { number, .. } => number.to_string(),
        });
        let origin = Origin { spot, is_read, steps: steps.collect() };
        origins.insert((self.column, path.collect()), origin);
    }

    fn note_mentions(&mut self, cell: CellAddress, holds: &'a Type, value: &Value) {
        let spot = self.spot(cell);
        holds.visit(value, &mut |holds, value| {
            if holds.reference.is_some() || holds.file.is_some() {
                self.done.mentions.push((spot, holds, sheetbake_model::text_of(value)));
            }
        });
    }

    /// Notes a value that was read from one cell.
    fn note_read(&mut self, filled: &Filled, holds: &'a Type, value: &Value) {
        self.note_origin(filled.at, true);
        if self.shape.plan.columns[self.column].has_mentions {
            self.note_mentions(filled.at, holds, value);
        }
    }

    /// `value` is all that the cell holds.
    fn note_percentages(&mut self, filled: &Filled, holds: &Type, value: &Value) {
        let column = self.column;
        if self.shape.plan.columns[column].has_fractions {
            percentages_in(&filled.cell, holds, value, |it| {
                self.done.percentages.push((column, it))
            });
        }
    }
}

/// How many columns a field takes.
fn width(field: &Field) -> usize {
    field.group().map_or(1, |group| group.fields.iter().map(width).sum())
}

pub(super) fn blank_cell(column: &str) -> Fault {
    let message = message!(
        "{column} is required, but the cell is blank",
        "{column} 是必填欄位，但儲存格是空白的"
    );
    Fault::new(Code::BlankCell, message).with_help(message!(
        "fill it in; to leave the whole row out, start its first cell with ##",
        "請填入內容；若要略過整列，請在第一格的開頭加上 ##"
    ))
}
