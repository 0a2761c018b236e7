//! Numbers that are far from the rest of their column.

use std::{collections::HashMap, ops::RangeInclusive};

use serde_json::Value;
use sheetbake_model::{Blank, Column, Kind, Outliers, Schema};
use sheetbake_types::{Slip, message};

use super::Found;
use crate::ImportedTable;

/// The fewest rows that a number is held against, and how many make the comparison a sure one.
const FEWEST_PEERS: usize = 2;
const MANY_PEERS: usize = 4;
/// Up to one row in this many may be astray together, so that one slip does not hide another.
const ROWS_PER_SLIP: usize = 8;
/// How many times the largest of many peers a number may be. It grows with how far they spread.
const LEEWAY: RangeInclusive<f64> = 5.0..=50.0;
const LEEWAY_AMONG_FEW: f64 = 8.0;
/// Counts this small differ by any factor, and nobody is surprised.
const SMALL_COUNT: f64 = 20.0;

pub(super) struct Watched<'a> {
    column: Column<'a>,
    /// The fields beside it that give it its meaning.
    among: &'a [String],
}

pub(super) fn columns(schema: &Schema, is_by_default: bool) -> Vec<Watched<'_>> {
    let watched = schema.columns().into_iter().filter_map(|column| {
        let field = column.field();
        let names_a_row = field.holds.reference.is_some() || schema.key.contains(&column.name());
        let among = match &field.outliers {
            Some(Outliers::Among(fields)) => &fields[..],
            None if is_by_default && !names_a_row => &[],
            Some(Outliers::Allowed) | None => return None,
        };
        let is_number = matches!(field.holds.kind, Kind::Integer(_) | Kind::Number(_));
        is_number.then_some(Watched { column, among })
    });
    watched.collect()
}

impl Watched<'_> {
    /// A row's number, and what it shares with its peers. 0 and the default say nothing of scale.
    fn read(&self, row: &Value) -> Option<(f64, Vec<String>)> {
        let number = self.column.value(row)?.as_f64().filter(|number| *number != 0.0)?;
        if matches!(&self.column.field().blank, Blank::Default(it) if it.as_f64() == Some(number)) {
            return None;
        }
        let groups = self.column.path().take(self.column.path().count() - 1);
        let record = groups.fold(row, |value, field| &value[&field.name]);
        Some((number, self.among.iter().map(|name| record[name].to_string()).collect()))
    }
}

pub(super) fn far_apart(columns: &[Watched], table: &ImportedTable) -> Vec<Found> {
    let mut peers = vec![HashMap::<Vec<String>, Vec<(f64, usize)>>::new(); columns.len()];
    for (position, row) in table.snapshot().rows().enumerate() {
        for (watched, peers) in columns.iter().zip(&mut peers) {
            let Some((number, shared)) = watched.read(&row) else { continue };
            peers.entry(shared).or_default().push((number, position));
        }
    }
    let mut found = Vec::new();
    for (watched, peers) in columns.iter().zip(peers) {
        for mut numbers in peers.into_values() {
            numbers.sort_by(|left, right| left.0.abs().total_cmp(&right.0.abs()));
            let sizes = Vec::from_iter(numbers.iter().map(|it| it.0.abs()));
            let usual = usual_places(&sizes);
            let range = [sizes[*usual.start()], sizes[*usual.end()]];
            let astray = numbers.iter().enumerate().filter(|(at, _)| !usual.contains(at));
            found.extend(astray.map(|(_, &(number, row))| outlier(watched, row, number, range)));
        }
    }
    found
}

/// Where the sizes that belong together stand among these, which are in order and above 0.
fn usual_places(sizes: &[f64]) -> RangeInclusive<usize> {
    let most = (sizes.len() / ROWS_PER_SLIP).max(1).min(sizes.len().saturating_sub(FEWEST_PEERS));
    let leeway = |peers: &[f64]| {
        let spread = (peers[peers.len() - 1] / peers[0]).sqrt();
        let least = if peers.len() < MANY_PEERS { LEEWAY_AMONG_FEW } else { *LEEWAY.start() };
        spread.clamp(least, *LEEWAY.end())
    };
    let are_counts = sizes.iter().all(|size| size.fract() == 0.0 && *size <= SMALL_COUNT);
    let counts = || (1..=most).rev().filter(|_| !are_counts);
    let above = counts().find(|count| {
        let (peers, rest) = sizes.split_at(sizes.len() - count);
        rest[0] > peers[peers.len() - 1] * leeway(peers)
    });
    // A small number does less harm, and is more often meant.
    let below = counts().filter(|_| above.is_none()).find(|&count| {
        let (rest, peers) = sizes.split_at(count);
        rest[count - 1] * 2.0 * leeway(peers) < peers[0]
    });
    below.unwrap_or(0)..=sizes.len() - 1 - above.unwrap_or(0)
}

fn outlier(watched: &Watched, position: usize, number: f64, [least, most]: [f64; 2]) -> Found {
    let among = watched.among.join(", ");
    let message = match watched.among {
        [] => message!(
            "{number} is far from the other rows, which go from {least} to {most}",
            "{number} 與其他列相差懸殊，其他列介於 {least} 到 {most}"
        ),
        _ => message!(
            "{number} is far from the other rows with the same {among}, which go from {least} to {most}",
            "{number} 與 {among} 相同的其他列相差懸殊，那些列介於 {least} 到 {most}"
        ),
    };
    // Through text, which moves the point and no digit.
    let moved = |places: i32| format!("{number}e{places}").parse::<f64>().unwrap_or(number);
    let distance = |it: &f64| (least / it.abs()).max(it.abs() / most).max(1.0);
    let candidates = (1..=18).flat_map(|places| [moved(-places), moved(places)]);
    let meant = candidates.min_by(|left, right| distance(left).total_cmp(&distance(right)));
    let help = meant.map(|meant| {
        message!(
            "check its zeros and its point, which may be those of {meant}",
            "請檢查零的個數與小數點，也許是要填 {meant}"
        )
    });
    Found { slip: Slip::Outlier, position, column: watched.column.name(), message, help }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_leeway_follows_how_far_the_other_rows_spread() {
        let prices = [6.0, 8.0, 12.0, 30.0];
        let with = |more: &[f64]| usual_places(&[&prices, more].concat());
        assert_eq!([with(&[90.0]), with(&[300.0])], [0..=4, 0..=3]);
        assert_eq!(usual_places(&[0.05, 2.0, 40.0, 1500.0, 20_000.0]), 0..=4);
        assert_eq!(usual_places(&[0.06, 6.0, 8.0, 12.0, 30.0]), 1..=4);
    }

    #[test]
    fn small_counts_and_pairs_are_never_astray() {
        assert_eq!(usual_places(&[1.0, 1.0, 1.0, 2.0, 15.0]), 0..=4);
        assert_eq!([usual_places(&[1.0, 1e9]), usual_places(&[1.0])], [0..=1, 0..=0]);
    }

    #[test]
    fn one_slip_does_not_hide_another() {
        let sizes = [vec![25.0; 14], vec![2500.0, 3000.0]].concat();
        assert_eq!(usual_places(&sizes), 0..=13);
    }
}
