//! Which skills are in force, indexed by trigger.

use std::sync::Arc;

use game_common::Choice;
use sanguopai_schema::{EffectKind, Faction, HasSkill, Trigger};

use super::{ActiveClause, Changes, HeldSkill, Holder, Occasion};
use crate::{Card, Run, Source, View, cards::Ink, rules::GeneralIndex};

/// Room for the skills of nearly any run.
const USUAL_SKILLS: usize = 40;

/// The skills of a run with their keys resolved. It is rebuilt when their holders change.
#[derive(Default)]
pub(crate) struct Lineup {
    pub members: Vec<GeneralIndex>,
    pub faction_counts: [u32; Faction::ALL.len()],
    pub disabled: Vec<bool>,
    /// The rules of the boss and the reward that it was made with.
    pub of_stage: [Option<Source>; 3],
    held: ByTrigger,
    inscriptions: Arc<Inscriptions>,
    /// A copy, a disable or a repeat has a condition, so any command may change what is in force.
    is_conditional: bool,
}

/// An ink is never taken back, so these outlast all other changes to a lineup.
#[derive(Default)]
struct Inscriptions {
    by_ink: Vec<ByTrigger>,
    /// Whether any of them answers each trigger.
    answers: [bool; Trigger::ALL.len()],
}

#[derive(Default)]
struct ByTrigger {
    /// In order of trigger, then in the order in which they fire.
    clauses: Vec<ActiveClause>,
    /// Where each trigger's clauses end.
    ends: [usize; Trigger::ALL.len()],
}

impl ByTrigger {
    fn new(unsorted: Vec<ActiveClause>) -> Self {
        // A clause is large, and a counting sort moves each only once.
        let mut next = [0; Trigger::ALL.len()];
        unsorted.iter().for_each(|active| next[active.clause.trigger as usize] += 1);
        next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        let mut order = vec![0; unsorted.len()];
        for (place, active) in unsorted.iter().enumerate() {
            let next = &mut next[active.clause.trigger as usize];
            order[*next] = place;
            *next += 1;
        }
        Self { clauses: order.into_iter().map(|place| unsorted[place]).collect(), ends: next }
    }

    fn on(&self, trigger: Trigger) -> &[ActiveClause] {
        let start = (trigger as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.clauses[start..self.ends[trigger as usize]]
    }
}

impl Lineup {
    /// The clauses on `trigger`, apart from those of inscriptions.
    pub fn on(&self, trigger: Trigger) -> &[ActiveClause] {
        self.held.on(trigger)
    }

    /// The same, a skill at a time.
    pub fn firings(&self, trigger: Trigger) -> impl Iterator<Item = &[ActiveClause]> {
        self.on(trigger).chunk_by(|one, next| one.firing == next.firing)
    }

    pub fn on_card(&self, card: Card, trigger: Trigger) -> &[ActiveClause] {
        let inscription =
            card.ink().and_then(|Ink(place)| self.inscriptions.by_ink.get(usize::from(place)));
        inscription.map_or(&[], |clauses| clauses.on(trigger))
    }

    pub fn is_inscribed(&self, trigger: Trigger) -> bool {
        self.inscriptions.answers[trigger as usize]
    }

    /// Whether anything at all may fire on `trigger`.
    pub fn answers(&self, trigger: Trigger) -> bool {
        self.is_inscribed(trigger) || !self.on(trigger).is_empty()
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
        let inscriptions =
            match self.lineup.inscriptions.by_ink.len() == self.state.build.inks.len() {
                true => Arc::clone(&self.lineup.inscriptions),
                false => Arc::new(self.view().index_inscriptions()),
            };
        self.lineup =
            Arc::new(Lineup { members, faction_counts, inscriptions, ..Lineup::default() });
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
    /// The skills that come and go with a stage: its boss's rules, and its reward.
    pub(crate) fn sources_of_stage(self) -> [Option<Source>; 3] {
        let mut rules = self.boss_rules().map(|rule| Source::BossRule(rule.id));
        let reward = self.run.itinerary.stage(self.run.stage).reward;
        [rules.next(), rules.next(), reward.map(|it| Source::Reward(it.id))]
    }

    /// In the order in which they fire: the stage's, the tier's, the lord's, the formations', the
    /// generals', the bonds' and the relics'.
    fn held_skills(self) -> Vec<HeldSkill> {
        let stage = self.sources_of_stage().into_iter().flatten();
        let tier = self.tier().rules.iter().copied().map(Source::TierRule);
        let lord = self.lord().into_iter().flat_map(|it| it.rules).copied().map(Source::LordRule);
        let rules = stage.chain(tier).chain(lord).filter_map(|source| {
            Some(HeldSkill::of_rule(source, source.skill(self.rules().content())?))
        });
        let formations = self.trained_formations().map(|it| {
            HeldSkill::of_rule(Source::Formation(it.formation.id), it.formation.skill_at(it.level))
        });
        let generals = self.generals().enumerate().map(|(slot, it)| HeldSkill {
            skill: it.skill().at_rank(self.rank(slot)),
            source: Source::General(it.id),
            holder: Holder::Ally(slot),
        });
        let bonds = self.bonds().filter(|progress| progress.is_active());
        let bonds = bonds.map(|it| HeldSkill::of_rule(Source::Bond(it.bond.id), it.bond.skill()));
        let relics = self.relics().enumerate().map(|(place, it)| HeldSkill {
            skill: it.skill(),
            source: Source::Relic(it.id),
            holder: Holder::Relic(place),
        });
        let mut held = Vec::with_capacity(USUAL_SKILLS);
        rules
            .chain(formations)
            .chain(generals)
            .chain(bonds)
            .chain(relics)
            .for_each(|it| held.push(it));
        held
    }

    fn index_skills(self) -> Lineup {
        let held = self.held_skills();
        let (clauses, disabled) = self.in_force(&held);
        let is_conditional = held.iter().any(|it| {
            let first = (it.skill.first.effect, Some(it.skill.first.condition));
            let mut all = it.skill.also.iter().map(|it| (it.effect, it.condition)).chain([first]);
            all.any(|(effect, condition)| {
                effect.kind() == EffectKind::Skills && condition.is_some_and(|it| !it.is_empty())
            })
        });
        let Lineup { members, faction_counts, inscriptions, .. } = &*self.run.lineup;
        Lineup {
            members: members.clone(),
            faction_counts: *faction_counts,
            disabled,
            of_stage: self.sources_of_stage(),
            held: ByTrigger::new(clauses),
            inscriptions: Arc::clone(inscriptions),
            is_conditional,
        }
    }

    fn index_inscriptions(self) -> Inscriptions {
        let by_ink = Vec::from_iter(self.run.state.build.inks.iter().map(|ink| {
            let row = ink.id.and_then(|id| self.rules().content().inscriptions.get(id));
            let held = row.map(|it| HeldSkill::of_rule(Source::Inscription(it.id), it.skill()));
            ByTrigger::new(held.into_iter().flat_map(|it| it.clauses(0)).collect())
        }));
        let answers = |at| by_ink.iter().any(|it: &ByTrigger| !it.on(Trigger::ALL[at]).is_empty());
        Inscriptions { answers: std::array::from_fn(answers), by_ink }
    }

    fn passive_changes(self) -> Changes {
        let mut changes = Changes::default();
        for active in self.run.lineup.on(Trigger::Passive) {
            if let Some(amount) = self.amount_if_due(active, Occasion::default()) {
                changes.record(active.clause.effect, active.clause.target, amount);
            }
        }
        changes
    }
}
