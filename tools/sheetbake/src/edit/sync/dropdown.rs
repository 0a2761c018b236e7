//! Gives each column, or each setting's cell, its help and its dropdown.

use std::collections::BTreeSet;

use sheetbake_model::{
    Kind, Step, Type,
    workbook::{Area, CellAddress},
};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Dropdown, EditError, Guidance, Guide, Value, Workbook};

use super::{
    Table,
    parts::{Meaning, meanings},
};
use crate::edit::{
    layout::{Layout, header_of, unnumbered},
    set::naming,
};

/// The hidden sheet for lists that are too long for a rule, each under the name of its column.
pub(crate) const LISTS: &str = "#choices";

/// Says what had to change in one of a table's sheets, in the cells whose guidance `is_wanted`.
pub(super) fn update(
    workbook: &mut Workbook,
    table: &Table,
    layout: &Layout,
    tables: &[Table],
    is_wanted: impl Fn(&Guidance) -> bool,
) -> Result<Vec<Message>, EditError> {
    let (sheet, mut done) = (layout.name(), Vec::new());
    for (column, path) in &layout.paths {
        let (meanings, name) = (meanings(&table.schema.row, path), header_of(path));
        let is_spread = layout.paths.iter().filter(|it| it.1 == *path).count() > 1;
        let holds = plain_type(&meanings, is_spread);
        // A key may be typed as a reference to its own table, but is never chosen from it.
        let is_own_key = |to: &&String| **to == table.schema.name && table.schema.key == [&*name];
        let reference = holds.and_then(|it| it.reference.as_ref()).filter(|to| !is_own_key(to));
        let target = tables.iter().find(|it| Some(&it.schema.name) == reference);
        let (top, is_vertical) =
            (layout.heading.address(layout.top(), *column), layout.heading.is_vertical);
        let cells = if is_vertical { Area::between(top, top) } else { Area::below(top) };
        let guided =
            Guided { table, layout, column: *column, cells, meanings: &meanings, holds, target };
        if is_wanted(&workbook.guidance(sheet, cells)?) && guided.update(workbook)? {
            done.push(match is_vertical {
                true => message!(
                    "{sheet}!{top}: the help or dropdown of {name}",
                    "{sheet}!{top}：{name} 的說明或下拉選單"
                ),
                false => message!(
                    "{sheet}!{top} and below: the help or dropdown of {name}",
                    "{sheet}!{top} 以下：{name} 的說明或下拉選單"
                ),
            });
        }
    }
    Ok(done)
}

/// What each cell holds, if that is one plain value and the same in every variant.
fn plain_type<'a>(meanings: &[Meaning<'a>], is_spread: bool) -> Option<&'a Type> {
    let (Meaning { holds, .. }, others) = meanings.split_first()?;
    let is_same =
        |it: &Meaning| (&it.holds.kind, &it.holds.reference) == (&holds.kind, &holds.reference);
    let is_item = is_spread && holds.separator.is_none() && holds.notation.is_none();
    let holds = if is_item { holds.item() } else { holds };
    (others.iter().all(is_same) && holds.notation.is_none() && !holds.kind.is_compound())
        .then_some(holds)
}

struct Guided<'a> {
    table: &'a Table<'a>,
    layout: &'a Layout<'a>,
    column: u32,
    cells: Area,
    meanings: &'a [Meaning<'a>],
    holds: Option<&'a Type>,
    /// The table that it refers to.
    target: Option<&'a Table<'a>>,
}

