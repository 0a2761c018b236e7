//! The animation of a run. It shows the rules' events one by one, after the rules have finished.
//!
//! A command changes the run at once. Its events become a [`script`] of beats, and each beat
//! brings a little more of the result into view. The last one copies the run itself, so the
//! screen ends up matching the run however much is skipped.

mod beat;
mod effect;
mod perform;
mod roster;
mod score;
mod script;
mod table;

use std::mem;

use game_engine::motion::{Counter, Effects, Shake, Timeline};
use game_host::preferences::Preferences;
use sanguopai_rules::{DeckChange, Event, Outcome, Phase, Selection, View};

use self::beat::Beat;
pub use self::{
    effect::{Effect, Firing, Label, Place},
    roster::{Member, Roster},
    score::{Chances, Score},
    table::{CardPlace, ShownCard, Table},
};

/// How a round is said to have ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Hand(Outcome),
    Routed,
}

pub struct Animation {
    pub table: Table,
    pub roster: Roster,
    pub score: Score,
    /// `None` until the cards that they speak of are on the table.
    pub chances: Option<Chances>,
    /// The latest, for as long as its effect lasts.
    pub deck_change: DeckChange,
    pub verdict: Option<Verdict>,
    pub hands_left: u32,
    pub payout_left: Option<u64>,
    pub money: Counter,
    pub damage: Counter,
    pub morale: Counter,
    /// The morale as it was a moment ago.
    pub trail: Counter,
    pub effects: Effects<Effect>,
    pub shake: Shake,
    script: Timeline<Beat>,
    /// Whether the script ends a round.
    is_decisive: bool,
    /// Whether it begins a battle.
    is_opening: bool,
    /// Seconds for which everything stands still, so that a blow is felt.
    hit_stop: f32,
    has_reduced_motion: bool,
    cues: Vec<&'static str>,
}

impl Animation {
    /// At rest on `view`.
    pub fn of(view: View<'_>) -> Self {
        let mut animation = Self {
            table: Table::default(),
            roster: Roster::default(),
            score: Score::Awaited,
            chances: None,
            deck_change: DeckChange::default(),
            verdict: None,
            hands_left: 0,
            payout_left: None,
            money: Counter::default(),
            damage: Counter::default(),
            morale: Counter::default(),
            trail: Counter::default(),
            effects: Effects::at_most(usize::MAX),
            shake: Shake::default(),
            script: Timeline::new([]),
            is_decisive: false,
            is_opening: false,
            hit_stop: 0.0,
            has_reduced_motion: false,
            cues: Vec::new(),
        };
        animation.catch_up(view);
        animation.come_to_rest(Selection::default());
        animation
    }

    /// Starts to show the `events` that led to `view`.
    pub fn play(&mut self, events: &[Event], view: View<'_>) {
        self.script = Timeline::new(script::write(events, view));
        self.roster.expect(events);
        self.chances = None;
        self.is_opening = matches!(events.first(), Some(Event::BattleStarted { .. }));
        self.is_decisive = view.phase() == Phase::RoundOver && script::ends_a_round(events);
    }

    pub fn advance(&mut self, seconds: f32, view: View<'_>, picked: Selection, how: &Preferences) {
        let Some(speed) = how.speed.factor() else { return self.skip(view, picked) };
        self.has_reduced_motion = how.reduced_motion;
        let stopped = self.hit_stop.min(seconds * speed);
        self.hit_stop -= stopped;
        self.age(seconds * speed - stopped, picked);
        self.script.advance(seconds * speed - stopped);
        while let Some((beat, pause)) = self.script.next_due() {
            self.cues.extend(beat.cues());
            self.perform(beat, pause, view);
        }
        if self.has_reduced_motion {
            self.table.advance(f32::INFINITY, picked);
        }
    }

    /// Goes to the end. Of the sounds still to come, only the most important is played.
    pub fn skip(&mut self, view: View<'_>, picked: Selection) {
        if let Some(beat) = self.script.cut_short().max_by_key(Beat::weight) {
            self.cues.extend(beat.cues());
            self.catch_up(view);
        }
        self.come_to_rest(picked);
    }

    /// Whether the rules have ended the round, but its animation has not.
    pub fn is_deciding(&self) -> bool {
        self.is_decisive && !self.script.is_over()
    }

    /// Whether a battle has begun, and its first cards are not yet all dealt.
    pub fn is_introducing(&self) -> bool {
        self.is_opening && !self.script.is_over()
    }

    pub fn has_caught_up(&self) -> bool {
        self.script.is_over()
    }

    pub fn is_moving(&self, picked: Selection) -> bool {
        let counters = [self.money, self.damage, self.morale, self.trail];
        !self.script.is_over()
            || !self.effects.is_empty()
            || self.shake.is_moving()
            || self.table.is_moving(picked)
            || counters.into_iter().any(Counter::is_moving)
    }

    pub fn take_cues(&mut self) -> Vec<&'static str> {
        mem::take(&mut self.cues)
    }

    fn come_to_rest(&mut self, picked: Selection) {
        self.hit_stop = 0.0;
        self.age(f32::INFINITY, picked);
        self.shake = Shake::default();
    }

    fn age(&mut self, seconds: f32, picked: Selection) {
        self.table.advance(seconds, picked);
        self.effects.advance(seconds);
        self.shake.advance(seconds);
        for counter in [&mut self.money, &mut self.damage, &mut self.morale, &mut self.trail] {
            counter.advance(seconds);
        }
    }
}
