//! A run, and what the screen remembers about it.

use sanguopai_blackjack::{Command, Event, Phase, Run, Selection, Source};

use super::{Action, Paged, Subject, Towards};
use crate::engine::Flow;

pub struct Session {
    pub run: Run,
    pub selection: Selection,
    pub detail: Option<Subject>,
    /// Damage that skills dealt directly in this round.
    pub strikes: Vec<(Source, u64)>,
    /// How often each [`Paged`] list has been turned.
    page_turns: [usize; 2],
}

impl Session {
    pub fn new(run: Run, events: &[Event]) -> Self {
        let (selection, detail, strikes, page_turns) = Default::default();
        let mut session = Self { run, selection, detail, strikes, page_turns };
        session.take_note(events);
        session
    }

    pub fn is_over(&self) -> bool {
        matches!(self.run.view().phase(), Phase::Victory | Phase::Defeat)
    }

    pub fn page_turns(&self, list: Paged) -> usize {
        self.page_turns[list as usize]
    }

    /// The command that moves the general in `slot`. Past either end, the rules refuse it.
    pub fn nudge(slot: usize, towards: Towards) -> Command {
        let to = if towards == Towards::Left { slot.wrapping_sub(1) } else { slot + 1 };
        Command::MoveGeneral { from: slot, to }
    }

    pub fn act(&mut self, action: Action) -> Flow {
        let screen = |this: &Self| (this.run.view().phase(), this.detail.is_some());
        let before = screen(self);
        match (action, self.detail) {
            (Action::Rule(command), _) => self.apply(command),
            (Action::ToggleCard(place), _) => self.selection.toggle(place),
            (Action::Inspect(subject), _) => self.detail = Some(subject),
            (Action::CloseDetail, _) => self.detail = None,
            (Action::Nudge(towards), Some(Subject::Held(slot))) => {
                self.apply(Self::nudge(slot, towards));
            }
            (Action::TurnPage(list), _) => self.page_turns[list as usize] += 1,
            _ => {}
        }
        if screen(self) == before { Flow::SameScreen } else { Flow::NewScreen }
    }

    fn apply(&mut self, command: Command) {
        // A refused command was drawn disabled, and changes nothing.
        if let Ok(events) = self.run.apply(command) {
            self.selection = Selection::default();
            self.take_note(&events);
        }
    }

    fn take_note(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::BattleStarted { .. } | Event::RoundStarted { round: 2.. } => {
                    self.strikes.clear();
                }
                Event::Damaged { by: Some(source), amount, .. } => {
                    self.strikes.push((source, amount));
                }
                Event::GeneralMoved { to, .. } => {
                    self.detail = self.detail.and(Some(Subject::Held(to)));
                }
                Event::Sold { .. } | Event::Recruited { .. } => self.detail = None,
                _ => {}
            }
        }
    }
}
