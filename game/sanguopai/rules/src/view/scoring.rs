//! What a hand is worth.

use super::View;
use crate::{
    Bonus, Breakdown, Command, Outcome, RoundResult, Source, Step,
    damage::{self, Damage},
    engine::Engine,
};

/// What the hand would deal if it won.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub breakdown: Breakdown,
    /// False when skills were left out because they hang on luck or on cards not yet seen.
    pub is_exact: bool,
}

impl View<'_> {
    /// The damage if this hand were played now and won. `None` if it cannot be played, or would bust.
    pub fn preview(self) -> Option<Preview> {
        self.check(Command::Play).ok().and_then(|()| Engine::preview(self.run))
    }

    /// The round on the table, once it is settled.
    pub fn result(self) -> Option<RoundResult> {
        self.run.state.round.outcome.map(|outcome| self.result_for(outcome))
    }

    /// The damage of the hand on the table, once it has won.
    pub fn blow(self) -> Option<u64> {
        (self.run.state.round.outcome == Some(Outcome::Win)).then(|| self.damage())
    }

    pub(crate) fn result_for(self, outcome: Outcome) -> RoundResult {
        RoundResult {
            outcome,
            hand: self.hand().to_vec(),
            total: self.total(),
            enemy_hand: self.enemy_hand().flatten().collect(),
            enemy_total: self.enemy_total(),
            is_enemy_bust: self.is_enemy_bust(),
            breakdown: (outcome == Outcome::Win).then(|| self.breakdown()),
        }
    }

    /// The damage of the hand's total, before any skill.
    pub fn base(self) -> u64 {
        damage::base(self.total(), self.run.rules.settings())
    }

    /// The hand's damage with the bonuses earned so far.
    pub(crate) fn damage(self) -> u64 {
        let bonuses = self.run.state.round.bonuses.iter().map(|earned| earned.bonus);
        bonuses.fold(Damage::new(self.base()), Damage::with).amount()
    }

    pub(crate) fn breakdown(self) -> Breakdown {
        let (total, base, damage) = (self.total(), self.base(), self.damage());
        let mut earned = self.run.state.round.bonuses.clone();
        earned.sort_by_cached_key(|each| {
            let slot = self.generals().position(|held| Source::General(held.id) == each.source);
            (matches!(each.bonus, Bonus::Multiply(_)), slot.unwrap_or(usize::MAX))
        });
        let mut running = Damage::new(base);
        let mut steps = Vec::from_iter(earned.iter().map(|each| {
            running = running.with(each.bonus);
            Step { source: each.source, bonus: each.bonus, damage: running.amount() }
        }));
        // Beyond 15 digits the order of the factors changes the product, and the last line must
        // equal the damage dealt.
        if let Some(last) = steps.last_mut() {
            last.damage = damage;
        }
        let precision = damage::precision(total, self.run.rules.settings());
        Breakdown { total, precision, base, steps, damage }
    }
}
