//! Who holds a skill, and so where its counters are kept.

use sanguopai_schema::{Clause, EffectKind, HasSkill, Scheme, Scope, Skill, Stat, Timing};

use crate::{
    RunState, Source,
    state::{Tally, Usage},
};

/// A skill that the run has, and whose it is.
#[derive(Clone, Copy)]
pub(crate) struct HeldSkill {
    pub skill: Skill,
    pub source: Source,
    pub holder: Holder,
}

/// A clause in force, and whose it is.
#[derive(Clone, Copy)]
pub(crate) struct ActiveClause {
    pub clause: Clause,
    pub source: Source,
    pub holder: Holder,
    /// The slot of the general whom the holder copies. It reads that general's counter.
    pub copied: Option<u8>,
    /// The clauses of one skill on one trigger share this number, and fire as one.
    pub firing: u32,
    /// Whether it is on its skill's own trigger, where firings are counted.
    pub is_counted: bool,
    /// Whether it reads a hand that the enemy has yet to turn over.
    pub waits_for_enemy: bool,
    /// Whether it has no condition, count or limit, and so is always due with the same amount.
    pub is_constant: bool,
    /// Whether anything reads how often its holder has fired. If not, a preview need not count.
    pub is_usage_read: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Holder {
    /// The general in this slot.
    Ally(usize),
    /// The relic at this place.
    Relic(usize),
    /// Any other row that needs to know its counter, or how often it has fired.
    Rule(Source),
    /// Anything else. It counts from the start of the run, and its firing is not counted.
    Run,
}

impl HeldSkill {
    pub fn of_scheme(scheme: &Scheme) -> Self {
        Self { skill: scheme.skill(), source: Source::Scheme(scheme.id), holder: Holder::Run }
    }

    pub fn of_rule(source: Source, skill: Skill) -> Self {
        let remembers = skill.clauses().any(|clause| {
            clause.limit.is_some()
                || clause.effect.kind() == EffectKind::Counter
                || clause.stats().any(|it| matches!(it, Stat::TimesFired | Stat::Counter))
        });
        Self { skill, source, holder: if remembers { Holder::Rule(source) } else { Holder::Run } }
    }

    /// Its clauses, as one firing.
    pub fn clauses(self) -> impl Iterator<Item = ActiveClause> + Clone {
        let Self { skill, source, holder } = self;
        skill.clauses().enumerate().map(move |(place, clause)| {
            // The multiplier that a rank adds comes after the row's own, and uses up no limit.
            let is_counted = clause.trigger == skill.first.trigger && place <= skill.also.len();
            let is_enemys = |stat: Stat| matches!(stat.scope(), Scope::EnemyHand | Scope::Showdown);
            let waits_for_enemy =
                clause.trigger.timing() == Timing::AtShowdown && clause.stats().any(is_enemys);
            let is_constant =
                clause.condition.is_empty() && clause.per.is_none() && clause.limit.is_none();
            ActiveClause {
                clause,
                source,
                holder,
                copied: None,
                firing: 0,
                is_counted,
                waits_for_enemy,
                is_constant,
                is_usage_read: true,
            }
        })
    }
}

impl Holder {
    pub fn slot(self) -> Option<usize> {
        match self {
            Self::Ally(slot) => Some(slot),
            Self::Relic(_) | Self::Rule(_) | Self::Run => None,
        }
    }

    /// The run's tally when the holder joined it.
    pub fn since(self, state: &RunState) -> Tally {
        match self {
            Self::Ally(slot) => state.roster[slot].since,
            Self::Relic(place) => state.relics[place].since,
            Self::Rule(_) | Self::Run => Tally::default(),
        }
    }

    pub fn usage(self, state: &RunState) -> Usage {
        match self {
            Self::Ally(slot) => state.roster[slot].usage,
            Self::Relic(place) => state.relics[place].usage,
            Self::Rule(source) => {
                let found = state.rule_usage.iter().find(|(rule, _)| *rule == source);
                found.map(|(_, usage)| *usage).unwrap_or_default()
            }
            Self::Run => Usage::default(),
        }
    }

    pub fn change_usage(self, state: &mut RunState, change: impl FnOnce(&mut Usage)) {
        match self {
            Self::Ally(slot) => change(&mut state.roster[slot].usage),
            Self::Relic(place) => change(&mut state.relics[place].usage),
            Self::Rule(source) => {
                let usages = &mut *state.rule_usage;
                let place =
                    usages.iter().position(|(rule, _)| *rule == source).unwrap_or_else(|| {
                        usages.push((source, Usage::default()));
                        usages.len() - 1
                    });
                change(&mut usages[place].1);
            }
            Self::Run => {}
        }
    }
}
