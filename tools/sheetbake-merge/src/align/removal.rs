//! Finds the lines that one side has removed or rewritten while the other worked on them.

use std::collections::HashSet;

use sheetbake_types::Message;
use sheetbake_xlsx::Axis;

use super::{Alignment, Pairing};
use crate::{
    conflict::{Conflicts, Spot},
    three_way::{BASE, SIDES, other},
};

struct Removal {
    /// In the base.
    line: u32,
    remover: usize,
    /// What the remover may have made of it.
    suspects: Vec<u32>,
    /// Where the other side has it.
    kept_at: Option<u32>,
}

/// The removals among some lines that a person may have to settle.
pub(super) struct Removals(Vec<Removal>);

/// A removal that a person must settle.
pub(super) struct Dispute {
    /// In the base.
    pub line: u32,
    /// Where a version of it stands among the merged lines.
    pub place: Option<u32>,
    remover: usize,
    is_in_doubt: bool,
}

impl Removals {
    /// `has_changed` is given a side, the base's line, the side's, and whether the other side may
    /// have rewritten that line.
    pub fn find(
        pairings: [&Pairing; 2],
        has_changed: impl Fn(usize, u32, u32, bool) -> bool,
    ) -> Self {
        let mut all = Vec::new();
        for remover in SIDES {
            let (pairing, keeper) = (pairings[remover - 1], other(remover));
            for line in 0..pairing.len() {
                let suspects = pairing.suspects.get(&line).cloned().unwrap_or_default();
                let is_gone = pairing.line(line).is_none();
                let kept_at = pairings[keeper - 1].line(line);
                let is_conflict = match kept_at {
                    _ if !is_gone && suspects.is_empty() => false,
                    Some(at) => has_changed(keeper, line, at, !suspects.is_empty()),
                    None => is_gone && !suspects.is_empty(),
                };
                all.extend(is_conflict.then_some(Removal { line, remover, suspects, kept_at }));
            }
        }
        Self(all)
    }

    /// Forgets the lines that neither side still has.
    pub fn keep_only_changed(&mut self) {
        self.0.retain(|it| it.kept_at.is_some());
    }

    /// The base's lines that must not go.
    pub fn kept(&self) -> Vec<u32> {
        self.0.iter().map(|it| it.line).collect()
    }

    pub fn disputes(&self, alignment: &Alignment) -> Vec<Dispute> {
        let maps = [0, 1, 2].map(|version| alignment.map(Axis::Rows, version));
        let (mut all, mut told) = (Vec::new(), HashSet::new());
        for &Removal { line, remover, ref suspects, kept_at } in &self.0 {
            let places: Vec<_> = suspects.iter().filter_map(|it| maps[remover].line(*it)).collect();
            // If both sides made the same of it, there is nothing to settle.
            let is_shared =
                |place: &u32| alignment.has(other(remover), *place) && !alignment.has(BASE, *place);
            if (kept_at.is_none() && places.iter().all(is_shared)) || !told.insert(line) {
                continue;
            }
            let place =
                kept_at.and_then(|at| maps[other(remover)].line(at)).or(places.first().copied());
            all.push(Dispute { line, place, remover, is_in_doubt: !suspects.is_empty() });
        }
        all
    }
}

impl Dispute {
    pub fn tell(&self, spot: Spot, what: &Message, conflicts: &mut Conflicts) {
        match self.is_in_doubt {
            false => conflicts.removed_and_changed(spot, what, self.remover),
            true => conflicts.in_doubt(spot, what, self.remover),
        }
    }
}
