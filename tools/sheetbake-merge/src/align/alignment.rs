//! The merged order of a sheet's rows, or of its columns.

use std::collections::{HashMap, HashSet, VecDeque};

use sheetbake_xlsx::{Axis, LineMap, Span};

use super::{
    Pairing,
    line::{Kind, Line},
    order,
};
use crate::three_way::{BASE, GUEST, HOST, SIDES, merged, other};

/// Where a merged line stands in each version that has it.
type Sources = [Option<u32>; 3];

pub(crate) struct Alignment {
    /// After these come blank lines, which every version has.
    pub lines: Vec<Sources>,
    pub has_clashing_orders: bool,
    /// How many of each version's lines `lines` accounts for.
    counts: [u32; 3],
    /// For each place, how many lines before it all three versions have.
    ranks: Vec<u32>,
}

impl Alignment {
    /// `kept` are base lines that stay although one side has removed them.
    pub fn new(lines: &[Vec<Line>; 3], pairings: &[Pairing; 2], kept: &[u32], ours: usize) -> Self {
        let count = pairings[0].len().max(pairings[1].len());
        let counts = [count, pairings[0].side_count(count), pairings[1].side_count(count)];
        let sources = |base: u32| [Some(base), pairings[0].line(base), pairings[1].line(base)];
        let (common, removed): (Vec<_>, Vec<_>) =
            (0..count).map(sources).partition(|it| !it.contains(&None));
        let [host, guest] = SIDES.map(|side| {
            let mut order: Vec<_> = (0..common.len()).collect();
            order.sort_by_key(|at| common[*at][side]);
            order
        });
        let (order, has_clashing_orders) = order::merged(&host, &guest);
        let common: Vec<_> = order.into_iter().map(|at| common[at]).collect();

        let kept: HashSet<_> = kept.iter().copied().map(Some).collect();
        let [ours_new, theirs_new] = [ours, other(ours)].map(|side| {
            let gone =
                removed.iter().filter(|it| !kept.contains(&it[BASE])).filter_map(|it| it[side]);
            new_lines(&lines[side], counts[side], &common, side, &gone.collect())
        });
        let twins = twins([&ours_new, &theirs_new], [&lines[ours], &lines[other(ours)]]);
        let mut all = Vec::new();
        for (slot, (own, others)) in ours_new.iter().zip(&theirs_new).enumerate() {
            all.extend(interleaved(own, others, &twins).into_iter().map(
                |(our_line, their_line)| {
                    let mut sources = [None; 3];
                    (sources[ours], sources[other(ours)]) = (our_line, their_line);
                    sources
                },
            ));
            all.extend(common.get(slot));
        }
        let mut ranks = vec![0];
        all.iter()
            .for_each(|it| ranks.push(ranks[ranks.len() - 1] + u32::from(!it.contains(&None))));
        Self { lines: all, has_clashing_orders, counts, ranks }
    }

    /// What takes one version's lines to their merged places.
    pub fn map(&self, axis: Axis, version: usize) -> LineMap {
        LineMap::new(axis, self.lines.iter().map(|it| it[version]).collect(), self.counts[version])
    }

    pub fn len(&self) -> u32 {
        self.lines.len() as u32
    }

    /// Whether a version had the line that now stands at a place.
    pub fn has(&self, version: usize, place: u32) -> bool {
        self.lines.get(place as usize).is_none_or(|it| it[version].is_some())
    }

    /// A span by the lines in it that all versions have.
    pub fn normal(&self, (first, last): Span) -> Span {
        let rank = |place: u32| self.ranks[place.min(self.len()) as usize];
        (rank(first), rank(last + 1))
    }

    pub fn clipped(&self, (first, last): Span) -> Span {
        (first.min(self.len()), (last + 1).min(self.len()))
    }

