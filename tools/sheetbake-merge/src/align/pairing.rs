//! Finds each of the base's lines in one side's version, or finds that it is gone.
//!
//! Lines are paired by their labels, then by holding the same, then by resemblance, and last by
//! standing in the same place. A line that is not certain to be another is never paired with it.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    hash::Hash,
};

use super::{
    line::{Kind, Line},
    order::longest_rise,
    resemblance,
};

/// How many of the lines that a base line may have become are remembered.
const MAX_SUSPECTS: usize = 16;

#[derive(Default)]
pub(crate) struct Pairing {
    lines: Vec<Option<u32>>,
    /// The side's line that is the base's first line after `lines`. All the rest follow in step.
    rest: u32,
    /// The side's lines that a base line may have become, though it is not paired with them.
    pub suspects: BTreeMap<u32, Vec<u32>>,
    /// For a line of the side, the unpaired base line that no other resembles as it does.
    pub likely_origins: HashMap<u32, u32>,
}

/// The unpaired lines of the base and of the side between two pairs that are in order.
#[derive(Default)]
pub(super) struct Gap {
    pub base: Vec<usize>,
    pub side: Vec<usize>,
}

pub(super) struct Pairer<'a> {
    pub base: &'a [Line],
    pub side: &'a [Line],
    pub of_base: Vec<Option<usize>>,
    pub of_side: Vec<Option<usize>>,
}

impl Pairing {
    pub fn new(base: &[Line], side: &[Line]) -> Self {
        let mut pairer =
            Pairer { base, side, of_base: vec![None; base.len()], of_side: vec![None; side.len()] };
        pairer.pair_unique(|line| line.label.as_deref());
        pairer.pair_unique(|line| {
            (line.label.is_none() && (line.is_telling || line.kind != Kind::Free))
                .then_some(line.whole)
        });
        for gap in pairer.gaps() {
            pairer.pair_alike(&gap, |line| line.kind != Kind::Free && line.label.is_none());
        }
        pairer.pair_repeated();
        let mut suspects = resemblance::pair(&mut pairer);
        let alone = suspects.iter().filter(|(_, lines)| lines.len() == 1);
        let likely_origins = alone.map(|(base, lines)| (lines[0], *base)).collect();
        pairer.pair_free();
        for gap in pairer.gaps() {
            let others = || {
                gap.side
                    .iter()
                    .filter(|it| !side.get(**it).is_none_or(Line::is_blank))
                    .take(MAX_SUSPECTS)
            };
            for &line in gap.base.iter().filter(|it| !base.get(**it).is_none_or(Line::is_blank)) {
                // Of equal lines that stand together, nobody can tell which one was removed.
                let is_twin = |it: &usize| {
                    base.get(*it)
                        .is_some_and(|it| it.label.is_none() && it.whole == base[line].whole)
                };
                let twins = [line.wrapping_sub(1), line + 1].into_iter().filter(is_twin);
                let all = others().copied().chain(twins.filter_map(|it| pairer.of_base[it]));
                all.for_each(|it| suspects.entry(line as u32).or_default().push(it as u32));
            }
        }
        let lines = pairer.of_base.iter().map(|it| it.map(|it| it as u32)).collect();
        Self { lines, rest: pairer.of_side.len() as u32, suspects, likely_origins }
    }

    /// `lines` has the side's line for each of the base's first, and `rest` is the one that follows.
    pub fn listed(lines: Vec<Option<u32>>, rest: u32) -> Self {
        Self { lines, rest, ..Self::default() }
    }

    pub fn keeps_order(&self) -> bool {
        self.lines.iter().flatten().is_sorted()
    }

    /// How many of the base's lines it lists.
    pub fn len(&self) -> u32 {
        self.lines.len() as u32
    }

    /// How many of the side's lines stand before the one that is this base line or a later one.
    pub fn side_count(&self, base_count: u32) -> u32 {
        self.rest + (base_count - self.len())
    }

    /// The side's line that is this line of the base.
    pub fn line(&self, base: u32) -> Option<u32> {
        self.lines.get(base as usize).copied().unwrap_or_else(|| Some(self.side_count(base)))
    }

    /// From the side's lines to the base's.
    pub fn inverse(&self) -> Self {
        let mut lines = vec![None; self.rest as usize];
        for (base, side) in (0..).zip(&self.lines) {
            side.iter().for_each(|side| lines[*side as usize] = Some(base));
        }
        Self::listed(lines, self.len())
    }
}

impl<'a> Pairer<'a> {
    pub fn pair(&mut self, base: usize, side: usize) {
        (self.of_base[base], self.of_side[side]) = (Some(side), Some(base));
    }

