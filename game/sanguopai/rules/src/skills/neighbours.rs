//! What skills that copy, disable or repeat a general's make of the skills in force.
//!
//! All of it is worked out once, from the skills as they are held, so nothing can loop.

use sanguopai_schema::{Clause, Effect, EffectKind, Trigger};

use super::{
    Holder,
    ready::{Holding, Placed, ReadySkill},
};
use crate::{View, damage::shifted};

/// However many skills repeat a general's, it fires no more than this many times more.
const MOST_REPEATS: u32 = 9;

impl View<'_> {
    /// The clauses that come of `held`, in its order, and for each general whether they are disabled.
    pub(super) fn in_force(self, held: &[Holding]) -> (Vec<Placed<'_>>, Vec<bool>) {
        let mut disabled = vec![false; self.generals().len()];
        let is_stopped =
            |it: &Holding, disabled: &[bool]| it.holder.slot().is_some_and(|slot| disabled[slot]);
        let reaching = || held.iter().filter(|it| it.skill.reaches_others);
        for skill in reaching() {
            for (slot, _) in self.neighbours(skill, Effect::Disable) {
                disabled[slot] |= !is_stopped(skill, &disabled);
            }
        }
        let is_acting = |it: &&Holding| !is_stopped(it, &disabled);
        let mut repeats = vec![0; disabled.len()];
        for skill in reaching().filter(is_acting) {
            for (slot, clause) in self.neighbours(skill, Effect::Repeat) {
                let more = clause.value.unwrap_or(1.0);
                repeats[slot] = shifted(repeats[slot], more).min(MOST_REPEATS);
            }
        }
        let first_ally = held.iter().position(|skill| skill.holder.slot().is_some());
        let allies = &held[first_ally.unwrap_or(0)..][..disabled.len()];
        let (mut clauses, mut firings) = (Vec::with_capacity(2 * held.len()), 0);
        for own in held.iter().filter(is_acting) {
            let times = own.holder.slot().map_or(0, |slot| repeats[slot]);
            if times == 0 && !own.skill.reaches_others {
                clauses.extend(own.firing(&own.skill, firings, None));
                firings += 1;
                continue;
            }
            let copied = self.copied_by(own, allies, &disabled);
            for time in 0..=times {
                let acts = |it: &Placed| {
                    let Clause { trigger, effect, .. } = *it.clause();
                    let is_once = trigger == Trigger::Passive || effect == Effect::Leave;
                    effect.kind() != EffectKind::Skills && (time == 0 || !is_once)
                };
                clauses.extend(own.firing(&own.skill, firings, None).filter(acts));
                firings += 1;
                for &slot in &copied {
                    let model = &allies[slot].skill;
                    let copy = own.firing(model, firings, u8::try_from(slot).ok());
                    clauses.extend(copy.filter(|it| acts(it) && can_be_copied(it.clause(), model)));
                    firings += 1;
                }
            }
        }
        (clauses, disabled)
    }

    /// The generals whose skills `copier` has too, through any chain of copies, each once.
    fn copied_by(self, copier: &Holding, allies: &[Holding], disabled: &[bool]) -> Vec<usize> {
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
    fn neighbours(self, held: &Holding, effect: Effect) -> impl Iterator<Item = (usize, &Clause)> {
        let (clauses, holder) = (held.skill.clauses.iter().map(|it| &it.clause), held.holder);
        clauses.filter(move |it| it.effect == effect).filter_map(move |clause| {
            let slot = self.other_slot(clause, holder)?;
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
fn can_be_copied(clause: &Clause, model: &ReadySkill) -> bool {
    use Trigger::*;
    let is_own =
        |it: &Clause| it.effect.kind() == EffectKind::Counter || it.effect == Effect::Leave;
    let is_rescue = matches!(clause.trigger, Bust | Defeat) || clause.effect == Effect::Turn;
    let mut of_model = model.clauses.iter().map(|it| &it.clause);
    let mut is_paid_for = || of_model.any(|it| it.trigger == clause.trigger && is_own(it));
    !(is_own(clause) || (is_rescue && is_paid_for()))
}
