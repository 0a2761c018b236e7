//! Turns a command's events into beats, each with the seconds that follow it.

use sanguopai_rules::{Breakdown, DeckChange, Event, RoundResult, Side, Source, View};
use sanguopai_schema::{Effect, EffectKind};

use super::{
    Firing, Label, Place,
    beat::{Beat, NOTES},
};

const HOLE_CARD: usize = 1;
const FORMATION_PAUSE: f32 = 0.45;
/// Skills in a row start at this pause, and each takes a share of the one before.
const FIRST_PAUSE: f32 = 0.4;
const QUICKENING: f32 = 0.86;
const SHORTEST_PAUSE: f32 = 0.05;
/// A blow of this many times the enemy's full morale has all the force that there is.
const OVERKILL: f64 = 1.5;

struct Script<'a> {
    beats: Vec<(Beat, f32)>,
    view: View<'a>,
    is_showdown: bool,
    skills_fired: usize,
}

pub fn ends_a_round(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::RoundEnded(_) | Event::BattleWon))
}

pub fn write(events: &[Event], view: View<'_>) -> Vec<(Beat, f32)> {
    let is_showdown = events.iter().any(|event| matches!(event, Event::RoundEnded(_)));
    let mut script = Script { beats: Vec::new(), view, is_showdown, skills_fired: 0 };
    if is_showdown {
        script.add(Beat::SpendHand, 0.05);
    }
    for (at, event) in events.iter().enumerate() {
        script.add_event(event, events.get(at + 1));
    }
    script.add(Beat::CatchUp, 0.0);
    script.beats
}

/// What was paid for needs no pause, since nothing follows it.
fn grown(source: Source, label: Label, price: Option<u64>) -> (Beat, f32) {
    let is_bought = price.is_some();
    (Beat::Growth { source, label, is_bought }, if is_bought { 0.0 } else { 0.5 })
}

fn quickened(position: usize) -> f32 {
    (FIRST_PAUSE * QUICKENING.powf(position as f32)).max(SHORTEST_PAUSE)
}

