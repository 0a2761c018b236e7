//! What a player can work out or imagine, for bots. Nothing here depends on a hidden card.

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use sanguopai_schema::{Clause, Stat, Trigger};

use super::View;
use crate::{
    Outcome, Run, Selection, Stance,
    cards::{Pile, in_fixed_order},
    engine::Engine,
    skills::Holder,
    state::Round,
};

/// What playing a hand would lead to. Like a preview, it leaves out luck and unseen cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// The hand's total, once the skills that answer its play have fired.
    pub total: u32,
    pub stance: Stance,
    /// The outcome, if it is settled before the enemy draws. Then the three fates are one.
    pub outcome: Option<Outcome>,
    pub discards_left: u32,
    /// The damage of the strikes that come before the enemy draws. Each fate includes it.
    pub struck: u64,
    pub on_win: Fate,
    pub on_push: Fate,
    pub on_loss: Fate,
}

/// How a round leaves the battle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fate {
    /// The blow and any strikes.
    pub damage: u64,
    pub hands_left: u32,
}

impl<'a> View<'a> {
    /// What would come of making these discards, in turn, and then playing. `None` if that is not allowed.
    pub fn prospect(self, discards: &[Selection]) -> Option<Prospect> {
        Engine::prospect(self.run, discards, true)
    }

    /// The same at less cost, as if no skill answered a push or a loss to the enemy's cards.
    pub fn prospect_of_winning(self, discards: &[Selection]) -> Option<Prospect> {
        Engine::prospect(self.run, discards, false)
    }

    /// A run that looks the same as this one, in which all that is hidden follows from `seed` alone.
    pub fn imagine(self, seed: u64) -> Run {
        let mut run = self.run.clone();
        let state = &mut run.state;
        (state.seed, state.rng) = (seed, Pcg32::seed_from_u64(seed));
        let shown: Pile = self.deck_top().collect();
        let stock = &self.run.state.battle.deck.stock;
        let hole = self.unseen().skip(stock.len());
        let mut hidden =
            in_fixed_order(stock[..stock.len() - shown.len()].iter().copied().chain(hole));
        hidden.shuffle(&mut state.rng);
        if self.enemy_hand().any(|card| card.is_none())
            && let Some(card) = hidden.pop()
        {
            state.round.enemy_hand.replace(Round::HOLE_CARD, card);
            let face = state.round.hole_rank.map_or(card, |rank| card.with_rank(rank));
            state.round.enemy_hand.cards_mut()[Round::HOLE_CARD] = face;
        }
        state.battle.deck.stock = hidden;
        state.battle.deck.stock.extend(shown.into_iter().rev());
        run
    }

    /// The clauses in force that answer `trigger`, in the order in which they fire. Those of
    /// inscriptions are not among them. A battle's triggers are answered for only in a battle.
    pub fn clauses_on(self, trigger: Trigger) -> impl ExactSizeIterator<Item = &'a Clause> {
        self.run.lineup.on(trigger).iter().map(|active| &active.clause)
    }

    /// A stat as the general in `slot` reads it. With no general there, counts run from the run's start.
    pub fn stat_for(self, stat: Stat, slot: Option<usize>) -> i64 {
        let slot = slot.filter(|&slot| slot < self.run.state.roster.len());
        self.stat(stat, slot.map_or(Holder::Run, Holder::Ally))
    }
}
