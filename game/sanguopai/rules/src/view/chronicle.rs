//! The stages, and who holds them.

use sanguopai_schema::{BossRule, Enemy, Reward, TemperamentRow};

use super::View;
use crate::{
    Phase,
    damage::{power, whole},
    itinerary::Stage,
};

/// An enemy as this run meets it. All of it is known before the battle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opponent {
    pub enemy: &'static Enemy,
    pub temperament: &'static TemperamentRow,
    boss_rules: [Option<&'static BossRule>; 2],
    pub reward: Option<&'static Reward>,
    /// Its full morale, after the tier and endless play.
    pub morale: u64,
}

impl Opponent {
    /// Its own rule, and then the one that this run has drawn for it.
    pub fn boss_rules(self) -> impl Iterator<Item = &'static BossRule> {
        self.boss_rules.into_iter().flatten()
    }
}

impl View<'_> {
    /// The current stage's place in the chronicle, from 0. Endless play counts on past the end.
    pub fn stage(self) -> usize {
        self.run.stage
    }

    /// How many stages the chronicle has.
    pub fn stage_count(self) -> usize {
        self.run.rules.stage_count()
    }

    /// Whether the player has won and gone on.
    pub fn is_endless(self) -> bool {
        self.run.state.endless.is_some()
    }

    /// Whoever holds a stage, in the chronicle or past its end.
    pub fn opponent_at(self, stage: usize) -> Opponent {
        self.meeting(*self.run.itinerary.stage(stage), self.morale_at(stage))
    }

    /// The two opponents between whom the player chooses at a stage, if there is a choice.
    /// [`opponent_at`](Self::opponent_at) gives the chosen one, and until then the first.
    pub fn routes_at(self, stage: usize) -> Option<[Opponent; 2]> {
        let fork = self.run.itinerary.fork(stage)?;
        Some(fork.map(|it| self.meeting(it, self.on_tier(it.enemy.morale, 1.0))))
    }

    /// The choice that [`Command::ChooseRoute`](crate::Command::ChooseRoute) makes in this market.
    pub fn routes(self) -> Option<[Opponent; 2]> {
        self.routes_at(self.run.stage + 1).filter(|_| self.phase() == Phase::Market)
    }

    fn meeting(self, stage: Stage, morale: u64) -> Opponent {
        let Stage { enemy, temperament, boss_rules, reward } = stage;
        Opponent { enemy, temperament, boss_rules, reward, morale }
    }

    /// The opponent being fought, or in the market the one just beaten.
    pub fn opponent(self) -> Opponent {
        self.opponent_at(self.run.stage)
    }

    /// The opponent of the next stage, if there is one.
    pub fn next_opponent(self) -> Option<Opponent> {
        let next = self.run.stage + 1;
        (next < self.stage_count() || self.is_endless()).then(|| self.opponent_at(next))
    }

    /// The row of the current [`opponent`](Self::opponent).
    pub fn enemy(self) -> &'static Enemy {
        self.run.itinerary.stage(self.run.stage).enemy
    }

    /// The temperament of the current opponent.
    pub fn temperament(self) -> &'static TemperamentRow {
        self.run.itinerary.stage(self.run.stage).temperament
    }

    /// The morale with which the current opponent began.
    pub fn full_morale(self) -> u64 {
        self.morale_at(self.run.stage)
    }

    /// The boss's rules, while its battle lasts.
    pub fn boss_rules(self) -> impl Iterator<Item = &'static BossRule> + use<> {
        let rules = self.run.itinerary.stage(self.run.stage).boss_rules;
        self.is_in_battle().then_some(rules).into_iter().flatten().flatten()
    }

    pub(crate) fn is_in_battle(self) -> bool {
        matches!(self.phase(), Phase::Round | Phase::RoundOver)
    }

    pub(crate) fn stages_left(self) -> usize {
        self.stage_count().saturating_sub(self.run.stage + usize::from(self.morale() == 0))
    }

    pub(super) fn morale_at(self, stage: usize) -> u64 {
        let (rules, last) = (&self.run.rules, self.stage_count() - 1);
        let growth = power(rules.settings().endless_growth, stage.saturating_sub(last) as u64);
        self.on_tier(self.run.itinerary.stage(stage.min(last)).enemy.morale, growth)
    }

    fn on_tier(self, morale: u64, growth: f64) -> u64 {
        match self.tier().morale_factor * growth {
            1.0 => morale,
            factor => whole(morale as f64 * factor).max(1),
        }
    }
}