impl Script<'_> {
    fn add(&mut self, beat: Beat, pause: f32) {
        self.beats.push((beat, pause));
    }

    fn add_event(&mut self, event: &Event, next: Option<&Event>) {
        let is_boss = self.view.enemy().is_boss();
        let bought = |source| (Beat::Purchase(Place::Holder(source)), 0.0);
        let (beat, pause) = match *event {
            Event::BattleStarted { .. } => {
                (Beat::Entrance { is_boss }, if is_boss { 2.2 } else { 0.9 })
            }
            Event::RoundStarted { round: 2.. } => (Beat::NewRound, 0.15),
            Event::Reshuffled => (Beat::Shuffle, 0.3),
            Event::CardDealt { side, card } => {
                let pause = match (side, next) {
                    (Side::Enemy, _) if self.is_showdown => 0.5,
                    (_, Some(Event::CardDealt { .. })) => 0.11,
                    _ => 0.24,
                };
                (Beat::Deal(side, card), pause)
            }
            Event::CardDiscarded { place, .. } => (Beat::Discard(place), 0.0),
            Event::CardChanged { side, place, card } => (Beat::Turn(side, place, card), 0.16),
            Event::HoleCardRevealed { card } => {
                (Beat::Turn(Side::Enemy, HOLE_CARD, Some(card)), 0.45)
            }
            // The event that follows shows these better.
            Event::SkillFired { effect: Effect::Leave, .. } => return,
            // These are shown later, while the score is counted.
            Event::SkillFired { effect, .. }
                if self.is_showdown && effect.kind() == EffectKind::Bonus =>
            {
                return;
            }
            Event::SkillFired { source, effect, target, amount } => {
                self.skill(source, Label::Skill(Firing { effect, target, amount }))
            }
            Event::SkillMissed { source } => self.skill(source, Label::Missed),
            Event::RoundEnded(ref result) => return self.settle(result),
            Event::Damaged { by, amount, paid, morale_left } => {
                return self.strike(by.is_none(), amount, paid, morale_left);
            }
            Event::Rallied { amount, morale_left } => (Beat::Rally { amount, morale_left }, 0.4),
            Event::SchemeUsed { scheme } => (Beat::Scheme(Source::Scheme(scheme)), 0.2),
            Event::SchemeGained { scheme, price: None } => {
                (Beat::Gift(Source::Scheme(scheme)), 0.0)
            }
            Event::RelicGained { relic, price: None } => (Beat::Gift(Source::Relic(relic)), 0.4),
            Event::SchemeGained { scheme, .. } => bought(Source::Scheme(scheme)),
            Event::RelicGained { relic, .. } => bought(Source::Relic(relic)),
            Event::Recruited { general, .. } => bought(Source::General(general)),
            Event::SlotBought { .. } => (Beat::Purchase(Place::Roster), 0.0),
            Event::Promoted { general, rank, price } => {
                grown(Source::General(general), Label::Promoted(rank), price)
            }
            Event::Trained { formation, level, price } => {
                grown(Source::Formation(formation), Label::Trained(formation, level), price)
            }
            Event::DeckChanged { ref change, .. } if **change == DeckChange::default() => return,
            Event::DeckChanged { ref change, price } => {
                let (change, is_bought) = ((**change).clone(), price.is_some());
                (Beat::DeckChange { change, is_bought }, if is_bought { 0.0 } else { 0.5 })
            }
            Event::Left { source } => (Beat::Leave(source), 0.7),
            Event::RouteChosen { .. } => (Beat::Sound("route"), 0.0),
            Event::Sold { .. } => (Beat::Sale(Place::Roster), 0.0),
            Event::SchemeSold { scheme, .. } => {
                (Beat::Sale(Place::Holder(Source::Scheme(scheme))), 0.0)
            }
            Event::Rerolled { .. } => (Beat::Reroll, 0.0),
            Event::DeckReordered | Event::GeneralMoved { .. } => (Beat::Sound("card_lift"), 0.0),
            Event::BattleWon => (Beat::Rout, 0.5),
            Event::MarketOpened => (Beat::Scene("page"), 0.2),
            Event::RunWon => (Beat::Triumph, 0.0),
            Event::RunLost => (Beat::Scene("defeat"), 0.0),
            Event::RoundStarted { .. } | Event::Achieved(_) => return,
        };
        self.add(beat, pause);
    }

    fn skill(&mut self, source: Source, label: Label) -> (Beat, f32) {
        self.skills_fired += 1;
        (Beat::Skill(source, label), quickened(self.skills_fired))
    }

    fn settle(&mut self, result: &RoundResult) {
        self.add(Beat::Verdict(result.outcome), 0.35);
        let Some(breakdown) = &result.breakdown else { return };
        let base = Breakdown { steps: Vec::new(), damage: breakdown.base, ..*breakdown };
        self.add(Beat::Base(base), FIRST_PAUSE);
        let (count, rungs) = (breakdown.steps.len(), NOTES.len() - 1);
        for (position, &step) in breakdown.steps.iter().enumerate() {
            if let Source::Formation(formation) = step.source
                && breakdown.steps[..position].iter().all(|before| before.source != step.source)
            {
                self.add(Beat::Formation(formation), FORMATION_PAUSE);
            }
            let note = 1 + position * rungs / count.max(rungs);
            // The final damage stays on screen for a moment before the blow.
            let pause = if position + 1 == count { FIRST_PAUSE } else { quickened(position) };
            self.add(Beat::Step { step, note }, pause);
        }
    }

    /// A skill's blow is quicker than the hand's, as a roster may strike many times in a round.
    fn strike(&mut self, is_by_hand: bool, amount: u64, paid: u64, morale_left: u64) {
        let share = amount as f64 / self.view.full_morale().max(1) as f64;
        let force = (share / OVERKILL).min(1.0).sqrt() as f32;
        let pause = if is_by_hand { FIRST_PAUSE } else { quickened(self.skills_fired) / 2.0 };
        if is_by_hand {
            self.add(Beat::Slash { force }, 0.11);
        }
        self.add(Beat::Blow { amount, morale_left, force }, pause);
        if paid > 0 {
            self.add(Beat::Pay { amount: paid, force }, pause);
        }
    }
}
