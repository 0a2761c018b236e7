//! Figures that hold from one round to the next, for the screens to show ahead of time.

use std::ops::RangeInclusive;

use sanguopai_schema::{Clause, Effect, HasSkill, Scope, Skill, Target, Trigger};

use super::{Opponent, View};
use crate::{
    Source,
    cards::Total,
    damage::shifted,
    skills::{HeldSkill, Holder, Occasion},
    tactics::Tactics,
};

impl View<'_> {
    /// What a clause of the general in `slot` gives when it fires, as far as it has grown. What
    /// it counts anew in each round or battle is taken once.
    pub fn amount_now(self, slot: usize, clause: Clause) -> f64 {
        let per = clause.per.filter(|stat| matches!(stat.scope(), Scope::Run | Scope::Slot));
        let bare = Clause { per, ..Clause::plain(clause.trigger, clause.effect, clause.value) };
        let amount = self.generals().nth(slot).and_then(|general| {
            let (skill, source) =
                (Skill::new(bare, Default::default(), 0), Source::General(general.id));
            let active =
                HeldSkill { skill, source, holder: Holder::Ally(slot) }.clauses().next()?;
            self.amount_if_due(&active, Occasion::default())
        });
        amount.unwrap_or(matches!(clause.effect, Effect::Multiply | Effect::Grow).into())
    }

    /// The threshold that `opponent` would have against the skills that are held now, with its
    /// own rules. In its battle, that is [`threshold`](Self::threshold).
    pub fn threshold_of(self, opponent: Opponent) -> u32 {
        if self.is_in_battle() && opponent == self.opponent() {
            return self.threshold();
        }
        let moves_it = |clause: &Clause| {
            (clause.trigger, clause.effect, clause.target)
                == (Trigger::Passive, Effect::Change, Some(Target::Threshold))
        };
        let held = self.run.lineup.on(Trigger::Passive).iter().copied();
        let held = held.filter(|it| !matches!(it.source, Source::BossRule(_) | Source::Reward(_)));
        let rules = opponent.boss_rules().map(|it| (Source::BossRule(it.id), it.skill()));
        let rules = rules.chain(opponent.reward.map(|it| (Source::Reward(it.id), it.skill())));
        let own = rules.flat_map(|(source, skill)| HeldSkill::of_rule(source, skill).clauses());
        let changes = held.chain(own).filter(|it| moves_it(&it.clause));
        let change = changes.filter_map(|it| self.amount_if_due(&it, Occasion::default())).sum();
        shifted(opponent.enemy.threshold.into(), change).min(self.enemy_bust_line())
    }

    /// From the lowest total on which `opponent` may stand to the one on which it surely does, as
    /// its temperament bends the threshold. It starts at 0 for one who may stand on any.
    pub fn stands_on(self, opponent: Opponent) -> RangeInclusive<u32> {
        let (threshold, line) = (self.threshold_of(opponent), self.enemy_bust_line());
        let (temperament, value) = (opponent.temperament.id, opponent.temperament.value);
        let (mut lowest, mut highest) = (line, 0);
        for mood in 0..Tactics::moods(temperament, value) {
            let fresh = Tactics::in_mood(temperament, value, threshold, line, mood);
            let mut spent = fresh;
            (spent.drawn, spent.has_overreached) = (value.into(), true);
            for (tactics, is_soft) in
                [fresh, spent].into_iter().flat_map(|it| [(it, false), (it, true)])
            {
                for player_total in [0, u32::MAX] {
                    let stands =
                        |&points: &u32| !{ tactics }.draws(Total { points, is_soft }, player_total);
                    let first = (1..line).find(stands).unwrap_or(line);
                    (lowest, highest) = (lowest.min(first), highest.max(first));
                }
            }
        }
        (if lowest <= 1 { 0 } else { lowest })..=highest
    }
}
