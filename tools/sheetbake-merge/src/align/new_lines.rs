//! Where the lines that only one side has go among those that all versions have.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{
    Pairing,
    alignment::Sources,
    line::{Kind, Line},
    order,
};
use crate::three_way::{BASE, other};

/// Of the new lines between two common ones, those of a lower rank come first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// It stands after all the data, as a row of totals does.
    is_footer: bool,
    /// How many removed lines stand before it, with one whose place it takes. A row that was
    /// rewritten beyond recognition thus keeps its place among the other side's rows.
    removed_before: u32,
    /// It takes the place of no removed line.
    is_inserted: bool,
}

#[derive(Clone, Copy)]
struct NewLine {
    line: u32,
    rank: Rank,
}

/// The `common` lines, in their order, with the new lines of both sides among them.
pub(super) fn with_new_lines(
    lines: &[Vec<Line>; 3],
    pairings: [&Pairing; 2],
    counts: [u32; 3],
    common: &[Sources],
    removed: &[Sources],
    ours: usize,
) -> Vec<Sources> {
    let theirs = other(ours);
    let [our_slots, their_slots] = [ours, theirs]
        .map(|side| slots(lines, side, pairings[side - 1], counts[side], common, removed));
    let twins = twins([&our_slots, &their_slots], [&lines[ours], &lines[theirs]]);
    let mut all = Vec::new();
    for (slot, (our_run, their_run)) in our_slots.iter().zip(&their_slots).enumerate() {
        for (our_line, their_line) in interleaved(our_run, their_run, &twins) {
            let mut sources = [None; 3];
            (sources[ours], sources[theirs]) = (our_line, their_line);
            all.push(sources);
        }
        all.extend(common.get(slot));
    }
    all
}

/// The lines that only this side has, before each of the common lines and after the last.
fn slots(
    lines: &[Vec<Line>; 3],
    side: usize,
    pairing: &Pairing,
    count: u32,
    common: &[Sources],
    removed: &[Sources],
) -> Vec<Vec<NewLine>> {
    let kind = |version: usize, line: u32| lines[version].get(line as usize).map(|it| it.kind);
    let is_data =
        |line: u32| matches!(kind(side, line), Some(Kind::Record | Kind::Item(_) | Kind::Named));
    let is_free = |base: u32| kind(BASE, base).is_none_or(|it| it == Kind::Free);
    let last_data = (0..count).rfind(|line| is_data(*line));
    let gone: HashMap<_, _> = removed.iter().filter_map(|it| it[side].zip(it[BASE])).collect();
    let replaceable = removed.iter().filter(|it| it[side].is_none()).filter_map(|it| it[BASE]);
    let replaceable: HashSet<_> = replaceable.filter(|base| !is_free(*base)).collect();
    let claimed: HashSet<_> = pairing.likely_origins.values().collect();

    let mut places = vec![None; count as usize];
    for (place, sources) in common.iter().enumerate() {
        sources[side].into_iter().for_each(|line| places[line as usize] = Some(place));
    }
    let own_order: Vec<_> = places.iter().flatten().copied().collect();
    let steady: HashSet<_> =
        order::longest_rise(&own_order).into_iter().map(|at| own_order[at]).collect();

    let (mut slots, mut run, mut before) = (vec![Vec::new(); common.len() + 1], Vec::new(), None);
    // `start` is the base's line after the last common one.
    let (mut start, mut rank) = (0, Rank { is_inserted: true, ..Rank::default() });
    for (line, place) in (0..).zip(places.into_iter().chain([Some(common.len())])) {
        match (place, gone.get(&line)) {
            (None, Some(base)) if is_free(*base) => {}
            (None, Some(base)) => {
                (rank.removed_before, rank.is_inserted) = ((base + 1).saturating_sub(start), true);
            }
            (None, None) => {
                let next = start + rank.removed_before;
                let origin = pairing.likely_origins.get(&line).copied();
                let replaced = origin.or(Some(next).filter(|it| !claimed.contains(it)));
                if let Some(base) = replaced.filter(|it| *it >= next && replaceable.contains(it)) {
                    (rank.removed_before, rank.is_inserted) = (base + 1 - start, false);
                }
                run.push(NewLine {
                    line,
                    rank: Rank { is_footer: Some(line) > last_data, ..rank },
                });
            }
            (Some(after), _) => {
                // A line stays under the one that it was put under, unless the other side has
                // moved that one away, or it was put at the end of the data.
                let stays_under = |before| steady.contains(&before) || !steady.contains(&after);
                let slot = match before {
                    None => 0,
                    Some(before) if is_data(line) && stays_under(before) => before + 1,
                    Some(_) => after,
                };
                slots[slot].append(&mut run);
                before = Some(after);
                start = common.get(after).and_then(|it| it[BASE]).map_or(0, |base| base + 1);
                rank = Rank { is_inserted: true, ..Rank::default() };
            }
        }
    }
    slots
}

/// The new lines that both sides have.
struct Twins {
    of_ours: HashMap<u32, u32>,
    of_theirs: HashMap<u32, u32>,
}

/// Two new lines are the same if they have the same label, or else hold the same in the same slot.
fn twins(slots: [&[Vec<NewLine>]; 2], lines: [&[Line]; 2]) -> Twins {
    let marks = |side: usize| {
        let runs = slots[side].iter().enumerate();
        let all = runs.flat_map(|(slot, run)| run.iter().map(move |it| (slot, it.line)));
        all.filter_map(move |(slot, at)| {
            let line = lines[side].get(at as usize)?;
            Some((line.label.as_ref().ok_or((slot, line.whole)), at))
        })
    };
    let mut waiting = HashMap::<_, VecDeque<_>>::new();
    marks(0).for_each(|(mark, at)| waiting.entry(mark).or_default().push_back(at));
    let of_theirs: HashMap<_, _> = marks(1)
        .filter_map(|(mark, at)| Some((at, waiting.get_mut(&mark)?.pop_front()?)))
        .collect();
    Twins { of_ours: of_theirs.iter().map(|(theirs, ours)| (*ours, *theirs)).collect(), of_theirs }
}

/// Of equal ranks ours go first, but theirs stay before the twins that they stood before.
fn interleaved(
    ours: &[NewLine],
    theirs: &[NewLine],
    twins: &Twins,
) -> Vec<(Option<u32>, Option<u32>)> {
    let place_of = |twin: &u32| ours.binary_search_by_key(twin, |it| it.line).ok();
    let (mut before, mut rest, mut after_twins) = (HashMap::new(), VecDeque::new(), 0);
    for new in theirs {
        match twins.of_theirs.get(&new.line).map(place_of) {
            Some(Some(place)) => {
                before.insert(place, std::mem::take(&mut rest));
                after_twins = after_twins.max(place + 1);
            }
            // It stands where we put it.
            Some(None) => {}
            None => rest.push_back(new),
        }
    }
    let (mut all, theirs_alone) = (Vec::new(), |it: &NewLine| (None, Some(it.line)));
    for (place, own) in ours.iter().enumerate() {
        all.extend(before.remove(&place).into_iter().flatten().map(theirs_alone));
        if place >= after_twins {
            let count = rest.iter().take_while(|it| it.rank < own.rank).count();
            all.extend(rest.drain(..count).map(theirs_alone));
        }
        all.push((Some(own.line), twins.of_ours.get(&own.line).copied()));
    }
    all.extend(rest.into_iter().map(theirs_alone));
    all
}
