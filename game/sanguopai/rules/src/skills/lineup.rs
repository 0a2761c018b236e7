//! Which skills are in force, indexed by trigger.

use std::sync::Arc;

use game_common::Choice;
use sanguopai_schema::{BossRule, Effect, EffectKind, Faction, HasSkill, Skill, Target, Trigger};
use sheetbake_types::Id;

use super::{ActiveSkill, Changes, Holder};
use crate::{Run, Source, View, rules::GeneralIndex};

/// The skills of a run with their keys resolved. It is rebuilt when their holders change.
#[derive(Default)]
pub(crate) struct Lineup {
    pub members: Vec<GeneralIndex>,
    pub faction_counts: [u32; Faction::ALL.len()],
    pub disabled: Vec<bool>,
    pub boss_rule: Option<Id<BossRule>>,
    /// In order of trigger, then in the order in which they fire.
    skills: Vec<ActiveSkill>,
    /// Where each trigger's skills end.
    ends: [usize; Trigger::ALL.len()],
    /// A copy or a disable has a condition, so any command may change what is in force.
    is_conditional: bool,
}

impl Lineup {
    pub fn on(&self, trigger: Trigger) -> &[ActiveSkill] {
        let start = (trigger as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.skills[start..self.ends[trigger as usize]]
    }
}

impl Run {
    /// Takes `members` as the resolved roster, and works out the skills in force.
    pub(crate) fn line_up(&mut self, members: Vec<GeneralIndex>) {
        let mut faction_counts = [0; Faction::ALL.len()];
        for &member in &members {
            faction_counts[self.rules.general(member).faction as usize] += 1;
        }
        // Bonds, and the conditions of copies and disables, read the new roster.
        self.lineup = Arc::new(Lineup { members, faction_counts, ..Lineup::default() });
        self.passive = Changes::default();
        self.lineup = Arc::new(self.view().index_skills());
        self.passive = self.view().passive_changes();
    }

    pub(crate) fn line_up_again(&mut self) {
        self.line_up(self.lineup.members.clone());
    }

    /// Passive skills may read money and counters, which any command can move.
    pub(crate) fn refresh_passives(&mut self) {
        if self.lineup.is_conditional {
            self.line_up_again();
        } else {
            // They never read one another, so that a restored run finds the same.
            self.passive = Changes::default();
            self.passive = self.view().passive_changes();
        }
    }
}

impl View<'_> {
    /// Every skill as its row has it: the boss's, the tier's, the generals', the bonds', the relics'.
    fn printed_skills(self) -> Vec<ActiveSkill> {
        let tier_rules = self.rules().content().tier_rules;
        let boss =
            self.boss_rule().map(|it| ActiveSkill::of_rule(Source::BossRule(it.id), it.skill()));
        let tier = self.tier().rules.iter().filter_map(|&id| {
            Some(ActiveSkill::of_rule(Source::TierRule(id), tier_rules.get(id)?.skill()))
        });
        let generals = self.generals().enumerate().map(|(slot, it)| ActiveSkill {
            skill: it.skill(),
            source: Source::General(it.id),
            holder: Holder::Ally(slot),
        });
        let bonds = self.bonds().filter(|progress| progress.is_active());
        let bonds = bonds.map(|it| ActiveSkill::of_rule(Source::Bond(it.bond.id), it.bond.skill()));
        let relics = self.relics().enumerate().map(|(place, it)| ActiveSkill {
            skill: it.skill(),
            source: Source::Relic(it.id),
            holder: Holder::Relic(place),
        });
        boss.into_iter().chain(tier).chain(generals).chain(bonds).chain(relics).collect()
    }

    fn index_skills(self) -> Lineup {
        let printed = self.printed_skills();
        let mut disabled = vec![false; self.generals().len()];
        for active in &printed {
            if let Some(target) = self.neighbour(active, Effect::Disable) {
                disabled[target] |= active.holder.slot().is_none_or(|slot| !disabled[slot]);
            }
        }
        let first_ally = printed.iter().position(|active| active.holder.slot().is_some());
        let allies = &printed[first_ally.unwrap_or(0)..][..disabled.len()];
        let in_force = |active: &ActiveSkill| {
            Some(ActiveSkill { skill: self.follow_copies(active, allies, &disabled)?, ..*active })
        };
        let mut skills = Vec::with_capacity(printed.len());
        skills.extend(printed.iter().filter_map(in_force));
        // A skill is large, and this moves each only once.
        skills.sort_by_cached_key(|active| active.skill.trigger);
        let end =
            |trigger| skills.partition_point(|active| active.skill.trigger as usize <= trigger);
        let is_conditional = printed.iter().any(|ActiveSkill { skill, .. }| {
            skill.effect.kind() == EffectKind::Skills && !skill.condition.all.is_empty()
        });
        let Lineup { members, faction_counts, .. } = &*self.run.lineup;
        Lineup {
            members: members.clone(),
            faction_counts: *faction_counts,
            disabled,
            boss_rule: self.boss_rule().map(|rule| rule.id),
            ends: std::array::from_fn(end),
            skills,
            is_conditional,
        }
    }

    /// The skill that a holder ends up with. Copies that go round in a circle give none.
    fn follow_copies<'s>(
        self,
        mut active: &'s ActiveSkill,
        allies: &'s [ActiveSkill],
        disabled: &[bool],
    ) -> Option<Skill> {
        for _ in 0..=allies.len() {
            if active.holder.slot().is_some_and(|slot| disabled[slot]) {
                return None;
            }
            if active.skill.effect.kind() != EffectKind::Skills {
                return Some(active.skill);
            }
            // A skill that disables another copies nothing, so it ends here.
            active = &allies[self.neighbour(active, Effect::Copy)?];
        }
        None
    }

    /// The slot of the other general whom a skill with this `effect` now acts on.
    fn neighbour(self, active: &ActiveSkill, effect: Effect) -> Option<usize> {
        use Target::*;
        let ActiveSkill { skill, holder, .. } = *active;
        if skill.effect != effect || !skill.condition.holds(|stat| self.stat(stat, holder)) {
            return None;
        }
        let last = self.generals().len().checked_sub(1)?;
        let target = match skill.target? {
            Left => holder.slot()?.checked_sub(1)?,
            Right => holder.slot()? + 1,
            Leftmost => 0,
            Rightmost => last,
            Damage | Base | Morale | Money | Spoils | Schemes | Hands | Discards | Hits
            | BustLine | EnemyBustLine | Threshold | Price | RerollPrice | Rarity | Slots
            | SchemeSlots | Offers | Win | Push | Lose | Deck | HoleCard | UpCard | EnemyHand
            | Hand | HighestCard | LowestCard | LastCard => return None,
        };
        (Some(target) != holder.slot() && target <= last).then_some(target)
    }

    fn passive_changes(self) -> Changes {
        let mut changes = Changes::default();
        for active in self.run.lineup.on(Trigger::Passive) {
            if let Some(amount) = self.amount_if_due(active) {
                changes.record(active.skill.effect, active.skill.target, amount);
            }
        }
        changes
    }
}
