//! Plans a list whose items stand in one cell, in columns of their own or in rows of their own.

use serde_json::Value as Json;
use sheetbake_model::{Kind, Step, Type};
use sheetbake_types::message;

use super::{Asked, Changed, Part, Planner, Row};
use crate::edit::{
    Refusal,
    layout::{Slot, first_steps},
};

/// Where one item stands, or may.
pub(super) struct Home<'a> {
    /// That of its header, or else its place from 1.
    number: u32,
    part: Part<'a>,
    rows: Vec<Row>,
    pub is_filled: bool,
    /// `None` if it is unknown.
    value: Option<Json>,
}

impl<'a> Home<'a> {
    fn new(list: &Part<'a>, item: &'a Type, number: u32, rows: &[Row]) -> Self {
        let step = if list.holds.is_in_rows { Step::EachRow } else { Step::Item(number) };
        let mut part = list.inner(item, &step, number);
        part.depth += usize::from(list.holds.is_in_rows);
        Self { number, part, rows: rows.to_vec(), is_filled: false, value: Some(Json::Null) }
    }

    fn is_empty(&self) -> bool {
        self.value == Some(Json::Null)
    }
}

impl Part<'_> {
    fn has_rows(&self) -> bool {
        self.holds.is_in_rows && !self.is_in_cell
    }

    fn is_numbered(&self) -> bool {
        !self.holds.is_in_rows && !self.is_in_cell
    }
}

impl<'a> Planner<'a> {
    pub(super) fn list(
        &mut self,
        list: &Part<'a>,
        item: &'a Type,
        rows: &mut Vec<Row>,
        old: Option<&Json>,
        asked: &Asked,
    ) -> Changed {
        let mut homes = self.homes_with(list, item, rows, old);
        // Rows above the first item stay as they are.
        let first = homes.first().and_then(|home| rows.iter().position(|it| *it == home.rows[0]));
        let mut above = rows[..first.unwrap_or(rows.len())].to_vec();
        let mut wanted = self.wanted(list, rows[0], &homes, asked)?;
        wanted.sort_by_key(|it| it.0);
        for (number, asked) in wanted {
            let at = match homes.iter().position(|home| home.number == number) {
                Some(at) => at,
                None if list.is_numbered() => {
                    return Err(self.no_column(&Home::new(list, item, number, rows).part));
                }
                None if number as usize == homes.len() + 1 => {
                    let own = self.rows_for_item(list, homes.last_mut(), &mut above);
                    homes.push(Home::new(list, item, number, &own));
                    homes.len() - 1
                }
                None => return Err(self.no_item(list, rows[0], homes.len(), number)),
            };
            self.fill(&mut homes[at], &asked)?;
        }
        if homes.iter().all(|home| home.value.is_some()) && !list.is_in_cell {
            self.close_up(list, &mut homes)?;
        }
        if list.has_rows() {
            *rows = above.into_iter().chain(homes.iter().flat_map(|it| it.rows.clone())).collect();
        }
        Ok(homes.into_iter().filter_map(|home| home.value).filter(|it| !it.is_null()).collect())
    }

