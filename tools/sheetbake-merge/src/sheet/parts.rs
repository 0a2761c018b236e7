//! Cells that mean something only together: those of a union, and those of a list's items.
//!
//! A side that shifts the items along, or chooses another variant, changes what these cells stand
//! for. The other side's edit of one would then land in a value that it was not meant for.

use std::collections::{BTreeMap, HashSet};

use sheetbake_model::{Step, workbook::CellAddress};
use sheetbake_xlsx::Sheet;

use crate::{
    content::Content,
    table::Table,
    three_way::{BASE, GUEST, HOST, SIDES, winner},
};

/// What the cells of an item or a union hold in one version.
type Cells<'a> = Vec<Content<'a>>;

/// The cells in which the sides differ, of each value that cannot be merged cell by cell.
pub(super) fn at_odds(table: &Table, sheets: [&Sheet; 3]) -> HashSet<CellAddress> {
    let (lists, unions, mut clashes) = (lists(table), unions(table), HashSet::new());
    let records = match &table.settings {
        Some(settings) => vec![settings.values],
        None => [&table.data_rows[..], &table.further_rows].concat(),
    };
    for record in records {
        let at = |line: &u32| table.part_axis().cell(*line, record);
        let read = |lines: &Vec<u32>| {
            sheets
                .map(|it| Cells::from_iter(lines.iter().map(|line| Content::of(it.slot(at(line))))))
        };
        let lists = lists.iter().filter(|it| list_is_at_odds(&Vec::from_iter(it.iter().map(read))));
        let unions = unions.iter().filter(|it| union_is_at_odds(&read(it)));
        let differs = |at: &CellAddress| {
            Content::of(sheets[HOST].slot(*at)) != Content::of(sheets[GUEST].slot(*at))
        };
        clashes.extend(lists.flatten().chain(unions).flatten().map(at).filter(differs));
    }
    clashes
}

/// The lines of each item of each list.
fn lists(table: &Table) -> Vec<Vec<Vec<u32>>> {
    let mut lists = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for (line, part) in &table.parts {
        for (at, step) in part.path.iter().enumerate().filter(|it| matches!(it.1, Step::Item(_))) {
            lists.entry(&part.path[..at]).or_default().entry(step).or_default().push(*line);
        }
    }
    lists.into_values().map(|items| items.into_values().collect()).collect()
}

/// The lines of each union, with that of its tag first.
fn unions(table: &Table) -> Vec<Vec<u32>> {
    let tags = table.parts.iter().filter(|(_, part)| part.is_tag);
    let unions = tags.map(|(tag, part)| {
        let union = &part.path[..part.path.len() - 1];
        let others = table.parts.iter().filter(|it| it.0 != tag && it.1.path.starts_with(union));
        [*tag].into_iter().chain(others.map(|(line, _)| *line)).collect()
    });
    unions.collect()
}

fn union_is_at_odds(versions: &[Cells; 3]) -> bool {
    winner(versions).is_none() && versions[HOST][0] != versions[GUEST][0]
}

fn list_is_at_odds(items: &[[Cells; 3]]) -> bool {
    let whole = [BASE, HOST, GUEST].map(|it| Vec::from_iter(items.iter().map(|item| &item[it])));
    if winner(&whole).is_some() {
        return false;
    }
    let has_moved = SIDES.into_iter().any(|side| has_moved_item(items, side));
    let is_torn = |item: &[Cells; 3]| match winner(item) {
        Some(_) => has_moved && item[HOST] == item[GUEST] && item[HOST] != item[BASE],
        None => has_moved || item.iter().any(is_blank),
    };
    // One side may have cleared the last item, and the other added one after it.
    let merged = Vec::from_iter(items.iter().map(|item| &item[winner(item).unwrap_or(HOST)]));
    let has_gap = |list: &[&Cells]| !list.is_sorted_by_key(|item| is_blank(item));
    items.iter().any(is_torn) || (has_gap(&merged) && !whole.iter().any(|it| has_gap(it)))
}

/// Whether an item now holds, or starts with, what a side has taken out of another.
fn has_moved_item(items: &[[Cells; 3]], side: usize) -> bool {
    let changed = Vec::from_iter(items.iter().filter(|item| item[side] != item[BASE]));
    changed.iter().filter(|item| !is_blank(&item[side])).any(|item| {
        let (old, new) = (&item[BASE], &item[side]);
        let starts_alike = |it: &Cells| new[0].is_typed() && it[0] == new[0] && old[0] != new[0];
        changed.iter().any(|from| from[BASE] == *new || starts_alike(&from[BASE]))
    })
}

fn is_blank(cells: &Cells) -> bool {
    cells.iter().all(|it| matches!(it, Content::Blank | Content::Flag(false)))
}
