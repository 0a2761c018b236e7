//! What a player may know of a run.

mod legality;
mod market;
mod scoring;
mod table;

use sanguopai_schema::sanguopai::{Enemy, General, TemperamentRow};

pub use market::Offer;
pub use scoring::Preview;

use crate::{Phase, Rules, Run, skills::Changes};

/// A run as the player sees it. Neither the deck's order nor the hole card can be reached from here,
/// unless a skill shows them.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) run: &'a Run,
}

impl<'a> View<'a> {
    pub(crate) fn new(run: &'a Run) -> Self {
        Self { run }
    }

    /// The rules that the run is played by.
    pub fn rules(self) -> &'a Rules {
        &self.run.rules
    }

    /// What the run is waiting for.
    pub fn phase(self) -> Phase {
        self.run.state.phase
    }

    /// The player's money.
    pub fn money(self) -> u64 {
        self.run.state.money
    }

    /// The current stage's place in the chronicle, from 0.
    pub fn stage(self) -> usize {
        self.run.stage
    }

    /// How many stages the chronicle has.
    pub fn stage_count(self) -> usize {
        self.run.rules.stages().len()
    }

    /// Battles won in this run.
    pub fn stages_cleared(self) -> u32 {
        self.run.state.tally.battles
    }

    /// Rounds won in a row.
    pub fn streak(self) -> u32 {
        self.run.state.streak
    }

    /// The heaviest blow of this run.
    pub fn best_damage(self) -> u64 {
        self.run.state.best_damage
    }

    /// The enemy being fought, or in the market the one just beaten.
    pub fn enemy(self) -> &'static Enemy {
        self.run.rules.stages()[self.run.stage].enemy
    }

    /// That enemy's temperament.
    pub fn temperament(self) -> &'static TemperamentRow {
        self.run.rules.stages()[self.run.stage].temperament
    }

    /// The enemy of the next stage, if there is one.
    pub fn next_enemy(self) -> Option<&'static Enemy> {
        self.run.rules.stages().get(self.run.stage + 1).map(|stage| stage.enemy)
    }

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
        starting.saturating_add(self.run.state.slots_bought) as usize
    }

    /// Every change to the rules that is in force.
    pub(crate) fn changes(self) -> Changes {
        let state = &self.run.state;
        self.run.passive + state.battle.changes + state.round.changes + state.market.changes
    }
}
