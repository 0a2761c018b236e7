//! What the player holds: generals and their bonds, relics and schemes.

use sanguopai_schema::{Bond, General, Relic, Scheme};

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

impl<'a> View<'a> {
    /// The generals held, from left to right.
    pub fn generals(self) -> impl ExactSizeIterator<Item = &'static General> + use<'a> {
        self.run.lineup.members.iter().map(move |&member| self.run.rules.general(member))
    }

    /// Whether another skill has stopped the skill of the general in `slot`.
    pub fn is_disabled(self, slot: usize) -> bool {
        self.run.lineup.disabled.get(slot) == Some(&true)
    }

    /// How many generals the player can hold.
    pub fn slots(self) -> usize {
        let starting = u32::from(self.run.rules.settings().starting_slots);
        shifted(starting.saturating_add(self.run.state.slots_bought), self.changes().slots) as usize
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

    /// How many schemes the player can hold.
    pub fn scheme_slots(self) -> usize {
        let slots = self.run.rules.settings().scheme_slots;
        shifted(slots.into(), self.changes().scheme_slots).min(u8::MAX.into()) as usize
    }

    pub(crate) fn room_for_schemes(self) -> usize {
        self.scheme_slots().saturating_sub(self.run.state.schemes.len())
    }
}
