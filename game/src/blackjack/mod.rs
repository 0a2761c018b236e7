//! The screens of 三國派, the blackjack game.

mod action;
mod controller;
mod lessons;
#[cfg(feature = "live-reload")]
pub mod live;
mod menus;
mod saves;
mod session;
mod show;
#[cfg(feature = "baked")]
pub mod showcase;
mod sounds;
mod toasts;
mod view;
mod words;

#[cfg(test)]
mod tests;

use std::mem;

use sanguopai_blackjack::{Rules, Setup, SetupError};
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
    engine::{Flow, Game, Gesture, Soundscape, Ui},
    preferences::Preferences,
    storage::{DataFolder, Notice},
};

/// The clock starts again after an hour, while an `f32` still tells one frame from the next.
const CLOCK_PERIOD: f32 = 3600.0;

pub struct Blackjack {
    words: Words,
    rules: Rules,
    /// What every new run starts with, apart from the choices of the menu.
    opening: Setup,
    saves: Saves,
    session: Option<Session>,
    screen: Screen,
    /// Only the last is shown; closing it brings back the one before.
    dialogs: Vec<Dialog>,
    /// Trouble with files that the player has yet to read. The first stands in front of everything.
    notices: Vec<Notice>,
    menus: Menus,
    toasts: Toasts,
    /// Seconds for which the scenery has moved by itself.
    clock: f32,
    /// Sounds of the controls that are yet to be played.
    cues: Vec<&'static str>,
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
            opening: Setup::default(),
            saves,
            session: run.map(|run| Session::new(run, &[])),
            screen: Screen::Title,
            dialogs: Vec::new(),
            notices,
            menus: Menus::new(seed),
            toasts: Toasts::default(),
            clock: 0.0,
            cues: Vec::new(),
        })
    }

    pub fn no_window_advice(&self) -> String {
        self.words.get(UiKey::NoWindow)
    }

    fn shown_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| self.screen == Screen::Run)
    }

    /// A toast or a lesson waits for the result, which it might give away.
    fn is_deciding(&self) -> bool {
        self.shown_session().is_some_and(|session| session.show.is_deciding())
    }

    fn may_show_toast(&self) -> bool {
        self.screen == Screen::Run && self.dialogs.is_empty() && !self.is_deciding()
    }

    fn has_moving_scenery(&self) -> bool {
        let is_covered = !self.dialogs.is_empty() || !self.notices.is_empty();
        matches!(self.screen, Screen::Title | Screen::Run)
            && !is_covered
            && !self.preferences().reduced_motion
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
        self.cues.push(sounds::of_action(action));
        self.carry_out(action);
        self.advance(0.0);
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
        if self.has_moving_scenery() {
            self.clock = (self.clock + seconds) % CLOCK_PERIOD;
            // Under reduced motion no frames pass, and a toast waits for the player.
            if self.may_show_toast() {
                self.toasts.advance(seconds);
            }
        }
        if let Some(session) = &mut self.session {
            session.advance(seconds, self.saves.preferences());
        }
    }

    fn hurry(&mut self) {
        if let Some(session) = &mut self.session {
            session.skip_show();
        }
    }

    fn respond(&mut self, gesture: Gesture) {
        self.cues.push(match gesture {
            Gesture::Attended => "focus",
            Gesture::Refused => "refuse",
        });
    }

    fn is_moving(&self) -> bool {
        self.has_moving_scenery()
            || self.shown_session().is_some_and(|it| it.show.is_moving(it.selection))
    }

    fn take_sound(&mut self) -> Soundscape {
        let mut cues = mem::take(&mut self.cues);
        cues.extend(self.session.iter_mut().flat_map(|session| session.show.take_cues()));
        if self.may_show_toast() && self.toasts.announce() {
            cues.push("achievement");
        }
        // The same sound twice at once is only louder.
        cues.dedup();
        Soundscape { music: sounds::music(self.shown_session()), cues }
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
