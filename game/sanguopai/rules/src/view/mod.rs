//! What a player may know of a run.

mod chronicle;
mod counters;
mod deck;
mod foresight;
mod holdings;
mod legality;
mod market;
mod outlook;
mod scoring;
mod table;

pub use chronicle::Opponent;
pub use foresight::{Fate, Prospect};
pub use holdings::{BondProgress, Training};
pub use market::{Offer, Priced};
use sanguopai_schema::{Lord, Tier};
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

    /// The tier that the run is played on.
    pub fn tier(self) -> &'static Tier {
        self.run.tier
    }

    /// The lord that the run was started with. A game may have none.
    pub fn lord(self) -> Option<&'static Lord> {
        self.rules().content().lords.get(self.run.state.build.lord?)
    }

    /// Battles won in this run.
    pub fn stages_cleared(self) -> u32 {
        self.run.state.tally.battles
    }

    /// The heaviest blow of this run.
    pub fn best_damage(self) -> u64 {
        self.run.state.best_damage
    }

    /// Every change to the rules that is in force.
    #[inline(always)] // So that only the field that the caller reads is added up.
    pub(crate) fn changes(self) -> Changes {
        let state = &self.run.state;
        self.run.passive + state.battle.changes + state.round.changes + state.market.changes
    }
}
