//! Which skills are in force, indexed by trigger.

use std::rc::Rc;

use game_common::Choice;
use sanguopai_schema::{Clause, Faction, HasSkill, Skill, Timing, Trigger};

use super::{
    ActiveClause, Changes, Holder, Occasion,
    ready::{Earlier, Holding, Placed, ReadySkill},
};
use crate::{Card, Phase, Run, Source, View, cards::Ink, rules::GeneralIndex};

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
    holdings: Vec<Holding>,
    held: ByTrigger,
    inscriptions: Rc<Inscriptions>,
    /// A copy, a disable or a repeat has a condition, so any command may change what is in force.
    is_conditional: bool,
    /// A passive clause reads a stat or has a limit.
    has_changing_passives: bool,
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
    fn new(unsorted: &[Placed]) -> Self {
        // A clause is large, and a counting sort writes each only once.
        let mut next = [0; Trigger::ALL.len()];
        unsorted.iter().for_each(|placed| next[placed.clause().trigger as usize] += 1);
        next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        let mut order = vec![0; unsorted.len()];
        for (place, placed) in unsorted.iter().enumerate() {
            let next = &mut next[placed.clause().trigger as usize];
            order[*next] = place;
            *next += 1;
        }
        let clauses = order.iter().map(|&place: &usize| unsorted[place].activated()).collect();
        Self { clauses, ends: next }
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
                true => Rc::clone(&self.lineup.inscriptions),
                false => Rc::new(self.view().index_inscriptions()),
            };
        let bare = Lineup { members, faction_counts, inscriptions, ..Lineup::default() };
        let earlier = std::mem::replace(&mut self.lineup, Rc::new(bare));
        self.passive = Changes::default();
        self.lineup = Rc::new(
            self.view().index_skills(Earlier::new(&earlier.holdings, self.rules.ready_skills())),
        );
        self.passive = self.view().passive_changes();
        self.is_lineup_stale = self.state.phase == Phase::Market;
    }

    /// Follows a promotion, a training or a new inscription, which moves no holder. There may be
    /// many between two battles, and one lineup does for all those that only a battle shows.
    pub(crate) fn line_up_for(&mut self, changed: Skill) {
        let state = &self.state;
        let is_between_battles = state.phase == Phase::Market
            || (state.phase == Phase::RoundOver && state.battle.morale == 0);
        if is_between_battles && !changed.clauses().any(|it| fires_in_market(&it)) {
            self.is_lineup_stale = true;
            self.refresh_passives();
        } else {
            self.line_up_again();
        }
    }

    pub(crate) fn line_up_again(&mut self) {
        self.line_up(self.lineup.members.clone());
    }

    /// Passive skills may read money and counters, which any command can move.
    pub(crate) fn refresh_passives(&mut self) {
        if self.lineup.is_conditional {
            self.line_up_again();
        } else if self.lineup.has_changing_passives {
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
    fn holdings(self, mut earlier: Earlier) -> Vec<Holding> {
        let (content, state) = (self.rules().content(), &self.run.state);
        let mut held = Vec::with_capacity(USUAL_SKILLS);
        let stage = self.sources_of_stage().into_iter().flatten();
        let tier = self.tier().rules.iter().copied().map(Source::TierRule);
        let lord = self.lord().into_iter().flat_map(|it| it.rules).copied().map(Source::LordRule);
        stage.chain(tier).chain(lord).for_each(|source| {
            held.extend(earlier.ready(source, 0, || source.skill(content)).map(Holding::of_rule));
        });
        for it in state.build.formations.iter().filter(|it| it.level > 0) {
            let skill = || Some(content.formations.get(it.id)?.skill_at(it.level));
            let ready = earlier.ready(Source::Formation(it.id), it.level, skill);
            held.extend(ready.map(Holding::of_rule));
        }
        for (slot, it) in state.roster.iter().enumerate() {
            let ready = earlier.ready(Source::General(it.id), it.rank, || self.skill_of(slot));
            held.extend(ready.map(|skill| Holding { skill, holder: Holder::Ally(slot) }));
        }
        for bond in self.bonds().filter(|it| it.is_active()).map(|it| it.bond) {
            let ready = earlier.ready(Source::Bond(bond.id), 0, || Some(bond.skill()));
            held.extend(ready.map(Holding::of_rule));
        }
        for (place, source) in state.relics.iter().map(|it| Source::Relic(it.id)).enumerate() {
            let ready = earlier.ready(source, 0, || source.skill(content));
            held.extend(ready.map(|skill| Holding { skill, holder: Holder::Relic(place) }));
        }
        held
    }

    fn index_skills(self, earlier: Earlier) -> Lineup {
        let holdings = self.holdings(earlier);
        let (mut clauses, disabled) = self.in_force(&holdings);
        if self.phase() == Phase::Market {
            clauses.retain(|it| fires_in_market(it.clause()));
        }
        let held = ByTrigger::new(&clauses);
        let is_conditional = holdings.iter().any(|it| it.skill.is_conditional);
        let has_changing_passives = held.on(Trigger::Passive).iter().any(|it| !it.is_constant);
        let Lineup { members, faction_counts, inscriptions, .. } = &*self.run.lineup;
        Lineup {
            members: members.clone(),
            faction_counts: *faction_counts,
            disabled,
            of_stage: self.sources_of_stage(),
            holdings,
            held,
            inscriptions: Rc::clone(inscriptions),
            is_conditional,
            has_changing_passives,
        }
    }

    fn index_inscriptions(self) -> Inscriptions {
        let by_ink = Vec::from_iter(self.run.state.build.inks.iter().map(|ink| {
            let row = ink.id.and_then(|id| self.rules().content().inscriptions.get(id));
            row.map_or_else(ByTrigger::default, |row| {
                let skill = ReadySkill::new(Source::Inscription(row.id), 0, row.skill());
                let held = Holding::of_rule(Rc::new(skill));
                ByTrigger::new(&Vec::from_iter(held.firing(&held.skill, 0, None)))
            })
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

fn fires_in_market(clause: &Clause) -> bool {
    use Timing::*;
    match clause.trigger.timing() {
        MarketOpens | InMarket | Always => true,
        BattleStart | WhileChoosing | OnPlay | AtShowdown | AfterRound | BattleWon => false,
    }
}
