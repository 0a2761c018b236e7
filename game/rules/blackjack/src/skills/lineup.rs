//! Which skills are in force, indexed by trigger.

use std::sync::Arc;

use sanguopai_schema::{
    Choice,
    sanguopai::{Effect, Faction, General, Skill, Target, Trigger},
};

use super::Changes;
use crate::{Run, Source, View, rules::GeneralIndex};

/// A skill in force, and whose it is.
#[derive(Clone, Copy)]
pub(crate) struct ActiveSkill {
    pub skill: Skill,
    pub source: Source,
    /// The holder's slot, which keeps its counters.
    pub slot: usize,
}

/// The roster with its keys resolved. It is rebuilt when the roster changes.
#[derive(Default)]
pub(crate) struct Lineup {
    pub members: Vec<GeneralIndex>,
    pub faction_counts: [u32; Faction::ALL.len()],
    pub disabled: Vec<bool>,
    /// In order of trigger, then from left to right.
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
        // The conditions of copies and disables read the new roster.
        self.lineup = Arc::new(Lineup { members, faction_counts, ..Lineup::default() });
        self.lineup = Arc::new(self.view().index_skills());
        self.passive = self.view().passive_changes();
    }

    /// Passive skills may read money and counters, which any command can move.
    pub(crate) fn refresh_passives(&mut self) {
        if self.lineup.is_conditional {
            self.line_up(self.lineup.members.clone());
        } else {
            self.passive = self.view().passive_changes();
        }
    }
}

impl View<'_> {
    fn index_skills(self) -> Lineup {
        let printed: Vec<Skill> = self.generals().map(|general| general.skill()).collect();
        let mut disabled = vec![false; printed.len()];
        for (slot, skill) in printed.iter().enumerate() {
            if let Some(target) = self.neighbour(skill, Effect::Disable, slot) {
                disabled[target] |= !disabled[slot];
            }
        }
        let in_force = |(slot, general): (usize, &General)| {
            let skill = self.follow_copies(&printed, &disabled, slot)?;
            Some(ActiveSkill { skill, source: Source::General(general.id), slot })
        };
        let mut skills: Vec<_> = self.generals().enumerate().filter_map(in_force).collect();
        skills.sort_by_key(|active| active.skill.trigger);
        let end =
            |trigger| skills.partition_point(|active| active.skill.trigger as usize <= trigger);
        let is_conditional = printed.iter().any(|skill| {
            matches!(skill.effect, Effect::Copy | Effect::Disable)
                && !skill.condition.all.is_empty()
        });
        let Lineup { members, faction_counts, .. } = &*self.run.lineup;
        let (members, faction_counts, ends) =
            (members.clone(), *faction_counts, std::array::from_fn(end));
        Lineup { members, faction_counts, disabled, skills, ends, is_conditional }
    }

    /// The skill that `slot` ends up with. Copies that go round in a circle give none.
    fn follow_copies(self, printed: &[Skill], disabled: &[bool], mut slot: usize) -> Option<Skill> {
        for _ in printed {
            match printed[slot].effect {
                _ if disabled[slot] => return None,
                Effect::Disable => return None,
                Effect::Copy => slot = self.neighbour(&printed[slot], Effect::Copy, slot)?,
                _ => return Some(printed[slot]),
            }
        }
        None
    }

    /// The other general whom a skill with this `effect` now acts on.
    fn neighbour(self, skill: &Skill, effect: Effect, slot: usize) -> Option<usize> {
        if skill.effect != effect || !skill.condition.holds(|stat| self.stat(stat, slot)) {
            return None;
        }
        let last = self.generals().len() - 1;
        let target = match skill.target? {
            Target::Left => slot.checked_sub(1)?,
            Target::Right => slot + 1,
            Target::Leftmost => 0,
            Target::Rightmost => last,
            _ => return None,
        };
        (target != slot && target <= last).then_some(target)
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
