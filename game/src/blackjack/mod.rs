//! The screens of 三國派, the blackjack game.

mod session;
mod view;
mod words;

#[cfg(test)]
mod tests;

use sanguopai_blackjack::{Command, Rules, Run, SetupError};
use sanguopai_schema::{
    Lang,
    sanguopai::{Content, UiKey},
};

use self::{session::Session, words::Words};
use crate::{
    engine::{Flow, Game, Ui},
    seed,
};

/// Something that the player can choose on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NewRun,
    Resume,
    SwitchLanguage,
    Quit,
    ShowTitle,
    Rule(Command),
    /// Picks a card of the hand for discarding, or puts it back.
    ToggleCard(usize),
    Inspect(Subject),
    /// Moves the general on the detail page by one slot.
    Nudge(Towards),
    CloseDetail,
    TurnPage(Paged),
}

/// Whom a detail page is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Held(usize),
    Offered(usize),
    Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Towards {
    Left,
    Right,
}

/// A list that can outgrow its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paged {
    Roster,
    Offers,
}

pub struct Blackjack {
    words: Words,
    rules: Rules,
    next_seed: u64,
    session: Option<Session>,
    /// The title screen may stand in front of a run.
    is_on_title: bool,
}

impl Blackjack {
    pub fn new(content: &'static Content, lang: Lang, seed: u64) -> Result<Self, SetupError> {
        let (words, rules) = (Words { content, lang }, Rules::new(content)?);
        Ok(Self { words, rules, next_seed: seed, session: None, is_on_title: true })
    }

    fn shown_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| !self.is_on_title)
    }

    fn start_run(&mut self) {
        let (run, events) = Run::start(&self.rules, self.next_seed);
        self.session = Some(Session::new(run, &events));
        self.next_seed = seed::after(self.next_seed);
        self.is_on_title = false;
    }
}

impl Game for Blackjack {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) {
        match self.shown_session() {
            Some(session) => view::draw_run(ui, self.words, session),
            None => {
                let can_resume = self.session.as_ref().is_some_and(|session| !session.is_over());
                view::draw_title(ui, self.words, can_resume);
            }
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        match action {
            Action::NewRun => self.start_run(),
            Action::Resume => self.is_on_title = false,
            Action::ShowTitle => self.is_on_title = true,
            Action::Quit => return Flow::Quit,
            Action::SwitchLanguage => {
                self.words = self.words.in_next_language();
                return Flow::SameScreen;
            }
            _ => return self.session.as_mut().map_or(Flow::SameScreen, |run| run.act(action)),
        }
        Flow::NewScreen
    }

    fn window_title(&self) -> String {
        let game = self.words.get(UiKey::GameTitle);
        let Some(session) = self.shown_session() else { return game };
        self.words.fill(UiKey::WindowTitle, &[&game, &view::caption(self.words, session)])
    }
}
