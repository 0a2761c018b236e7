//! Where one sheet keeps each part of a record.
//!
//! Rows and columns are those of a [`Heading`], so vertical settings are a header with one row.

use sheetbake_import::{Heading, ImportedTable, TableSheet};
use sheetbake_model::{Schema, Step, workbook::CellAddress};
use sheetbake_xlsx::{Sheet, Value};

use crate::Place;

/// A sheet column, and the steps from the value at hand to what its cells hold.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    /// Where its sheet stands among the layouts at hand.
    pub sheet: usize,
    pub column: u32,
    pub steps: Vec<Step>,
}

/// Those that lie beyond a step, each with the steps from there.
pub(super) fn under(slots: &[Slot], step: &Step) -> Vec<Slot> {
    let own = slots.iter().filter(|slot| slot.steps.first() == Some(step));
    own.map(|slot| Slot { steps: slot.steps[1..].to_vec(), ..*slot }).collect()
}

/// The first step of each, in order and once.
pub(super) fn first_steps(slots: &[Slot]) -> Vec<Step> {
    let mut steps = Vec::from_iter(slots.iter().filter_map(|slot| slot.steps.first().cloned()));
    steps.sort();
    steps.dedup();
    steps
}

/// The header for a path from a row, such as `rewards.2.count`.
pub(super) fn header_of(path: &[Step]) -> String {
    Step::header("", path).chars().skip(1).collect()
}

pub(super) struct Layout<'a> {
    pub read: &'a TableSheet,
    pub heading: &'a Heading,
    /// Each sheet column with the steps to it from a row, from left to right.
    pub paths: Vec<(u32, Vec<Step>)>,
}

impl<'a> Layout<'a> {
    /// One for each of a table's sheets. `None` if one of them has no header.
    pub fn all(schema: &Schema, table: &'a ImportedTable) -> Option<Vec<Self>> {
        table.sheets().iter().map(|read| Self::new(schema, read)).collect()
    }

    fn new(schema: &Schema, read: &'a TableSheet) -> Option<Self> {
        let (heading, mut paths) = (read.heading.as_ref()?, Vec::new());
        for (column, places) in schema.columns().iter().zip(&heading.columns) {
            for place in places {
                let fields = column.path().map(|field| Step::Field(field.name.clone()));
                let within = heading.paths.get(place).into_iter().flatten().cloned();
                paths.push((*place, fields.chain(within).collect()));
            }
        }
        paths.sort();
        Some(Self { read, heading, paths })
    }

    pub fn name(&self) -> &'a str {
        self.read.source.sheet.as_deref().unwrap_or_default()
    }

    pub fn slots(&self, sheet: usize) -> impl Iterator<Item = Slot> {
        let all = self.paths.iter();
        all.map(move |(column, steps)| Slot { sheet, column: *column, steps: steps.clone() })
    }

    pub fn path(&self, column: u32) -> &[Step] {
        self.paths.iter().find(|it| it.0 == column).map_or(&[], |it| &it.1)
    }

    /// The first row that may hold data.
    pub fn top(&self) -> u32 {
        let values = self.read.data_rows.first().filter(|_| self.heading.is_vertical);
        values.copied().unwrap_or(self.heading.last_row + 1)
    }

    pub fn place(&self, cell: CellAddress) -> Place {
        let mut place = self.read.source.clone();
        place.cell = Some(cell);
        place
    }

    /// What a column holds, and the same part of every other item.
    pub fn values_like<'s>(&self, sheet: &'s Sheet, column: u32) -> Vec<&'s Value> {
        let own = unnumbered(self.path(column));
        let alike = self.paths.iter().filter(|(_, path)| unnumbered(path) == own);
        let (columns, top) = (Vec::from_iter(alike.map(|it| it.0)), self.top());
        let cells = sheet.slots().filter(|(at, slot)| {
            let at = self.heading.address(at.row, at.column);
            let is_data = at.row == top || (at.row > top && !self.heading.is_vertical);
            is_data && columns.contains(&at.column) && slot.cell().value != Value::Empty
        });
        cells.map(|(_, slot)| &slot.cell().value).collect()
    }
}

pub(super) fn unnumbered(path: &[Step]) -> Vec<Step> {
    path.iter().filter(|step| !matches!(step, Step::Item(_))).cloned().collect()
}
