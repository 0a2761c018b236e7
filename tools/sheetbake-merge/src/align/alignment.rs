//! The merged order of a sheet's rows, or of its columns.

use std::collections::HashSet;

use sheetbake_xlsx::{Axis, LineMap, Span};

use super::{Line, Pairing, blocks::Blocks, new_lines::with_new_lines, order};
use crate::three_way::{BASE, GUEST, HOST, SIDES};

/// Where a merged line stands in each version that has it.
pub(super) type Sources = [Option<u32>; 3];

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
    pub fn new(lines: &[Vec<Line>; 3], pairings: [&Pairing; 2], kept: &[u32], ours: usize) -> Self {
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
        let removed: Vec<_> = removed.into_iter().filter(|it| !kept.contains(&it[BASE])).collect();
        let all = with_new_lines(lines, pairings, counts, &common, &removed, ours);
        Self::listed(all, counts, has_clashing_orders)
    }

    /// Takes the rows of its blocks for the blocks.
    pub(super) fn unfolded(&self, rows: Vec<Sources>, blocks: &[Blocks; 3]) -> Self {
        let counts = [BASE, HOST, GUEST].map(|it| blocks[it].start(self.counts[it]));
        Self::listed(rows, counts, self.has_clashing_orders)
    }

    fn listed(lines: Vec<Sources>, counts: [u32; 3], has_clashing_orders: bool) -> Self {
        let mut ranks = vec![0];
        for sources in &lines {
            ranks.push(ranks[ranks.len() - 1] + u32::from(!sources.contains(&None)));
        }
        Self { lines, has_clashing_orders, counts, ranks }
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

    /// A span less the blank lines after everything.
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
        // Among blank lines, an end drifts a little with the lines that were added before it. One
        // that has gone further was moved by a person.
        if inner.1 >= self.len() {
            let is_further = guest.1.abs_diff(spans[BASE].1) > host.1.abs_diff(spans[BASE].1);
            last = if is_further { guest.1 } else { host.1 }.max(first);
        }
        let mut edges = (first..inner.0.min(last)).chain(inner.1.max(first)..last.min(self.len()));
        edges.all(|place| is_wanted(&place)).then_some((first, last))
    }
}
