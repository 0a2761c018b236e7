//! Whether a skill fires, and how strongly.

use std::sync::Arc;

use rand::RngExt;
use sanguopai_schema::{Effect, EffectKind, Scope, Skill, Stat, Timing, Trigger};

use super::ActiveSkill;
use crate::{
    Event, Outcome, View,
    damage::power,
    engine::{Engine, Mode},
};

/// One factor can already saturate the damage, and stays finite.
const MAX_FACTOR: f64 = u64::MAX as f64;

impl Engine<'_> {
    /// Fires a trigger's skills in their order, for as long as the trigger is true.
    pub fn fire(&mut self, trigger: Trigger) {
        if !self.is_true(trigger) {
            return;
        }
        self.announce_achievements(trigger);
        if self.run.lineup.on(trigger).is_empty() {
            return;
        }
        let lineup = Arc::clone(&self.run.lineup);
        for active in lineup.on(trigger) {
            if !self.is_true(trigger) {
                break;
            }
            self.try_skill(active);
        }
    }

    /// A skill further left may have saved the bust or turned the outcome.
    fn is_true(&self, trigger: Trigger) -> bool {
        use Trigger::*;
        let outcome = self.run.state.round.outcome;
        match trigger {
            Bust => outcome.is_none() && self.view().is_bust(),
            Loss => matches!(outcome, Some(Outcome::Lose | Outcome::Bust)),
            Push => outcome == Some(Outcome::Push),
            Score => outcome == Some(Outcome::Win),
            // These are true whenever the engine fires them.
            Hit | Discard | Play | TwentyOne | RoundStart | BattleStart | SchemeUsed
            | BattleWon | Market | Sale | Passive => true,
        }
    }

    fn try_skill(&mut self, active: &ActiveSkill) {
        let skill = &active.skill;
        let are_hands_final = matches!(self.mode, Mode::FinalHands { .. });
        if (are_hands_final && skill.effect.kind() == EffectKind::Cards)
            || self.skips_in_preview(|| waits_for_enemy(skill))
        {
            return;
        }
        let Some(amount) = self.view().amount_if_due(active) else { return };
        if self.view().can_apply(skill)
            && !self.skips_in_preview(|| depends_on_chance(skill) || skill.effect == Effect::Draw)
        {
            self.roll_and_apply(active, amount);
        }
    }

    /// Fires a skill that is due, unless its chance fails.
    pub fn roll_and_apply(&mut self, active: &ActiveSkill, amount: f64) {
        let ActiveSkill { skill, source, holder } = *active;
        if depends_on_chance(&skill) && Some(self.run.state.rng.random::<f64>()) >= skill.chance {
            return self.emit(|_| Event::SkillMissed { source });
        }
        self.emit(|_| Event::SkillFired {
            source,
            effect: skill.effect,
            target: skill.target,
            amount,
        });
        self.apply(active, amount);
        holder.record_use(&mut self.run.state);
    }

    fn skips_in_preview(&mut self, is_unknown: impl FnOnce() -> bool) -> bool {
        let skips = matches!(self.mode, Mode::Preview { .. }) && is_unknown();
        if skips {
            self.mode = Mode::Preview { has_skipped: true };
        }
        skips
    }
}

impl View<'_> {
    /// The skill's value with `per` applied, unless its limit, its condition or a count of 0 holds it back.
    pub(crate) fn amount_if_due(self, active: &ActiveSkill) -> Option<f64> {
        use Effect::*;
        let ActiveSkill { skill, holder, .. } = active;
        if skill.limit.is_some_and(|it| holder.usage(&self.run.state).within(it.span) >= it.times)
            || !skill.condition.holds(|stat| self.stat(stat, *holder))
        {
            return None;
        }
        let times = skill.per.map_or(1, |stat| self.stat(stat, *holder));
        let value = skill.value.unwrap_or_default();
        (times > 0).then(|| match skill.effect {
            Multiply => power(value, times.unsigned_abs()).clamp(0.0, MAX_FACTOR),
            Grow => (1.0 + value * times as f64).clamp(0.0, MAX_FACTOR),
            Add | Strike | Change | Gain | Turn | Peek | Reorder | Swap | Transform | MatchSuit
            | Remove | Draw | Halt | Copy | Disable => value * times as f64,
        })
    }
}

pub(super) fn depends_on_chance(skill: &Skill) -> bool {
    skill.chance.is_some_and(|chance| chance < 1.0)
}

/// Whether the skill reads a hand that the enemy has yet to turn over.
fn waits_for_enemy(skill: &Skill) -> bool {
    let is_enemys = |stat: Stat| matches!(stat.scope(), Scope::EnemyHand | Scope::Showdown);
    skill.trigger.timing() == Timing::AtShowdown
        && skill.condition.stats().chain(skill.per).any(is_enemys)
}
