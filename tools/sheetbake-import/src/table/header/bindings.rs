//! Works out what each sheet column under a header holds.

use std::collections::{HashMap, HashSet};

use sheetbake_model::{Step, Type};

use super::{Headed, names::UNNUMBERED};
use crate::table::TablePlan;

pub(crate) struct Binding {
    pub sheet_column: u32,
    pub column: usize,
    /// The steps from the column's value to what this sheet column holds.
    pub path: Vec<Step>,
    /// Where its title stands among those that name something.
    pub headed: usize,
    /// Whether that title reaches here only by being merged from the left.
    pub is_overhang: bool,
    /// How many of the steps come from its place under a wide title.
    pub steps_by_place: usize,
}

/// From left to right, as `headed` must be.
pub(super) fn bind(headed: &[Headed], plan: &TablePlan) -> Vec<Binding> {
    let (mut bindings, mut items) = (Vec::new(), Items::default());
    let paths = numbered_by_part(headed);
    for (position, (Headed { title, .. }, path)) in headed.iter().zip(&paths).enumerate() {
        let path = items.numbered(path);
        let Some(holds) = plan.schema.row.at(&path) else { continue };
        let items_before = items.0.get(&path).map_or(0, |list| list.number);
        for (place, sheet_column) in (0..).zip(title.at.column..=title.last) {
            let mut steps = if title.is_wide() { steps_to(holds, place) } else { Vec::new() };
            if let Some(Step::Item(number)) = steps.first_mut() {
                *number += items_before;
                items.0.entry(path.clone()).or_default().number = *number;
            }
            let steps_by_place = steps.len();
            if holds.at(&steps).is_some_and(|it| it.is_in_rows) {
                steps.push(Step::EachRow);
            }
            let whole = [&path[..], &steps].concat();
            let in_column = plan.headers.split(&whole).map(|(column, it)| (column, it.to_vec()));
            let stray = || Some((plan.headers.last_of_group(&whole)?, vec![Step::Place(place)]));
            bindings.extend(in_column.or_else(stray).map(|(column, path)| Binding {
                sheet_column,
                column,
                path,
                headed: position,
                is_overhang: place > 0,
                steps_by_place,
            }));
        }
    }
    bindings
}

/// Each title's path. In `item, item, count, count`, the first count is the first item's.
fn numbered_by_part(headed: &[Headed]) -> Vec<Vec<Step>> {
    let mut lists = HashMap::<&[Step], Vec<(usize, &[Step])>>::new();
    for (position, Headed { path, .. }) in headed.iter().enumerate() {
        if let Some(at) = path.iter().position(|step| *step == UNNUMBERED)
            && !path[at + 1..].contains(&UNNUMBERED)
        {
            lists.entry(&path[..at]).or_default().push((position, &path[at + 1..]));
        }
    }
    let mut paths = Vec::from_iter(headed.iter().map(|it| it.path.clone()));
    for (list, parts) in lists {
        let runs = Vec::from_iter(parts.chunk_by(|left, right| left.1 == right.1));
        let distinct = HashSet::<_>::from_iter(runs.iter().map(|run| run[0].1));
        if distinct.len() == runs.len() && runs.iter().filter(|run| run.len() > 1).count() > 1 {
            for (&(position, _), number) in runs.iter().flat_map(|run| run.iter().zip(1..)) {
                paths[position][list.len()] = Step::Item(number);
            }
        }
    }
    paths
}

/// A place past the last field leads nowhere, so that a value there is refused.
fn steps_to(holds: &Type, place: u32) -> Vec<Step> {
    let one_cell = || holds.place(0).filter(Vec::is_empty);
    holds.place(place).or_else(one_cell).unwrap_or_else(|| vec![Step::Place(place)])
}

/// The latest item of each list, by the path to the list.
#[derive(Default)]
struct Items(HashMap<Vec<Step>, Item>);

#[derive(Default)]
struct Item {
    number: u32,
    parts: HashSet<Vec<Step>>,
}

impl Items {
    /// Where headers give no numbers, a part that comes again starts the next item.
    fn numbered(&mut self, path: &[Step]) -> Vec<Step> {
        let mut path = path.to_vec();
        for at in 0..path.len() {
            if path[at] != UNNUMBERED {
                continue;
            }
            let (item, part) = (self.0.entry(path[..at].to_vec()).or_default(), &path[at + 1..]);
            let is_of_inner_list = part.contains(&UNNUMBERED);
            if item.parts.is_empty() || (item.parts.contains(part) && !is_of_inner_list) {
                *item = Item { number: item.number + 1, parts: HashSet::new() };
            }
            item.parts.insert(part.to_vec());
            path[at] = Step::Item(item.number);
        }
        path
    }
}
