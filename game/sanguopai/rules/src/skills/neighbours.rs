//! What skills that copy, disable or repeat a general's make of the skills in force.
//!
//! All of it is worked out once, from the skills as they are held, so nothing can loop.

use sanguopai_schema::{Clause, Effect, EffectKind, Skill, Trigger};

use super::{ActiveClause, HeldSkill, Holder};
use crate::{View, damage::shifted};

/// However many skills repeat a general's, it fires no more than this many times more.
const MOST_REPEATS: u32 = 9;

impl View<'_> {
    /// The clauses that come of `held`, in its order, and for each general whether they are disabled.
    pub(super) fn in_force(self, held: &[HeldSkill]) -> (Vec<ActiveClause>, Vec<bool>) {
        let mut disabled = vec![false; self.generals().len()];
        let is_stopped =
            |it: &HeldSkill, disabled: &[bool]| it.holder.slot().is_some_and(|slot| disabled[slot]);
        for skill in held {
            for (slot, _) in self.neighbours(skill, Effect::Disable) {
                disabled[slot] |= !is_stopped(skill, &disabled);
            }
        }
        let acting = || held.iter().filter(|skill| !is_stopped(skill, &disabled));
        let mut repeats = vec![0; disabled.len()];
        for (slot, clause) in acting().flat_map(|it| self.neighbours(it, Effect::Repeat)) {
            repeats[slot] = shifted(repeats[slot], clause.value.unwrap_or(1.0)).min(MOST_REPEATS);
        }
        let first_ally = held.iter().position(|skill| skill.holder.slot().is_some());
        let allies = &held[first_ally.unwrap_or(0)..][..disabled.len()];
        let (mut clauses, mut firings) = (Vec::with_capacity(2 * held.len()), 0);
        for skill in acting() {
            let copied = self.copied_by(skill, allies, &disabled);
            for time in 0..=skill.holder.slot().map_or(0, |slot| repeats[slot]) {
                let acts = |it: &ActiveClause| {
                    let Clause { trigger, effect, .. } = it.clause;
                    let is_once = trigger == Trigger::Passive || effect == Effect::Leave;
                    effect.kind() != EffectKind::Skills && (time == 0 || !is_once)
                };
                clauses.extend(skill.clauses(firings).filter(acts));
                firings += 1;
                for &slot in &copied {
                    let model = allies[slot].skill;
                    let copy = HeldSkill { skill: model, ..*skill }.clauses(firings);
                    let copied = u8::try_from(slot).ok();
                    let copy = copy.filter(acts).filter(|it| can_be_copied(&it.clause, &model));
                    clauses.extend(copy.map(|it| ActiveClause { copied, ..it }));
                    firings += 1;
                }
            }
        }
        (clauses, disabled)
    }

    /// The generals whose skills `copier` has too, through any chain of copies, each once.
    fn copied_by(self, copier: &HeldSkill, allies: &[HeldSkill], disabled: &[bool]) -> Vec<usize> {
        let (mut slots, mut followed, mut next) = (Vec::new(), 0, Some(copier));
        while let Some(skill) = next {
            for (slot, _) in self.neighbours(skill, Effect::Copy) {
                if !disabled[slot] && !slots.contains(&slot) && copier.holder.slot() != Some(slot) {
                    slots.push(slot);
                }
            }
            next = slots.get(followed).map(|&slot| &allies[slot]);
            followed += 1;
        }
        slots
    }

    /// The slots of the other generals whom the skill's clauses with this `effect` now act on.
    fn neighbours(self, held: &HeldSkill, effect: Effect) -> impl Iterator<Item = (usize, Clause)> {
        let clauses = held.skill.has(effect).then(|| held.skill.clauses()).into_iter().flatten();
        let holder = held.holder;
        clauses.filter(move |it| it.effect == effect).filter_map(move |clause| {
            let slot = self.other_slot(&clause, holder)?;
            clause.condition.holds(|stat| self.stat(stat, holder)).then_some((slot, clause))
        })
    }

    /// The slot of the general that the clause targets, unless that is its holder.
    pub(super) fn other_slot(self, clause: &Clause, holder: Holder) -> Option<usize> {
        let slot = clause.target?.slot(holder.slot(), self.generals().len());
        slot.filter(|&slot| Some(slot) != holder.slot())
    }
}

/// The counter and the leaving belong to the general who is copied. So does a rescue that is paid
/// for with them: a copy that came first would leave nothing to be rescued from, and nobody would pay.
fn can_be_copied(clause: &Clause, model: &Skill) -> bool {
    use Trigger::*;
    let is_own =
        |it: &Clause| it.effect.kind() == EffectKind::Counter || it.effect == Effect::Leave;
    let is_rescue = matches!(clause.trigger, Bust | Defeat) || clause.effect == Effect::Turn;
    let is_paid_for = || model.clauses().any(|it| it.trigger == clause.trigger && is_own(&it));
    !(is_own(clause) || (is_rescue && is_paid_for()))
}
