//! Tells which sheet column of a table's old version has become which of the new.

use std::collections::HashMap;

use super::side::Side;
use crate::diff::{
    grid::lines,
    pairing::{self, Pair},
};

/// A table's own columns are paired by the schema, and notes by their header or else their cells.
///
/// Returns the pairs in the sheet's order, and which of the `count` columns of the schema each holds.
pub(super) fn pair_columns(sides: &[Side; 2], count: usize) -> (Vec<Pair>, HashMap<Pair, usize>) {
    let mut held = HashMap::new();
    for column in 0..count {
        let holding = sides.each_ref().map(|side| side.holding(column));
        for nth in 0..holding[0].len().max(holding[1].len()) {
            held.insert(holding.map(|all| all.get(nth).copied()), column);
        }
    }
    let others = |side: usize, paired: &[Pair]| {
        let is_free = |at: &u32| paired.iter().all(|pair| pair[side] != Some(*at));
        let mut all = lines(sides[side].sheet, |at| Some(at.column));
        all.retain(|(at, _)| is_free(at));
        all
    };
    let mut pairs = Vec::from_iter(held.keys().copied());
    let headed = [0, 1].map(|side| {
        let columns = others(side, &pairs).into_iter();
        columns.filter_map(|(at, _)| Some((at, sides[side].header(at)?))).collect()
    });
    pairs.extend(pairing::equal(headed).0);
    pairs.extend(pairing::in_order(&[0, 1].map(|side| others(side, &pairs))));
    pairing::sort_as_new(&mut pairs);
    (pairs, held)
}
