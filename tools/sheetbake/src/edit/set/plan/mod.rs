//! Works out which cells a change takes, and what the record is to read as afterwards.
//!
//! It walks a value's type together with the sheet columns under it, as the importer does.

mod cells;
mod lists;
mod objects;

use std::collections::BTreeMap;

use serde_json::{Map, Value as Json};
use sheetbake_import::RowReading;
use sheetbake_model::{
    Blank, Field, Kind, Step, Type,
    workbook::{CellAddress, MAX_ROWS, is_space},
};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Sheet, Value};

use super::{
    asked::{Asked, is_nothing},
    record::Target,
};
use crate::{
    Place,
    edit::{
        Refusal,
        layout::{Slot, under},
    },
};

/// A row of the record. Those from `MAX_ROWS` on are yet to be made.
pub(super) type Row = u32;

/// The first row of a record that is to be added.
pub(super) const NEW_RECORD: Row = MAX_ROWS;

pub(super) struct Write {
    pub value: Value,
    /// The part's name, such as `rewards.2.count`.
    pub name: String,
    pub is_typed: bool,
}

#[derive(Default)]
pub(super) struct Plan {
    /// The record's rows, in order.
    pub rows: Vec<Row>,
    /// For each new row but a record's first: in how many lists its item lies.
    pub depths: BTreeMap<Row, usize>,
    /// By sheet, row and column.
    pub writes: BTreeMap<(usize, Row, u32), Write>,
    /// What each field that was asked for is to read as, where that is known.
    pub fields: Map<String, Json>,
}

/// A part of the record, and the columns that hold it.
#[derive(Clone)]
struct Part<'a> {
    holds: &'a Type,
    name: String,
    /// `None` for an item or an entry.
    field: Option<&'a Field>,
    /// With `is_in_cell`, those of the cell that it is a part of.
    slots: Vec<Slot>,
    is_in_cell: bool,
    blank_words: Vec<&'a String>,
    /// How many lists with an item in each row it lies in.
    depth: usize,
}

impl<'a> Part<'a> {
    fn inner(&self, holds: &'a Type, step: &Step, name: impl std::fmt::Display) -> Self {
        let slots = if self.is_in_cell { self.slots.clone() } else { under(&self.slots, step) };
        let (name, blank_words) = (format!("{}.{name}", self.name), self.blank_words.clone());
        Self { holds, name, field: None, slots, blank_words, ..*self }
    }

    fn of_field(&self, field: &'a Field) -> Self {
        let mut part = self.inner(&field.holds, &Step::Field(field.name.clone()), &field.name);
        part.blank_words.extend(&field.blank_words);
        Self { field: Some(field), ..part }
    }

    fn in_cell(&self) -> Self {
        Self { is_in_cell: true, ..self.clone() }
    }
}

pub(super) struct Planner<'a> {
    pub target: &'a Target<'a>,
    /// The sheets that may be written, by their place among the table's.
    pub sheets: BTreeMap<usize, &'a Sheet>,
    pub key: Option<&'a str>,
    pub plan: Plan,
}

type Changed = Result<Json, Refusal>;

impl<'a> Planner<'a> {
    /// `old` is `None` for a record that is to be added.
    pub fn run(
        mut self,
        mut rows: Vec<Row>,
        old: Option<&RowReading>,
        asked: &Asked,
    ) -> Result<Plan, Refusal> {
        let Target { schema, layouts, .. } = self.target;
        let slots = Vec::from_iter(self.sheets.keys().flat_map(|&it| layouts[it].slots(it)));
        let columns = schema.columns();
        for field in &schema.row.fields {
            let part = Part {
                holds: &field.holds,
                name: field.name.clone(),
                field: Some(field),
                slots: under(&slots, &Step::Field(field.name.clone())),
                is_in_cell: false,
                blank_words: schema.layout.blank_words.iter().chain(&field.blank_words).collect(),
                depth: 0,
            };
            // A reading lacks what could not be read, so its items may not be those of the sheet.
            let mut faulty = old.into_iter().flat_map(|it| &it.faulty_columns);
            let is_sound = !faulty.any(|&it| columns[it].path().any(|it| std::ptr::eq(it, field)));
            let old = is_sound.then(|| old.map_or(&Json::Null, |it| &it.value[&field.name]));
            let asked = asked.field(&field.name);
            let new = self.field(&part, field, &mut rows, old, &asked)?;
            if matches!((asked, is_sound), (Asked::Typed(_), _) | (Asked::Parts(_), true)) {
                self.plan.fields.insert(field.name.clone(), new);
            }
        }
        Ok(Plan { rows, ..self.plan })
    }

    /// Plans a part's cells in these rows, and returns its new value. `old` is `None` if unknown.
    fn change(
        &mut self,
        part: &Part<'a>,
        rows: &mut Vec<Row>,
        old: Option<&Json>,
        asked: &Asked,
    ) -> Changed {
        let (whole, typed) = match asked {
            Asked::Kept => return Ok(old.cloned().unwrap_or_default()),
            Asked::Value(value) if old == Some(value) => return Ok(value.clone()),
            Asked::Value(value) => (Some(value.clone()), None),
            Asked::Typed(text) => (Some(self.read(part, rows[0], text)?), Some(text.as_str())),
            Asked::Parts(_) => (None, None),
        };
        if part.is_in_cell {
            return whole.map_or_else(|| self.by_parts(part, rows, old, asked), Ok);
        }
        if part.slots.is_empty() {
            let nothing = whole.filter(|value| typed.is_none() && is_nothing(value));
            return nothing.ok_or_else(|| self.no_column(part));
        }
        if part.slots.iter().any(|slot| slot.steps.is_empty()) {
            return self.whole_cells(part, rows[0], old, asked, whole);
        }
        let is_filled = self.is_filled(part, rows);
        let is_apart = old.is_none_or(|old| self.stands_apart(part, rows, old));
        let new = match whole {
            Some(whole) => whole,
            None if is_apart => {
                let new = self.by_parts(part, rows, old, asked)?;
                return Ok(if self.is_filled(part, rows) { new } else { Json::Null });
            }
            None => self.by_parts(&part.in_cell(), rows, old, asked)?,
        };
        let old = if is_filled { old.filter(|_| is_apart) } else { Some(&Json::Null) };
        self.by_parts(part, rows, old, &Asked::Value(new.clone()))?;
        Ok(new)
    }