    /// The places for items that the sheet has.
    pub(super) fn homes(&self, list: &Part<'a>, item: &'a Type, rows: &[Row]) -> Vec<Home<'a>> {
        let mut homes = Vec::<Home>::new();
        for step in first_steps(&list.slots) {
            if let Step::Item(number) = step {
                let home = Home::new(list, item, number, rows);
                homes.push(Home { is_filled: self.is_filled(&home.part, rows), ..home });
            }
        }
        for &row in rows.iter().filter(|_| list.has_rows()) {
            let home = Home::new(list, item, homes.len() as u32 + 1, &[row]);
            // An item with such a list of its own goes on until one of its other cells is filled.
            let starts = home.part.slots.iter().any(|slot| {
                (homes.is_empty() || !slot.steps.contains(&Step::EachRow))
                    && self.text(list, slot, row).is_some()
            });
            match homes.last_mut() {
                _ if starts => homes.push(Home { is_filled: true, ..home }),
                Some(last) => last.rows.push(row),
                None => {}
            }
        }
        homes
    }

    /// The same, each with the item that it has.
    fn homes_with(
        &self,
        list: &Part<'a>,
        item: &'a Type,
        rows: &[Row],
        old: Option<&Json>,
    ) -> Vec<Home<'a>> {
        let mut items = old.and_then(Json::as_array).into_iter().flatten().cloned();
        if list.is_in_cell {
            let home = |(value, at)| Home { value: Some(value), ..Home::new(list, item, at, rows) };
            return items.zip(1..).map(home).collect();
        }
        let mut homes = self.homes(list, item, rows);
        homes.iter_mut().filter(|it| it.is_filled).for_each(|home| home.value = items.next());
        homes
    }

    /// What is asked of each item, by its number.
    fn wanted(
        &self,
        list: &Part,
        row: Row,
        homes: &[Home],
        asked: &Asked,
    ) -> Result<Vec<(u32, Asked)>, Refusal> {
        let next = homes.last().map_or(1, |home| home.number + 1);
        let mut numbers = homes.iter().map(|home| home.number).chain(next..);
        if let Asked::Value(whole) = asked {
            let count = whole.as_array().map_or(0, Vec::len).max(homes.len());
            return Ok(numbers.zip((0..count).map(|at| Asked::Value(whole[at].clone()))).collect());
        }
        let mut taken = homes.iter().filter(|home| !home.is_empty()).map(|home| home.number);
        let only = taken.next().or_else(|| numbers.next()).filter(|_| taken.next().is_none());
        let numbered = |(step, asked): &(Step, Asked)| match (step, only) {
            (&Step::Item(number), _) | (_, Some(number)) => Ok((number, asked.clone())),
            _ => {
                let name = &list.name;
                let message = message!("{name} has several items", "{name} 有好幾個項目");
                let help = message!("say which, as in {name}.2", "請指明是第幾項，例如 {name}.2");
                Err(self.refuse(list, row, message, help))
            }
        };
        asked.parts().iter().map(numbered).collect()
    }

    /// Those that the record has left over, or else a new one.
    fn rows_for_item(
        &mut self,
        list: &Part,
        last: Option<&mut Home>,
        above: &mut Vec<Row>,
    ) -> Vec<Row> {
        let spare = match last {
            Some(last) if list.is_in_cell => last.rows.clone(),
            Some(Home { part, rows, .. }) => {
                let end = rows.iter().rposition(|&row| self.is_filled(part, &[row])).unwrap_or(0);
                rows.split_off(end + 1)
            }
            None => std::mem::take(above),
        };
        if spare.is_empty() { vec![self.new_row(list)] } else { spare }
    }

    fn fill(&mut self, home: &mut Home<'a>, asked: &Asked) -> Result<(), Refusal> {
        let new = self.change(&home.part, &mut home.rows, home.value.as_ref(), asked)?;
        let is_known = home.value.is_some() || !matches!(asked, Asked::Parts(_));
        home.value = is_known.then_some(new);
        Ok(())
    }

    /// Moves later items into the place of one that was taken out. Of rows, mostly only the
    /// first needs that: the others are deleted.
    fn close_up(&mut self, list: &Part, homes: &mut [Home<'a>]) -> Result<(), Refusal> {
        let Some(start) = homes.iter().position(|home| home.is_filled && home.is_empty()) else {
            return Ok(());
        };
        // A row that another list still fills would be a gap, which numbers may not have.
        let has_other_list = |slot: &Slot| {
            let mut paths = self.target.layouts[slot.sheet].paths.iter();
            paths.any(|(column, path)| *column != slot.column && path.contains(&Step::EachRow))
        };
        let is_numeric = matches!(list.holds.item().kind, Kind::Integer(_) | Kind::Number(_));
        let moves_all = !list.has_rows() || (is_numeric && list.slots.iter().any(has_other_list));
        for to in start..if moves_all { homes.len() } else { 1 } {
            let Some(from) = (to + 1..homes.len()).find(|&at| !homes[at].is_empty()) else { break };
            let moved = Asked::Value(homes[from].value.clone().unwrap_or_default());
            self.fill(&mut homes[to], &moved)?;
            self.fill(&mut homes[from], &Asked::Value(Json::Null))?;
        }
        Ok(())
    }

    fn no_item(&self, list: &Part, row: Row, count: usize, number: u32) -> Refusal {
        let (name, next) = (&list.name, count + 1);
        let message = message!("{name} has no item {number}", "{name} 沒有第 {number} 項");
        let help = message!(
            "items count from 1, and {name}.{next} adds one",
            "項目從 1 算起；用 {name}.{next} 可以新增一項"
        );
        self.refuse(list, row, message, help)
    }
}