impl Guided<'_> {
    /// Returns whether anything had to change.
    fn update(&self, workbook: &mut Workbook) -> Result<bool, EditError> {
        let present = workbook.guidance(self.layout.name(), self.cells)?;
        let dropdown = match (&present, self.items(workbook)?) {
            (Guidance::Custom, _) => return Ok(false),
            (_, Some(items)) => {
                let live = self.live_keys();
                if let Guidance::Dropdown(offered) = &present
                    && self.is_current(offered, &items, live, workbook)?
                {
                    return Ok(false);
                }
                match live {
                    Some((sheet, top)) => Some(Dropdown::cells(sheet, top, None)),
                    None => self.listed(&items, workbook)?,
                }
            }
            (_, None) => None,
        };
        let help = self.help();
        if dropdown.is_none() && (present != Guidance::Nothing || help.is_empty()) {
            return Ok(false);
        }
        let title = match self.meanings {
            [only] => only.label.clone(),
            _ => header_of(self.layout.path(self.column)),
        };
        workbook
            .guide(self.layout.name(), self.cells, &Guide { title, help, dropdown })
            .map(|()| true)
    }

    /// A cell that follows a union's tag has no header of its own, so its help names its fields.
    fn help(&self) -> String {
        let is_placed = self.layout.path(self.column).iter().any(|it| matches!(it, Step::Place(_)));
        let mut lines = Vec::new();
        for meaning in self.meanings {
            for line in is_placed.then_some(&*meaning.label).into_iter().chain(meaning.help_lines())
            {
                lines.extend((!lines.contains(&line)).then_some(line));
            }
        }
        lines.join("\n")
    }

    fn items(&self, workbook: &Workbook) -> Result<Option<Vec<String>>, EditError> {
        Ok(match (self.holds.map(|it| &it.kind), self.target) {
            (Some(Kind::Choice(choices)), _) => {
                let cells =
                    self.layout.values_like(workbook.sheet(self.layout.name())?, self.column);
                Some(choices.all.iter().map(naming(choices, &cells)).collect())
            }
            (_, Some(target)) => {
                Some(target.imported.keys().into_iter().map(|(key, _)| key.to_owned()).collect())
            }
            _ => None,
        })
    }

    /// The keys themselves, if they are in one sheet of this workbook: a dropdown of them follows
    /// new rows.
    fn live_keys(&self) -> Option<(&str, CellAddress)> {
        let target = self
            .target
            .filter(|_| self.holds.is_some_and(|it| !matches!(it.kind, Kind::Choice(_))))?;
        let [layout] = &target.layouts[..] else { return None };
        let key = [Step::Field(target.schema.key_field()?.name.clone())];
        let (column, _) = layout.paths.iter().find(|it| it.1 == key)?;
        let is_here = layout.read.source.file == self.layout.read.source.file;
        (is_here && !layout.heading.is_vertical)
            .then(|| (layout.name(), CellAddress::new(layout.top(), *column)))
    }

    /// The items of a list share one. Sheets do not, as each may name a choice in its own way.
    fn list_name(&self) -> String {
        let path = unnumbered(self.layout.path(self.column));
        let mut name = format!("{}.{}", self.table.schema.name, header_of(&path));
        if let Some(Step::Place(place)) = path.last() {
            name += &format!(".{}", place + 1);
        }
        if self.table.layouts.len() > 1 {
            name += &format!(" ({})", self.layout.name());
        }
        name
    }

    fn is_current(
        &self,
        offered: &[String],
        items: &[String],
        live: Option<(&str, CellAddress)>,
        workbook: &Workbook,
    ) -> Result<bool, EditError> {
        let matches = |items: &[String]| BTreeSet::from_iter(offered) == BTreeSet::from_iter(items);
        // The column of keys may hold comment rows too.
        let cells = live.map(|(sheet, top)| column_values(workbook, sheet, top)).transpose()?;
        let cells = cells.map(|cells| cells.iter().map(Value::to_string).collect::<Vec<_>>());
        Ok(matches(items) || cells.is_some_and(|cells| matches(&cells)))
    }

    fn listed(
        &self,
        items: &[String],
        workbook: &mut Workbook,
    ) -> Result<Option<Dropdown>, EditError> {
        let inline = Dropdown::inline(items);
        if inline.is_some() || items.is_empty() {
            return Ok(inline);
        }
        if workbook.sheet(LISTS).is_err() {
            workbook.add_sheet(LISTS)?;
            workbook.set_hidden(LISTS, true)?;
        }
        let name = Value::Text(self.list_name());
        let cells = workbook.cells(LISTS)?;
        let own = cells.iter().find(|(at, cell)| at.row == 0 && cell.value == name);
        let free = cells.keys().map(|at| at.column + 1).max().unwrap_or(0);
        let column = own.map_or(free, |(at, _)| at.column);
        for &at in cells.keys().filter(|at| at.column == column && at.row as usize > items.len()) {
            workbook.set(LISTS, at, Value::Empty)?;
        }
        let values = [name].into_iter().chain(items.iter().map(|item| list_value(item)));
        for (row, value) in (0..).zip(values) {
            workbook.set(LISTS, CellAddress::new(row, column), value)?;
        }
        Ok(Some(Dropdown::cells(LISTS, CellAddress::new(1, column), Some(items.len() as u32))))
    }
}

/// A typed 101 is a number, and would not match the text "101".
fn list_value(item: &str) -> Value {
    let number = item.parse::<i32>().ok().filter(|number| number.to_string() == item);
    number.map_or_else(|| Value::Text(item.to_owned()), |number| Value::Number(number.into()))
}

fn column_values(
    workbook: &Workbook,
    sheet: &str,
    top: CellAddress,
) -> Result<Vec<Value>, EditError> {
    let cells = workbook.cells(sheet)?.into_iter();
    let below = cells.filter(|(at, _)| at.column == top.column && at.row >= top.row);
    Ok(below.map(|(_, cell)| cell.value).filter(|value| *value != Value::Empty).collect())
}
