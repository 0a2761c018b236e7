//! Which earlier row became which of today's.

use std::collections::{HashMap, VecDeque};

use crate::catalogue::{
    renames::Former,
    section::{Row, Table},
};

/// How many unpaired rows are tried for each, which keeps a rewritten table quick.
const TRIED: usize = 200;

/// Today's rows in order, each with its earlier position, and then the rows that are gone.
pub(super) fn pair(old: &Table, new: &Table) -> Vec<(Option<usize>, Option<usize>)> {
    let identity = |row: &Row| match new.has_key || new.is_settings {
        true => row.key.clone(),
        false => format!("{:?}", row.values),
    };
    let mut waiting = HashMap::<_, VecDeque<_>>::new();
    let mut retired = Vec::new();
    for (at, row) in old.rows.iter().enumerate() {
        match row.former {
            Some(Former::Retired) => retired.push(at),
            _ => waiting.entry(identity(row)).or_default().push_back(at),
        }
    }
    let same = new.rows.iter().map(|row| waiting.get_mut(&identity(row))?.pop_front());
    let mut earlier = Vec::from_iter(same);
    let mut gone = Vec::from_iter(waiting.into_values().flatten());
    gone.sort_unstable();
    for (row, earlier) in new.rows.iter().zip(&mut earlier).filter(|(_, it)| it.is_none()) {
        let tried = gone.iter().take(TRIED).enumerate();
        let near = tried.filter_map(|(at, &it)| Some((distance(&old.rows[it], row, new)?, at)));
        *earlier = near.min().map(|(_, at)| gone.remove(at));
    }
    let kept = earlier.into_iter().zip(0..).map(|(earlier, at)| (earlier, Some(at)));
    kept.chain(gone.into_iter().chain(retired).map(|at| (Some(at), None))).collect()
}

/// How many cells differ, if the two may be one row. Under a key that was retyped by hand, it must
/// have kept its name or all else. With no key, it must have kept most of its cells.
fn distance(old: &Row, new: &Row, table: &Table) -> Option<usize> {
    let differing = old.values.iter().zip(&new.values).filter(|(old, new)| old != new).count();
    let is_same = match table.has_key {
        true => old.name == new.name || (differing == 1 && new.values.len() > 2),
        false => differing * 2 <= new.cells.iter().filter(|it| !it.is_blank()).count(),
    };
    is_same.then_some(differing)
}
