//! Who holds a skill, and so where its counters are kept.

use sanguopai_schema::{HasSkill, Scheme, Skill, Stat};

use crate::{
    RunState, Source,
    state::{Tally, Usage},
};

/// A skill in force, and whose it is.
#[derive(Clone, Copy)]
pub(crate) struct ActiveSkill {
    pub skill: Skill,
    pub source: Source,
    pub holder: Holder,
}

#[derive(Clone, Copy)]
pub(crate) enum Holder {
    /// The general in this slot.
    Ally(usize),
    /// The relic at this place.
    Relic(usize),
    /// A bond, or a rule of the boss or tier, that needs to know how often it has fired.
    Rule(Source),
    /// Anything else. It counts from the start of the run, and its firing is not counted.
    Run,
}

impl ActiveSkill {
    pub fn of_scheme(scheme: &Scheme) -> Self {
        Self { skill: scheme.skill(), source: Source::Scheme(scheme.id), holder: Holder::Run }
    }

    pub fn of_rule(source: Source, skill: Skill) -> Self {
        let reads_count = skill.condition.stats().chain(skill.per).any(|it| it == Stat::TimesFired);
        let is_counted = skill.limit.is_some() || reads_count;
        Self { skill, source, holder: if is_counted { Holder::Rule(source) } else { Holder::Run } }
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

    pub fn record_use(self, state: &mut RunState) {
        match self {
            Self::Ally(slot) => state.roster[slot].usage.record(),
            Self::Relic(place) => state.relics[place].usage.record(),
            Self::Rule(source) => {
                let mut usage = self.usage(state);
                usage.record();
                state.rule_usage.retain(|(rule, _)| *rule != source);
                state.rule_usage.push((source, usage));
            }
            Self::Run => {}
        }
    }
}