    /// Pairs the lines that are alone in each version in having what `mark` gives.
    fn pair_unique<M: Hash + Eq>(&mut self, mark: impl Fn(&'a Line) -> Option<M>) {
        let mut found = HashMap::<M, [(usize, usize); 2]>::new();
        for (version, (lines, paired)) in
            [(self.base, &self.of_base), (self.side, &self.of_side)].into_iter().enumerate()
        {
            for (at, mark) in unpaired(paired).filter_map(|at| Some((at, mark(&lines[at])?))) {
                let (count, place) = &mut found.entry(mark).or_default()[version];
                (*count, *place) = (*count + 1, at);
            }
        }
        for [(base_count, base), (side_count, side)] in found.into_values() {
            if (base_count, side_count) == (1, 1) {
                self.pair(base, side);
            }
        }
    }

    /// The last gap is the one after all pairs.
    pub fn gaps(&self) -> Vec<Gap> {
        let pairs: Vec<_> = self
            .of_base
            .iter()
            .enumerate()
            .filter_map(|(base, side)| Some((base, (*side)?)))
            .collect();
        let rising = longest_rise(&Vec::from_iter(pairs.iter().map(|(_, side)| *side)));
        let ends = rising
            .into_iter()
            .map(|at| pairs[at])
            .chain([(self.of_base.len(), self.of_side.len())]);
        let (mut gaps, mut start) = (Vec::new(), (0, 0));
        for end in ends {
            let base = (start.0..end.0).filter(|it| self.of_base[*it].is_none()).collect();
            let gap = Gap {
                base,
                side: (start.1..end.1).filter(|it| self.of_side[*it].is_none()).collect(),
            };
            if !gap.base.is_empty() || !gap.side.is_empty() || end.0 == self.of_base.len() {
                gaps.push(gap);
            }
            start = (end.0 + 1, end.1 + 1);
        }
        gaps
    }

    /// Pairs equal lines that stand as far from the end of a gap, or as far from its start.
    fn pair_alike(&mut self, gap: &Gap, may_pair: impl Fn(&Line) -> bool) {
        let (base, side) = (self.base, self.side);
        let is_alike = |&(a, b): &(usize, usize)| {
            may_pair(&base[a]) && may_pair(&side[b]) && base[a].whole == side[b].whole
        };
        let forwards = || gap.base.iter().copied().zip(gap.side.iter().copied());
        let backwards = gap.base.iter().copied().rev().zip(gap.side.iter().copied().rev());
        let pairs: Vec<_> = match gap.base.len() == gap.side.len() {
            true => forwards().filter(is_alike).collect(),
            false => {
                backwards.take_while(is_alike).chain(forwards().take_while(is_alike)).collect()
            }
        };
        for (base, side) in pairs {
            if self.of_base[base].is_none() && self.of_side[side].is_none() {
                self.pair(base, side);
            }
        }
    }

    /// Pairs the equal rows of a table that are left, in order, as after a sort.
    fn pair_repeated(&mut self) {
        let is_plain_row = |line: &Line| line.kind != Kind::Free && line.label.is_none();
        let mut waiting = HashMap::<_, VecDeque<_>>::new();
        for at in unpaired(&self.of_base).filter(|at| is_plain_row(&self.base[*at])) {
            waiting.entry(self.base[at].whole).or_default().push_back(at);
        }
        for at in Vec::from_iter(unpaired(&self.of_side).filter(|at| is_plain_row(&self.side[*at])))
        {
            if let Some(base) = waiting.get_mut(&self.side[at].whole).and_then(VecDeque::pop_front)
            {
                self.pair(base, at);
            }
        }
    }

    /// A free line that stands where another stood is that line, typed over.
    fn pair_free(&mut self) {
        let mut gaps = self.gaps();
        let is_free = |lines: &'a [Line]| move |at: &usize| lines[*at].kind == Kind::Free;
        let (in_base, in_side) = (is_free(self.base), is_free(self.side));
        // Blank lines follow the last, as many as it takes.
        if let Some(mut last) =
            gaps.pop_if(|it| it.base.iter().all(in_base) && it.side.iter().all(in_side))
        {
            for _ in last.base.len()..last.side.len() {
                last.base.push(self.of_base.len());
                self.of_base.push(None);
            }
            for _ in last.side.len()..last.base.len() {
                last.side.push(self.of_side.len());
                self.of_side.push(None);
            }
            last.base.into_iter().zip(last.side).for_each(|(base, side)| self.pair(base, side));
        }
        for mut gap in gaps {
            gap.base.retain(in_base);
            gap.side.retain(in_side);
            self.pair_alike(&gap, |_| true);
            gap.base.retain(|it| self.of_base[*it].is_none());
            gap.side.retain(|it| self.of_side[*it].is_none());
            if gap.base.len() == gap.side.len() {
                gap.base.into_iter().zip(gap.side).for_each(|(base, side)| self.pair(base, side));
            }
        }
    }
}

pub(super) fn unpaired(paired: &[Option<usize>]) -> impl Iterator<Item = usize> {
    paired.iter().enumerate().filter(|(_, it)| it.is_none()).map(|(at, _)| at)
}
