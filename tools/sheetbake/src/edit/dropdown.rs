//! Gives a column its help and its dropdown.

use std::collections::BTreeSet;

use sheetbake_import::ImportedTable;
use sheetbake_model::workbook::CellAddress;
use sheetbake_model::{Column, Kind, Schema};
use sheetbake_xlsx::{Dropdown, EditError, Guidance, Guide, Value, Workbook};

use super::spelling;

/// The hidden sheet for lists that are too long for a rule, each under the name of its column.
pub(crate) const LISTS: &str = "#choices";

pub(super) struct GuidedColumn<'a> {
    pub sheet: &'a str,
    pub top: CellAddress,
    pub table: &'a ImportedTable,
    pub column: &'a Column<'a>,
    /// The table that it refers to.
    pub target: Option<(&'a Schema, &'a ImportedTable)>,
}

impl GuidedColumn<'_> {
    /// Returns whether anything had to change.
    pub fn update(&self, workbook: &mut Workbook) -> Result<bool, EditError> {
        let present = workbook.guidance(self.sheet, self.top)?;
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
        let help = self.column.path().filter_map(|field| field.help.as_ref()).last();
        if dropdown.is_none() && (present != Guidance::Nothing || help.is_none()) {
            return Ok(false);
        }
        let mut languages: Vec<_> = help.into_iter().flat_map(|it| [it.zh(), it.en()]).collect();
        languages.dedup();
        let guide = Guide { title: self.column.label(), help: languages.join("\n"), dropdown };
        workbook.guide(self.sheet, self.top, &guide).map(|()| true)
    }

    /// A cell that holds a list or a notation has no dropdown.
    fn items(&self, workbook: &Workbook) -> Result<Option<Vec<String>>, EditError> {
        let holds = &self.column.field().holds;
        Ok(match (&holds.kind, self.target) {
            _ if holds.notation.is_some() => None,
            (Kind::Choice(choices), _) => {
                let cells = column_values(workbook, self.sheet, self.top)?;
                Some(choices.all.iter().map(spelling::naming(choices, cells.iter())).collect())
            }
            (_, Some((_, target))) => {
                Some(target.keys().into_iter().map(|(key, _)| key.to_owned()).collect())
            }
            _ => None,
        })
    }

    /// The keys themselves, if they are in this workbook: a dropdown of them follows new rows.
    fn live_keys(&self) -> Option<(&str, CellAddress)> {
        let is_choice = matches!(self.column.field().holds.kind, Kind::Choice(_));
        let is_here = |table: &ImportedTable| table.source().file == self.table.source().file;
        let (schema, table) = self.target.filter(|(_, table)| is_here(table) && !is_choice)?;
        let key = schema.columns().iter().position(|it| schema.key == [it.name()])?;
        let heading = table.heading()?;
        let top = CellAddress::new(heading.last_row + 1, *heading.columns[key].first()?);
        Some((table.source().sheet.as_deref()?, top))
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
        let name = Value::Text(format!("{}.{}", self.table.name(), self.column.name()));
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
