//! What the player holds: generals and their bonds, formations, relics and schemes.

use sanguopai_schema::{Bond, Formation, General, HasSkill, Rank, Relic, Scheme, Skill};
use sheetbake_types::Id;

use super::View;
use crate::damage::shifted;

/// How near the player is to a bond.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BondProgress {
    pub bond: &'static Bond,
    /// Generals held of its faction.
    pub held: u32,
}

impl BondProgress {
    /// Whether the bond is in force.
    pub fn is_active(self) -> bool {
        self.held >= self.bond.members
    }
}

/// A formation, and how often it has been trained.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Training {
    pub formation: &'static Formation,
    pub level: u32,
}

impl<'a> View<'a> {
    /// The generals held, from left to right.
    pub fn generals(self) -> impl ExactSizeIterator<Item = &'static General> + use<'a> {
        self.run.lineup.members.iter().map(move |&member| self.run.rules.general(member))
    }

    /// Whether another skill has stopped the skill of the general in `slot`.
    pub fn is_disabled(self, slot: usize) -> bool {
        self.run.lineup.disabled.get(slot) == Some(&true)
    }

    /// The rank of the general in `slot`. They start with none.
    pub fn rank(self, slot: usize) -> Option<&'static Rank> {
        self.ranks_of(slot).last().copied()
    }

    /// The rank that a promotion would give, unless the general has the highest.
    pub fn next_rank(self, slot: usize) -> Option<&'static Rank> {
        self.rules().ranks().get(self.run.state.roster.get(slot)?.rank as usize).copied()
    }

    /// Every rank that the general in `slot` has risen through.
    pub fn ranks_of(self, slot: usize) -> &'a [&'static Rank] {
        let (ranks, held) = (self.rules().ranks(), self.run.state.roster.get(slot));
        &ranks[..ranks.len().min(held.map_or(0, |it| it.rank as usize))]
    }

    /// The skill of the general in `slot`, at their rank.
    pub fn skill_of(self, slot: usize) -> Option<Skill> {
        let general = self.run.rules.general(*self.run.lineup.members.get(slot)?);
        Some(general.skill().at_rank(self.rank(slot)))
    }

    /// How many generals the player can hold. A lowered limit takes away no slot that was bought.
    pub fn slots(self) -> usize {
        let (owned, most) = (self.owned_slots(), self.run.rules.settings().most_slots);
        let most = most.map_or(u32::MAX, u32::from).max(owned);
        shifted(owned, self.changes().slots).min(most) as usize
    }

    pub(super) fn owned_slots(self) -> u32 {
        let starting = u32::from(self.run.rules.settings().starting_slots);
        starting.saturating_add(self.run.state.slots_bought)
    }

    /// The formations that have been trained, in the order in which they fire.
    pub fn trained_formations(self) -> impl Iterator<Item = Training> + use<'a> {
        let table = self.rules().content().formations;
        let trained = self.run.state.build.formations.iter().filter(|it| it.level > 0);
        trained
            .filter_map(move |it| Some(Training { formation: table.get(it.id)?, level: it.level }))
    }

    /// 0 for a formation that has not been trained.
    pub fn level_of(self, formation: Id<Formation>) -> u32 {
        let trained = &self.run.state.build.formations;
        trained.iter().find(|it| it.id == formation).map_or(0, |it| it.level)
    }

    pub(crate) fn unowned_relics(self) -> impl Iterator<Item = Id<Relic>> + use<'a> {
        let all = self.rules().relics().iter().map(|relic| relic.id);
        all.filter(move |&id| self.run.state.relics.iter().all(|held| held.id != id))
    }

    /// Every bond, by faction and then by size.
    pub fn bonds(self) -> impl Iterator<Item = BondProgress> + use<'a> {
        let held = &self.run.lineup.faction_counts;
        let progress =
            |&bond: &&'static Bond| BondProgress { bond, held: held[bond.faction as usize] };
        self.run.rules.bonds().iter().map(progress)
    }

    /// The relics held, the oldest first.
    pub fn relics(self) -> impl Iterator<Item = &'static Relic> + use<'a> {
        let relics = self.run.rules.content().relics;
        self.run.state.relics.iter().filter_map(move |held| relics.get(held.id))
    }

    /// The schemes held, in the order that [`Command::UseScheme`](crate::Command::UseScheme) counts them.
    pub fn schemes(self) -> impl Iterator<Item = &'static Scheme> + use<'a> {
        let schemes = self.run.rules.content().schemes;
        self.run.state.schemes.iter().filter_map(move |&id| schemes.get(id))
    }

    pub(crate) fn scheme(self, place: usize) -> Option<&'static Scheme> {
        self.run.rules.content().schemes.get(*self.run.state.schemes.get(place)?)
    }

    /// How many schemes the player holds.
    pub fn scheme_count(self) -> usize {
        self.run.state.schemes.len()
    }

    /// How many schemes the player can hold.
    pub fn scheme_slots(self) -> usize {
        let slots = self.run.rules.settings().scheme_slots;
        shifted(slots.into(), self.changes().scheme_slots).min(u8::MAX.into()) as usize
    }

    pub(crate) fn room_for_schemes(self) -> usize {
        self.scheme_slots().saturating_sub(self.run.state.schemes.len())
    }
}
