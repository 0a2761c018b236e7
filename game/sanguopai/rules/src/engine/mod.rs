//! Carries out commands: the only code that changes a run.

mod achievements;
mod battle;
mod deck;
mod foresight;
mod goods;
mod market;
mod roster;
mod showdown;

pub(crate) use battle::OPENING_CARDS;

use crate::{Command, Event, Phase, Refusal, Run, Source, View};

/// A run while one command is carried out.
pub(crate) struct Engine<'a> {
    pub run: &'a mut Run,
    /// `None` when nobody listens, so that no event is even built.
    events: Option<&'a mut Vec<Event>>,
    pub mode: Mode,
    /// While a hand is scored, how many bonuses it had before.
    pub bonuses_before_scoring: Option<usize>,
    /// The generals and relics that skills have sent away, until the trigger is done.
    pub leaving: Vec<Source>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Real,
    /// Plays a copy of the run, passing over every skill that hangs on luck or on a hidden card.
    Preview {
        has_skipped: bool,
    },
    /// Plays hands that are given: no skill touches a card, and the enemy draws this many.
    FinalHands {
        enemy_draws: usize,
    },
}

impl<'a> Engine<'a> {
    pub fn new(run: &'a mut Run, events: Option<&'a mut Vec<Event>>) -> Self {
        Self { run, events, mode: Mode::Real, bonuses_before_scoring: None, leaving: Vec::new() }
    }

    pub fn view(&self) -> View<'_> {
        self.run.view()
    }

    /// Whether anyone listens for events.
    pub fn is_heard(&self) -> bool {
        self.events.is_some()
    }

    pub fn emit(&mut self, event: impl FnOnce(View<'_>) -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event(self.run.view()));
        }
    }

    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        self.view().check(command)?;
        match command {
            Command::Hit => self.hit(),
            Command::Discard(cards) => self.discard(cards),
            Command::Play => self.play(),
            Command::UseScheme(place) => self.use_scheme(place)?,
            Command::ReorderDeck { from, to } => self.reorder_deck(from, to),
            Command::Continue => self.go_on(),
            Command::GoEndless => self.go_endless(),
            Command::Buy(place) => self.buy(place)?,
            Command::BuyScheme(place) => self.buy_scheme(place)?,
            Command::BuyRelic => self.buy_relic()?,
            Command::BuySlot => self.buy_slot(),
            Command::Promote(slot) => self.promote(slot, self.view().promotion_price(slot)),
            Command::Train(place) => self.buy_training(place)?,
            Command::EditDeck { place, card } => self.buy_edit(place, card)?,
            Command::Inscribe { place, card } => self.buy_inscription(place, card)?,
            Command::ChooseRoute(place) => self.choose_route(place),
            Command::SellScheme(place) => self.sell_scheme(place)?,
            Command::Reroll => self.reroll(),
            Command::Sell(slot) => self.sell(slot),
            Command::MoveGeneral { from, to } => self.move_general(from, to),
        }
        self.finish_command();
        Ok(())
    }

    /// Ends a battle that a strike has won in mid-round, and brings passive skills up to date.
    pub fn finish_command(&mut self) {
        if self.run.state.phase == Phase::Round && self.run.state.battle.morale == 0 {
            self.end_round();
        }
        self.run.refresh_passives();
    }

    fn go_on(&mut self) {
        let state = &self.run.state;
        let is_last_stage = self.view().next_opponent().is_none();
        match (state.phase, state.battle.morale) {
            (Phase::Market, _) | (_, 0) if is_last_stage => {
                self.finish(Phase::Victory, Event::RunWon)
            }
            (Phase::Market, _) => self.leave_market(),
            (_, 0) => self.open_market(),
            _ if state.battle.hands_left == 0 => self.finish(Phase::Defeat, Event::RunLost),
            _ => self.start_round(),
        }
    }

    fn go_endless(&mut self) {
        self.run.state.endless.get_or_insert(0);
        self.open_market();
    }

    /// A boss's rules come and go with its battle, and a reward with its stage.
    fn enter(&mut self, phase: Phase) {
        self.run.state.phase = phase;
        if self.run.is_lineup_stale || self.run.lineup.of_stage != self.view().sources_of_stage() {
            self.run.line_up_again();
        }
    }

    fn finish(&mut self, phase: Phase, event: Event) {
        self.enter(phase);
        self.emit(|_| event);
    }
}
