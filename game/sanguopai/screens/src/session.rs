//! A run, and what the screen remembers about it.

use game_host::preferences::Preferences;
use sanguopai_rules::{Command, Event, Phase, Run, Selection, Source};

use super::{Towards, animation::Animation};

pub struct Session {
    pub run: Run,
    pub selection: Selection,
    pub animation: Animation,
    /// Damage that skills dealt directly in this round.
    pub strikes: Vec<(Source, u64)>,
}

impl Session {
    pub fn new(run: Run, events: &[Event]) -> Self {
        let animation = Animation::of(run.view());
        let mut session =
            Self { run, animation, selection: Selection::default(), strikes: Vec::new() };
        session.follow_events(events);
        session
    }

    pub fn is_over(&self) -> bool {
        matches!(self.run.view().phase(), Phase::Victory | Phase::Defeat)
    }

    /// A won run can be taken up again, for endless play.
    pub fn can_resume(&self) -> bool {
        self.run.view().phase() != Phase::Defeat
    }

    /// The command that moves the general in `slot`. Past either end, the rules refuse it.
    pub fn move_general(slot: usize, towards: Towards) -> Command {
        let to = if towards == Towards::Left { slot.wrapping_sub(1) } else { slot + 1 };
        Command::MoveGeneral { from: slot, to }
    }

    /// `None` for a refused command, which was drawn disabled and changes nothing.
    pub fn apply(&mut self, command: Command) -> Option<Vec<Event>> {
        self.skip_animation();
        let events = self.run.apply(command).ok()?;
        self.selection = Selection::default();
        self.follow_events(&events);
        Some(events)
    }

    pub fn advance(&mut self, seconds: f32, preferences: &Preferences) {
        self.animation.advance(seconds, self.run.view(), self.selection, preferences);
    }

    pub fn skip_animation(&mut self) {
        self.animation.skip(self.run.view(), self.selection);
    }

    fn follow_events(&mut self, events: &[Event]) {
        if !events.is_empty() {
            self.animation.play(events, self.run.view());
        }
        for event in events {
            match *event {
                Event::BattleStarted { .. } | Event::RoundStarted { round: 2.. } => {
                    self.strikes.clear();
                }
                Event::Damaged { by: Some(source), amount, .. } => {
                    self.strikes.push((source, amount));
                }
                _ => {}
            }
        }
    }
}
