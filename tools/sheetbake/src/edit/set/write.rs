//! Carries out a plan: makes its rows, writes its cells, and deletes the rows that it has emptied.

use std::collections::BTreeSet;

use sheetbake_model::{
    Step,
    workbook::{Area, CellAddress},
};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Axis, Cell, EditError, LineMap, Sheet, Value, Workbook, formula};

use super::{
    plan::{NEW_RECORD, Plan, Write},
    record::{Target, rows_of},
};
use crate::edit::{Refusal, draft::refused, layout::Layout};

pub(super) struct Writer<'a> {
    pub target: &'a Target<'a>,
    /// The sheet in which the record starts.
    pub layout: &'a Layout<'a>,
    pub workbook: &'a mut Workbook,
    pub key: Option<&'a str>,
    pub overwrites_formulas: bool,
    pub done: Vec<Message>,
}

impl Writer<'_> {
    /// Says what has changed.
    pub fn run(mut self, plan: &Plan) -> Result<Vec<Message>, Refusal> {
        let source = &self.layout.read.source;
        let failed = |error| refused(&error, source.clone());
        let (rows, mut cleared) = (self.make_rows(plan).map_err(failed)?, BTreeSet::new());
        for (planned, &row) in plan.rows.iter().zip(&rows) {
            let writes = plan.writes.iter().filter(|((_, own, _), _)| own == planned);
            for (&(sheet, _, column), write) in writes {
                self.write(&self.target.layouts[sheet], row, column, write, &rows)?;
                cleared.extend((write.value == Value::Empty && row != rows[0]).then_some(row));
            }
        }
        for row in cleared.into_iter().rev() {
            self.delete_if_spare(row).map_err(failed)?;
        }
        Ok(self.done)
    }

    /// The sheet's row for each of the plan's.
    fn make_rows(&mut self, plan: &Plan) -> Result<Vec<u32>, EditError> {
        let (name, starts) = (self.layout.name(), &self.layout.read.data_rows);
        let merged = self.merged_by_record(self.workbook.sheet(name)?);
        let (mut rows, mut inserted) = (Vec::<u32>::new(), 0);
        for &planned in &plan.rows {
            let depth = plan.depths.get(&planned).copied().unwrap_or(0);
            let row = match rows[..] {
                _ if planned < NEW_RECORD => {
                    rows.push(planned + inserted);
                    continue;
                }
                [] => self.add_record()?,
                [only] => {
                    let top = starts.first().map_or(only, |top| only.min(*top));
                    self.insert_row((top, only), depth, &merged)?
                }
                [first, .., last] => self.insert_row((first, last), depth, &[])?,
            };
            let typed = plan.writes.keys().filter(|it| it.1 == planned).map(|it| it.2);
            // A further row takes no formula where only a record's first may have a value.
            let bound = self.layout.paths.iter().filter(|_| depth > 0);
            let outer = bound.filter(|(column, _)| self.depth(*column) < depth).map(|it| it.0);
            let taken = Vec::from_iter(typed.chain(outer));
            self.workbook.fill_calculated_columns(name, row, &taken)?;
            rows.push(row);
            inserted += 1;
        }
        Ok(rows)
    }

    fn add_record(&mut self) -> Result<u32, EditError> {
        let (name, starts) = (self.layout.name(), &self.layout.read.data_rows);
        let sheet = self.workbook.sheet(name)?;
        let end =
            starts.last().and_then(|&it| rows_of(self.target.schema, self.layout, sheet, it).pop());
        self.workbook.add_row(name, self.layout.top(), starts.first().copied().zip(end))
    }

    /// The cells around the item that are merged down to the last of `above` take the new row in.
    /// Those of the `merged` columns start to.
    fn insert_row(
        &mut self,
        above: (u32, u32),
        depth: usize,
        merged: &[(u32, u32)],
    ) -> Result<u32, EditError> {
        let name = self.layout.name();
        let row = self.workbook.insert_row(name, above)?;
        let mut areas = self.workbook.sheet(name)?.merged_areas();
        for area in areas.iter_mut().filter(|it| it.first.row < above.1 && it.last.row == above.1) {
            area.last.row += u32::from(self.depth(area.first.column) < depth);
        }
        for &(first, last) in merged {
            let new = Area::between(CellAddress::new(above.1, first), CellAddress::new(row, last));
            areas.extend(areas.iter().all(|it| !it.overlaps(new)).then_some(new));
        }
        self.workbook.sheet_mut(name)?.set_merged_areas(areas);
        let number = row + 1;
        self.done.push(message!("{name}: a new row {number}", "{name}：插入第 {number} 列"));
        Ok(row)
    }

    /// How many lists with an item in each row a column lies in.
    fn depth(&self, column: u32) -> usize {
        self.layout.path(column).iter().filter(|step| **step == Step::EachRow).count()
    }

    /// The columns in which some record has one cell for all its rows.
    fn merged_by_record(&self, sheet: &Sheet) -> Vec<(u32, u32)> {
        let read = self.layout.read;
        let areas = sheet.merged_areas().into_iter().filter(|Area { first, last }| {
            read.data_rows.binary_search(&first.row).is_ok()
                && read.further_rows.binary_search(&last.row).is_ok()
                && self.depth(first.column) == 0
        });
        BTreeSet::from_iter(areas.map(|area| Axis::Columns.span(area))).into_iter().collect()
    }

    fn write(
        &mut self,
        layout: &Layout,
        row: u32,
        column: u32,
        Write { value, name, is_typed }: &Write,
        rows: &[u32],
    ) -> Result<(), Refusal> {
        let is_vertical = layout.heading.is_vertical;
        let at = layout.heading.address(if is_vertical { layout.top() } else { row }, column);
        let (sheet, mut place) = (layout.name(), layout.place(at));
        (place.key, place.column) = (self.key.map(str::to_owned), Some(name.clone()));
        let present = self.workbook.sheet(sheet).map_err(|it| refused(&it, place.clone()))?;
        let old = present.slot(at).map(|it| it.cell().clone()).unwrap_or_default();
        let (new, merged) = (Cell::from(value.clone()), present.merged_area(at));
        let is_blank = old.is_empty() && merged.is_none_or(|area| area.first == at || !is_typed);
        if old.value == *value && (is_blank || !is_typed) {
            return Ok(());
        }
        // Other records, settings or items would change with it.
        let is_shared = |area: &Area| {
            let covered = area.first.row + 1..=area.last.row;
            let has_own = |row: u32| {
                let is_alike = |it: u32| self.depth(it) == self.depth(column);
                present.row(row).any(|(column, slot)| {
                    !slot.cell().is_empty() && self.depth(column) > 0 && is_alike(column)
                })
            };
            let is_other = |row: u32| match is_vertical {
                true => layout.path(row) != layout.path(column),
                false => !rows.contains(&row) || has_own(row),
            };
            area.first == at && old != new && covered.into_iter().any(is_other)
        };
        let written = match merged.filter(is_shared) {
            Some(area) => Err(EditError::Covered { cell: at, by: area.last }),
            None if self.overwrites_formulas => self.workbook.overwrite(sheet, at, value.clone()),
            None => self.workbook.set(sheet, at, value.clone()),
        };
        let is_changed = written.map_err(|error| match error {
            EditError::Formula(_) if !self.overwrites_formulas => {
                refused(&error, place).with_help(message!(
                    "change the cells that it reads, or pass --overwrite-formulas",
                    "請改它引用的儲存格，或加上 --overwrite-formulas"
                ))
            }
            _ => refused(&error, place),
        })?;
        let about = self.key.map_or_else(|| name.clone(), |key| format!("{key}, {name}"));
        let line = |blank| {
            let [old, new] = [&old, &new].map(|cell| described(cell, blank));
            format!("{sheet}!{at} ({about}): {old} → {new}")
        };
        self.done.extend(is_changed.then(|| Message::new(line("(blank)"), line("（空白）"))));
        Ok(())
    }

    /// A row stays, blank, if it has a note or a formula elsewhere names one of its cells.
    fn delete_if_spare(&mut self, row: u32) -> Result<(), EditError> {
        let name = self.layout.name();
        let sheet = self.workbook.sheet(name)?;
        let is_empty = sheet.row(row).all(|(column, slot)| {
            let is_helper = || sheet.is_filled_down(CellAddress::new(row, column));
            slot.cell().is_empty() || (self.layout.path(column).is_empty() && is_helper())
        });
        if !is_empty || self.workbook.comments(name)?.keys().any(|at| at.row == row) {
            return Ok(());
        }
        for other in self.workbook.sheet_names() {
            let cells = self.workbook.sheet(&other)?.slots();
            let elsewhere = cells.filter(|(at, _)| other != name || at.row != row);
            let formulas = elsewhere.filter_map(|(_, slot)| slot.cell().formula.as_deref());
            if formulas.flat_map(formula::references).any(|reference| {
                reference.span(Axis::Rows) == Some((row, row))
                    && reference.sheet().map_or(other == name, |it| it.eq_ignore_ascii_case(name))
            }) {
                return Ok(());
            }
        }
        self.workbook.rearrange(name, &LineMap::deletion(Axis::Rows, row..=row))?;
        let number = row + 1;
        self.done.push(message!("{name}: row {number} is deleted", "{name}：刪除第 {number} 列"));
        Ok(())
    }
}

pub(super) fn described(cell: &Cell, blank: &str) -> String {
    let text = match (&cell.formula, &cell.value) {
        (Some(formula), _) => format!("={formula}"),
        (None, Value::Empty) => blank.to_owned(),
        (None, value) => value.to_string(),
    };
    text.replace(char::is_control, " ")
}
