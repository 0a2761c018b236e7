//! Puts one row's cells together as a JSON object.

use serde_json::{Map, Value};
use sheetbake_model::{Blank, Field, Kind, Record, Type};
use sheetbake_types::message;

use super::TablePlan;
use crate::{Code, cell::Cell, diagnostic::Fault, look::Look, value::DecimalMark};

/// A cell that is not blank, in one of the table's columns.
pub(super) struct Filled<'a> {
    pub column: usize,
    pub sheet_column: u32,
    pub cell: &'a Cell<'a>,
    pub look: Look,
    /// Whether it is in a list that is spread over several columns.
    pub is_one_item: bool,
}

/// A table column, and the sheet column if a particular cell is meant.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub column: usize,
    pub sheet_column: Option<u32>,
}

/// A row without the cells that could not be read.
pub(super) struct Assembled<'a> {
    pub row: Value,
    pub faults: Vec<(Spot, Fault)>,
    /// Each reference's table and key.
    pub references: Vec<(Spot, &'a str, String)>,
    /// Where each item of each list came from.
    pub items: Vec<Spot>,
}

/// `cells` must be in the order of the table's columns.
pub(super) fn assemble<'a>(
    plan: &'a TablePlan,
    cells: &[Filled],
    mark: DecimalMark,
) -> Assembled<'a> {
    let done = Assembled {
        row: Value::Null,
        faults: Vec::new(),
        references: Vec::new(),
        items: Vec::new(),
    };
    let mut assembler = Assembler { plan, mark, cells, column: 0, done };
    assembler.done.row = assembler.record(&plan.schema.row);
    assembler.done
}

struct Assembler<'a, 'row> {
    plan: &'a TablePlan<'a>,
    mark: DecimalMark,
    /// The cells of `column` and of the columns after it.
    cells: &'row [Filled<'row>],
    column: usize,
    done: Assembled<'a>,
}

impl<'a> Assembler<'a, '_> {
    fn record(&mut self, record: &'a Record) -> Value {
        let mut object = Map::with_capacity(record.fields.len());
        for field in &record.fields {
            if let Some(value) = self.field(field) {
                object.insert(field.name.clone(), value);
            }
        }
        Value::Object(object)
    }

    fn field(&mut self, field: &'a Field) -> Option<Value> {
        let end = self.column + width(field);
        let is_blank = self.cells.first().is_none_or(|filled| filled.column >= end);
        let spot = Spot { column: self.column, sheet_column: None };
        let value = match (field.group(), &field.blank) {
            (Some(group), blank) if !is_blank || *blank == Blank::Refused => {
                Some(self.record(group))
            }
            (None, _) if !is_blank => self.filled(&field.holds),
            (_, Blank::LeftOut) => None,
            (_, Blank::Default(default)) => {
                self.note_references(spot, &field.holds, default);
                Some(default.clone())
            }
            (_, Blank::Refused) => {
                self.done.faults.push((spot, blank_cell(&self.plan.columns[self.column].titled())));
                None
            }
        };
        self.column = end;
        value
    }

    fn filled(&mut self, holds: &'a Type) -> Option<Value> {
        let (column, plan) = (self.column, &self.plan.columns[self.column]);
        let count = self.cells.iter().take_while(|filled| filled.column == column).count();
        let own;
        (own, self.cells) = self.cells.split_at(count);
        let (mut single, mut items, mark) = (None, Vec::new(), self.mark);
        for Filled { sheet_column, cell, is_one_item, .. } in own {
            let spot = Spot { column, sheet_column: Some(*sheet_column) };
            let take = |read| match (read, &holds.kind) {
                (Err(fault), _) => self.done.faults.push((spot, fault)),
                (Ok(value), Kind::List(item)) if plan.is_list() => {
                    self.note_references(spot, item, &value);
                    self.done.items.push(spot);
                    items.push(value);
                }
                (Ok(value), _) => {
                    if plan.has_references {
                        self.note_references(spot, holds, &value);
                    }
                    single = Some(value);
                }
            };
            match is_one_item {
                true => plan.reader.read_item(cell, mark, take),
                false => plan.reader.read_each(cell, mark, take),
            }
        }
        single.or_else(|| (!items.is_empty()).then_some(Value::Array(items)))
    }

    fn note_references(&mut self, spot: Spot, holds: &'a Type, value: &Value) {
        match (&holds.reference, &holds.kind, value) {
            (.., Value::Null) => {}
            (Some(table), ..) => self.done.references.push((spot, table, key_text(value))),
            (None, Kind::List(item), Value::Array(items)) => {
                items.iter().for_each(|value| self.note_references(spot, item, value));
            }
            (None, Kind::Record(record), _) => {
                for field in &record.fields {
                    self.note_references(spot, &field.holds, &value[&field.name]);
                }
            }
            _ => {}
        }
    }
}

/// How many columns a field takes.
fn width(field: &Field) -> usize {
    field.group().map_or(1, |group| group.fields.iter().map(width).sum())
}

pub(super) fn key_text(key: &Value) -> String {
    key.as_str().map_or_else(|| key.to_string(), str::to_owned)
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
