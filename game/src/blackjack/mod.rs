//! The screens of 三國派, the blackjack game.

mod action;
mod controller;
mod lessons;
mod menus;
mod saves;
mod session;
mod toasts;
mod view;
mod words;

#[cfg(test)]
mod tests;

use sanguopai_blackjack::{Rules, SetupError};
use sanguopai_schema::{
    Lang,
    sanguopai::{Content, UiKey},
};

use self::{
    action::{Action, Dialog, Paged, Screen, SeedEdit, Shelf, Subject, Towards},
    menus::Menus,
    saves::Saves,
    session::Session,
    toasts::Toasts,
    words::Words,
};
use crate::{
    arguments,
    engine::{Flow, Game, Soundscape, Ui},
    preferences::Preferences,
    storage::{DataFolder, Notice},
};

pub struct Blackjack {
    words: Words,
    rules: Rules,
    saves: Saves,
    session: Option<Session>,
    screen: Screen,
    /// Only the last is shown; closing it brings back the one before.
    dialogs: Vec<Dialog>,
    /// Trouble with files that the player has yet to read. The first stands in front of everything.
    notices: Vec<Notice>,
    menus: Menus,
    toasts: Toasts,
    /// Seconds since the game opened, for what moves by itself.
    clock: f32,
}

impl Blackjack {
    /// Opens on the title screen, with whatever `folder` remembers. `seed` is offered for a new run.
    pub fn new(
        content: &'static Content,
        folder: &DataFolder,
        lang: Option<Lang>,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let (rules, mut notices) = (Rules::new(content)?, Vec::new());
        let (saves, run) = Saves::open(folder, &rules, &mut notices);
        let lang = lang.or(saves.preferences().lang).unwrap_or_else(arguments::system_lang);
        Ok(Self {
            words: Words { content, lang },
            rules,
            saves,
            session: run.map(|run| Session::new(run, &[])),
            screen: Screen::Title,
            dialogs: Vec::new(),
            notices,
            menus: Menus::new(seed),
            toasts: Toasts::default(),
            clock: 0.0,
        })
    }

    pub fn lang(&self) -> Lang {
        self.words.lang
    }

    fn shown_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| self.screen == Screen::Run)
    }
}

impl Game for Blackjack {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) {
        view::draw(ui, self);
    }

    fn act(&mut self, action: Action) -> Flow {
        let place = |game: &Self| {
            let phase = game.shown_session().map(|session| session.run.view().phase());
            (game.screen, phase, game.dialogs.len(), game.notices.len())
        };
        let (before, was_saving) = (place(self), self.saves.failed_write().is_none());
        self.carry_out(action);
        if was_saving {
            self.notices.extend(self.saves.failed_write().cloned());
        }
        match action {
            Action::Quit => Flow::Quit,
            Action::Open(_) => Flow::DialogOpened,
            Action::Close => Flow::DialogClosed,
            _ if place(self) == before => Flow::SameScreen,
            _ => Flow::NewScreen,
        }
    }

    fn advance(&mut self, seconds: f32) {
        self.clock += seconds;
    }

    fn is_moving(&self) -> bool {
        false
    }

    fn take_sound(&mut self) -> Soundscape {
        Soundscape { music: Some("title"), cues: Vec::new() }
    }

    fn preferences(&self) -> &Preferences {
        self.saves.preferences()
    }

    fn window_title(&self) -> String {
        let game = self.words.get(UiKey::GameTitle);
        let Some(session) = self.shown_session() else { return game };
        self.words.fill(UiKey::WindowTitle, &[&game, &view::caption(self.words, session)])
    }
}