    /// Of spans with the same [`normal`](Self::normal), one with each new line that is in the span
    /// of the side that made it. `None` if those do not stand together.
    pub fn joined(&self, spans: [Span; 3]) -> Option<Span> {
        let (host, guest) = (spans[HOST], spans[GUEST]);
        let is_wanted = |place: &u32| {
            SIDES.iter().any(|side| {
                self.has(*side, *place) && (spans[*side].0..=spans[*side].1).contains(place)
            })
        };
        let (outer, inner) = (
            (host.0.min(guest.0), host.1.max(guest.1)),
            (host.0.max(guest.0), host.1.min(guest.1)),
        );
        let first = (outer.0..=outer.1).find(is_wanted)?;
        let mut last = (outer.0..=outer.1).rfind(is_wanted)?;
        // Among blank lines, an end only drifts with the lines that were added before it.
        if inner.1 >= self.len() {
            last = merged(spans.map(|it| it.1)).max(first);
        }
        let mut edges = (first..inner.0.min(last)).chain(inner.1.max(first)..last.min(self.len()));
        edges.all(|place| is_wanted(&place)).then_some((first, last))
    }
}

/// The lines that only this side has, before each of the common lines and after the last.
fn new_lines(
    lines: &[Line],
    count: u32,
    common: &[Sources],
    side: usize,
    gone: &HashSet<u32>,
) -> Vec<Vec<u32>> {
    let mut places = vec![None; count as usize];
    for (place, line) in
        common.iter().enumerate().filter_map(|(place, it)| Some((place, it[side]?)))
    {
        places[line as usize] = Some(place);
    }
    let own_order: Vec<_> = places.iter().flatten().copied().collect();
    let steady: HashSet<_> =
        order::longest_rise(&own_order).into_iter().map(|at| own_order[at]).collect();
    let is_data = |line: u32| {
        lines.get(line as usize).is_some_and(|it| matches!(it.kind, Kind::Record | Kind::Named))
    };
    let (mut slots, mut run, mut before) = (vec![Vec::new(); common.len() + 1], Vec::new(), None);
    for (line, place) in (0..).zip(places.into_iter().chain([Some(common.len())])) {
        let Some(after) = place else {
            run.extend((!gone.contains(&line)).then_some(line));
            continue;
        };
        // A line stays under the one that it was put under, unless the other side has moved that
        // one away, or it was put at the end of the data.
        let slot = match before {
            None => 0,
            Some(before)
                if is_data(line) && (steady.contains(&before) || !steady.contains(&after)) =>
            {
                before + 1
            }
            Some(_) => after,
        };
        slots[slot].append(&mut run);
        before = Some(after);
    }
    slots
}

/// Our new line for each of theirs that is the same: it has the same label, or else holds the
/// same and stands in the same place.
fn twins(new: [&[Vec<u32>]; 2], lines: [&[Line]; 2]) -> HashMap<u32, u32> {
    let marks = |side: usize| {
        let all = new[side]
            .iter()
            .enumerate()
            .flat_map(|(slot, run)| run.iter().map(move |at| (slot, *at)));
        all.filter_map(move |(slot, at)| {
            let line = lines[side].get(at as usize)?;
            Some((line.label.as_ref().ok_or((slot, line.whole)), at))
        })
    };
    let mut waiting = HashMap::<_, VecDeque<_>>::new();
    marks(0).for_each(|(mark, at)| waiting.entry(mark).or_default().push_back(at));
    marks(1).filter_map(|(mark, at)| Some((at, waiting.get_mut(&mark)?.pop_front()?))).collect()
}

/// Ours go first, but theirs stay before the twins that they stood before.
fn interleaved(
    ours: &[u32],
    theirs: &[u32],
    twins: &HashMap<u32, u32>,
) -> Vec<(Option<u32>, Option<u32>)> {
    if ours.is_empty() && theirs.is_empty() {
        return Vec::new();
    }
    let of_ours: HashMap<_, _> = twins.iter().map(|(theirs, ours)| (*ours, *theirs)).collect();
    let (mut before, mut run) = (HashMap::new(), Vec::new());
    for line in theirs {
        match twins.get(line) {
            Some(twin) if ours.binary_search(twin).is_ok() => {
                drop(before.insert(*twin, std::mem::take(&mut run)))
            }
            Some(_) => {}
            None => run.push((None, Some(*line))),
        }
    }
    let own = ours.iter().flat_map(|line| {
        before.remove(line).into_iter().flatten().chain([(Some(*line), of_ours.get(line).copied())])
    });
    own.chain(run).collect()
}
