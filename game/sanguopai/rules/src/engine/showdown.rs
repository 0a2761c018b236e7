//! From playing the hand to the end of the round.

use std::cmp::Ordering;

use sanguopai_schema::Trigger;

use super::{Engine, Mode};
use crate::{
    Event, Outcome, Phase, Preview, Run, Side, Source,
    cards::Total,
    state::{Round, count},
    tactics::Tactics,
};

/// The total that the game is named after, wherever the bust line stands.
const TWENTY_ONE: u32 = 21;

impl Engine<'_> {
    pub fn play(&mut self) {
        self.commit_hand();
        self.reveal();
        if self.run.state.round.outcome.is_none() {
            self.draw_for_enemy();
            self.run.state.round.outcome = Some(self.compare_hands());
        }
        let outcome = self.settle();
        self.emit(|view| Event::RoundEnded(Box::new(view.result_for(outcome))));
        if outcome == Outcome::Win {
            self.deal_damage(self.view().damage(), None);
        }
        self.record(outcome);
        self.end_round();
    }

    /// Plays a copy of `run` as if its hand beat the enemy's.
    pub fn preview(run: &Run) -> Option<Preview> {
        let mut copy = run.clone();
        let mut engine = Engine::previewing(&mut copy);
        engine.commit_hand();
        engine.run.state.round.outcome.get_or_insert(Outcome::Win);
        (engine.settle() == Outcome::Win).then(|| Preview {
            breakdown: engine.view().breakdown(),
            is_exact: engine.mode == Mode::Preview { has_skipped: false },
        })
    }

    /// Everything before the enemy moves. A bust gets its outcome here.
    pub(super) fn commit_hand(&mut self) {
        let battle = &mut self.run.state.battle;
        battle.hands_left = battle.hands_left.saturating_sub(1);
        self.fire(Trigger::Play);
        self.fire(Trigger::Bust);
        if self.view().total() == TWENTY_ONE && !self.view().is_bust() {
            self.fire(Trigger::TwentyOne);
        }
        if self.view().is_bust() {
            self.run.state.round.outcome.get_or_insert(Outcome::Bust);
        }
    }

    fn reveal(&mut self) {
        self.run.state.round.is_revealed = true;
        if let Some(card) = self.view().card_at(Side::Enemy, Round::HOLE_CARD) {
            self.emit(|_| Event::HoleCardRevealed { card });
        }
    }

    fn draw_for_enemy(&mut self) {
        if let Mode::FinalHands { enemy_draws } = self.mode {
            return (0..enemy_draws).for_each(|_| _ = self.deal(Side::Enemy));
        }
        if self.run.state.round.is_enemy_halted {
            return;
        }
        let view = self.view();
        let (temperament, threshold, total) = (view.temperament(), view.threshold(), view.total());
        let bust_line = view.enemy_bust_line();
        let mut tactics = Tactics::new(temperament, threshold, bust_line, &mut self.run.state.rng);
        while tactics.draws(Total::of(self.run.state.round.enemy_hand.cards(), bust_line), total)
            && self.deal(Side::Enemy).is_some()
        {}
    }

    fn compare_hands(&self) -> Outcome {
        let view = self.view();
        match view.total().cmp(&view.enemy_total()) {
            _ if view.is_enemy_bust() => Outcome::Win,
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Push,
            Ordering::Less => Outcome::Lose,
        }
    }

    /// Lets skills answer the outcome, and perhaps turn it. Each trigger fires only while it is true.
    pub(super) fn settle(&mut self) -> Outcome {
        let was_a_push = self.run.state.round.outcome == Some(Outcome::Push);
        self.fire(Trigger::EnemyHolds);
        self.fire(Trigger::Loss);
        self.fire(Trigger::Push);
        if was_a_push {
            // A boss may have turned it into a loss.
            self.fire(Trigger::Loss);
        }
        self.bonuses_before_scoring = Some(self.run.state.round.bonuses.len());
        self.fire(Trigger::Score);
        self.run.state.round.outcome.unwrap_or(Outcome::Lose)
    }

    pub fn deal_damage(&mut self, amount: u64, by: Option<Source>) {
        let paid = self.view().payout_left().map_or(amount, |left| left.min(amount));
        let state = &mut self.run.state;
        state.battle.morale = state.battle.morale.saturating_sub(amount);
        state.battle.paid = state.battle.paid.saturating_add(paid);
        state.money = state.money.saturating_add(paid);
        state.best_damage = state.best_damage.max(amount);
        self.emit(|view| Event::Damaged { by, amount, paid, morale_left: view.morale() });
    }

    fn record(&mut self, outcome: Outcome) {
        let is_twenty_one = self.view().total() == TWENTY_ONE;
        let state = &mut self.run.state;
        count(&mut state.tally.twenty_ones, is_twenty_one.into());
        match outcome {
            Outcome::Win => {
                count(&mut state.tally.wins, 1);
                count(&mut state.streak, 1);
            }
            Outcome::Push => count(&mut state.tally.pushes, 1),
            Outcome::Lose | Outcome::Bust => {
                count(&mut state.tally.losses, 1);
                state.streak = 0;
            }
        }
    }

    pub fn end_round(&mut self) {
        self.fire(Trigger::RoundEnd);
        self.fire(Trigger::Defeat);
        self.run.state.phase = Phase::RoundOver;
        if self.run.state.battle.morale == 0 {
            count(&mut self.run.state.tally.battles, 1);
            self.emit(|_| Event::BattleWon);
            self.fire(Trigger::BattleWon);
        }
    }
}