    fn by_parts(
        &mut self,
        part: &Part<'a>,
        rows: &mut Vec<Row>,
        old: Option<&Json>,
        asked: &Asked,
    ) -> Changed {
        match &part.holds.kind {
            Kind::List(item) => self.list(part, item, rows, old, asked),
            Kind::Map(map) => self.map(part, map, rows, old, asked),
            Kind::Record(record) => self.fields(part, record, rows, old, asked).map(Json::Object),
            Kind::Union(union) => self.union(part, union, rows, old, asked),
            _ => Err(self.no_column(part)),
        }
    }

    /// Whether each part of a value is in the cells for it, so that one can be changed alone. It is
    /// not if the value is a default, is JSON in the first cell, or has several items in a cell.
    fn stands_apart(&self, part: &Part<'a>, rows: &[Row], old: &Json) -> bool {
        let cells = rows.iter().flat_map(|&row| part.slots.iter().map(move |slot| (slot, row)));
        let texts = Vec::from_iter(cells.filter_map(|(slot, row)| self.text(part, slot, row)));
        let is_whole = |text: &str| {
            serde_json::from_str(text).is_ok_and(|it: Json| it.is_object() || it[0].is_object())
                && self.read(part, rows[0], text).is_ok_and(|read| read == *old)
        };
        match (&texts[..], &part.holds.kind) {
            ([], _) => {
                is_nothing(old)
                    || part.field.is_none_or(|it| !matches!(it.blank, Blank::Default(_)))
            }
            ([text], _) if is_whole(text) => false,
            (_, Kind::List(item)) => {
                let homes = self.homes(part, item, rows);
                homes.iter().filter(|it| it.is_filled).count() == old.as_array().map_or(0, Vec::len)
            }
            _ => true,
        }
    }

    fn read(&self, part: &Part<'a>, row: Row, text: &str) -> Changed {
        if part.blank_words.iter().any(|word| *word == text.trim_matches(is_space)) {
            return Ok(Json::Null);
        }
        self.target.interpreter.read(part.holds, &part.name, text).map_err(|mut fault| {
            fault.place = self.place(part, row);
            Refusal(vec![*fault])
        })
    }

    fn address(&self, slot: &Slot, row: Row) -> CellAddress {
        let layout = &self.target.layouts[slot.sheet];
        // Each sheet of settings has its own column of values.
        let row = if layout.heading.is_vertical { layout.top() } else { row };
        layout.heading.address(row, slot.column)
    }

    /// What a cell holds once the plan so far is carried out, unless that is blank.
    fn text(&self, part: &Part, slot: &Slot, row: Row) -> Option<String> {
        let planned = self.plan.writes.get(&(slot.sheet, row, slot.column)).map(|it| &it.value);
        let present =
            || Some(&self.sheets[&slot.sheet].slot(self.address(slot, row))?.cell().value);
        let text = planned.or_else(present)?.to_string();
        let trimmed = text.trim_matches(is_space);
        let is_blank = match part.holds.kind {
            Kind::VerbatimText => text.is_empty(),
            _ => trimmed.is_empty(),
        };
        (!is_blank && part.blank_words.iter().all(|word| *word != trimmed)).then_some(text)
    }

    fn is_filled(&self, part: &Part, rows: &[Row]) -> bool {
        rows.iter().any(|&row| part.slots.iter().any(|slot| self.text(part, slot, row).is_some()))
    }

    fn place(&self, part: &Part, row: Row) -> Place {
        let slot = part.slots.first();
        let sheet = slot.map(|it| it.sheet).or(self.sheets.keys().next().copied()).unwrap_or(0);
        let mut place = self.target.layouts[sheet].read.source.clone();
        place.cell = slot.filter(|_| row < NEW_RECORD).map(|slot| self.address(slot, row));
        (place.key, place.column) = (self.key.map(str::to_owned), Some(part.name.clone()));
        place
    }

    fn refuse(&self, part: &Part, row: Row, message: Message, help: Message) -> Refusal {
        Refusal::new(message, self.place(part, row)).with_help(help)
    }

    fn no_column(&self, part: &Part) -> Refusal {
        let name = &part.name;
        let message = match self.target.is_vertical() {
            true => message!("the sheet has no row for {name}", "工作表還沒有 {name} 這一列"),
            false => message!("the sheet has no column {name}", "工作表還沒有 {name} 這一欄"),
        };
        let help = match part.field {
            Some(_) => message!("the sync command adds it", "sync 指令會加上它"),
            None => message!(
                "add it in a spreadsheet program, beside the others",
                "請在試算表程式中，於同類的欄位旁加上它"
            ),
        };
        self.refuse(part, NEW_RECORD, message, help)
    }
}
