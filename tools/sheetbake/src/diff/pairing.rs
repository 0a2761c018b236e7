//! Tells which row or column of the old version has become which of the new.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    hash::Hash,
};

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// The most pairs that are weighed against each other. Longer runs are paired as they come.
const MOST_WEIGHED: usize = 250_000;

/// A position in the old version and in the new. What was added or removed has only one.
pub(super) type Pair = [Option<u32>; 2];

/// Rows or columns in order, each with its position and what it holds.
pub(super) type Lines<T> = Vec<(u32, T)>;

/// Pairs equal lines wherever they stand, and hands back the others.
pub(super) fn equal<T: Hash + Eq>([old, new]: [Lines<T>; 2]) -> (Vec<Pair>, [Lines<T>; 2]) {
    let (mut pairs, mut come) = (Vec::new(), Vec::new());
    let mut by_line = HashMap::<&T, VecDeque<u32>>::new();
    old.iter().for_each(|(at, line)| by_line.entry(line).or_default().push_back(*at));
    for (at, line) in new {
        match by_line.get_mut(&line).and_then(VecDeque::pop_front) {
            Some(partner) => pairs.push([Some(partner), Some(at)]),
            None => come.push((at, line)),
        }
    }
    let paired: HashSet<_> = pairs.iter().filter_map(|[old, _]| *old).collect();
    let gone = old.into_iter().filter(|(at, _)| !paired.contains(at)).collect();
    (pairs, [gone, come])
}

/// Leaves each line without a partner.
pub(super) fn apart<T>([old, new]: &[Lines<T>; 2]) -> impl Iterator<Item = Pair> {
    let gone = old.iter().map(|(at, _)| [Some(*at), None]);
    gone.chain(new.iter().map(|(at, _)| [None, Some(*at)]))
}

/// Pairs lines that may have been sorted as well as changed.
pub(super) fn anywhere<T: Hash + Ord>(lines: [Lines<Vec<T>>; 2]) -> Vec<Pair> {
    let (mut pairs, [gone, come]) = equal(lines);
    pairs.extend(most_alike(&gone, &come));
    pairs
}

/// Pairs lines that have kept their order, among which some were inserted, deleted or changed.
pub(super) fn in_order<T: Hash + Ord>([old, new]: &[Lines<Vec<T>>; 2]) -> Vec<Pair> {
    let [before, after] = [old, new].map(|lines| Vec::from_iter(lines.iter().map(|(_, it)| it)));
    let steps = capture_diff_slices(Algorithm::Myers, &before, &after);
    let pairs = steps.iter().flat_map(|step| match step.as_tag_tuple() {
        (DiffTag::Equal, before, after) => {
            before.zip(after).map(|(one, other)| [Some(old[one].0), Some(new[other].0)]).collect()
        }
        (_, before, after) => most_alike(&old[before], &new[after]),
    });
    pairs.collect()
}

/// The pairing in order under which the most cells stay as they were.
fn most_alike<T: Ord>(old: &[(u32, Vec<T>)], new: &[(u32, Vec<T>)]) -> Vec<Pair> {
    let pair = |one: Option<usize>, other: Option<usize>| {
        [one.and_then(|it| old.get(it)), other.and_then(|it| new.get(it))].map(|it| Some(it?.0))
    };
    if old.len().saturating_mul(new.len()) > MOST_WEIGHED {
        return (0..old.len().max(new.len())).map(|at| pair(Some(at), Some(at))).collect();
    }
    let [before, after] =
        [old, new].map(|lines| Vec::from_iter(lines.iter().map(|it| sorted(&it.1))));
    // The most that the lines from these two on can score. A pair that shares nothing scores 1.
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    let score = |one: usize, other: usize| 1 + 4 * shared(&before[one], &after[other]);
    for one in (0..old.len()).rev() {
        for other in (0..new.len()).rev() {
            let paired = best[one + 1][other + 1] + score(one, other);
            best[one][other] = paired.max(best[one + 1][other]).max(best[one][other + 1]);
        }
    }
    let (mut pairs, mut one, mut other) = (Vec::new(), 0, 0);
    while one < old.len() || other < new.len() {
        let (has_old, has_new, here) = (one < old.len(), other < new.len(), best[one][other]);
        let is_pair = has_old && has_new && here == best[one + 1][other + 1] + score(one, other);
        let is_gone = !is_pair && has_old && here == best[one + 1][other];
        let (takes_old, takes_new) = (is_pair || is_gone, !is_gone);
        pairs.push(pair(takes_old.then_some(one), takes_new.then_some(other)));
        (one, other) = (one + usize::from(takes_old), other + usize::from(takes_new));
    }
    pairs
}

fn sorted<T: Ord>(cells: &[T]) -> Vec<&T> {
    let mut sorted = Vec::from_iter(cells);
    sorted.sort_unstable();
    sorted
}

/// How many items two sorted lists have in common.
fn shared<T: Ord>(one: &[T], other: &[T]) -> usize {
    let mut others = other.iter().peekable();
    let is_shared = |item: &&T| {
        while others.next_if(|other| other < item).is_some() {}
        others.next_if_eq(item).is_some()
    };
    one.iter().filter(is_shared).count()
}

/// Sorts as the new version stands. What was removed follows what stood before it.
pub(super) fn sort_as_new(pairs: &mut [Pair]) {
    let kept: BTreeMap<u32, u32> = pairs.iter().filter_map(|[old, new]| old.zip(*new)).collect();
    pairs.sort_by_cached_key(|&[old, new]| match (old, new) {
        (Some(old), None) => (kept.range(..old).next_back().map(|(_, new)| *new), Some(old)),
        _ => (new, None),
    });
}
