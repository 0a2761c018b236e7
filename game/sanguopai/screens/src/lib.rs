//! The screens of 三國派, the blackjack game.

mod action;
mod animation;
mod controller;
mod lessons;
#[cfg(feature = "live-reload")]
mod live;
mod menus;
mod saves;
mod session;
mod showcase;
mod sounds;
mod view;
mod words;

#[cfg(test)]
mod tests;

use game_engine::{Flow, SoundRequest, Ui};
use game_host::{
    Env, ExtraOption, Guest, Opening, Outcome, Poster, Posters,
    preferences::Preferences,
    screens::{Clock, toast::Toasts},
    storage::Notice,
};
use sanguopai_rules::{Rules, Setup};
use sanguopai_schema::{Achievement, Content, UiKey};
use sheetbake_types::Id;

use self::{
    action::{Action, CollectionTab, DeckWork, Dialog, Paged, Screen, SeedEdit, Subject, Towards},
    menus::Menus,
    saves::Saves,
    session::Session,
    words::{RowWords, Words},
};

pub struct Sanguopai {
    words: Words,
    preferences: Preferences,
    posters: Posters,
    rules: Rules,
    /// What every new run starts with, apart from the choices of the menu.
    opening: Setup,
    /// For a designer, to whom every new row is unlocked too.
    #[cfg(feature = "live-reload")]
    is_all_open: bool,
    saves: Saves,
    session: Option<Session>,
    screen: Screen,
    /// Only the last is shown; closing it brings back the one before.
    dialogs: Vec<Dialog>,
    menus: Menus,
    toasts: Toasts<Id<Achievement>>,
    /// For how long the scenery has moved by itself.
    clock: Clock,
}

impl Sanguopai {
    fn shown_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| self.screen == Screen::Run)
    }

    /// Whether a round's result is still being animated. Toasts and lessons wait, as they might
    /// give it away.
    fn is_deciding(&self) -> bool {
        self.shown_session().is_some_and(|session| session.animation.is_deciding())
    }

    fn may_show_toast(&self) -> bool {
        self.screen == Screen::Run && self.dialogs.is_empty() && !self.is_deciding()
    }

    fn has_moving_scenery(&self) -> bool {
        matches!(self.screen, Screen::Title | Screen::Run)
            && self.dialogs.is_empty()
            && !self.preferences.reduced_motion
    }
}

impl Guest for Sanguopai {
    type Content = Content;
    type Action = Action;
    type Flags = ();

    const NAME: &str = "sanguopai";
    const ABOUT: &str = "三國派, the blackjack roguelike";
    const POSTER: Option<Poster> = None;
    const FOLDER: Option<&str> = None;
    const OPTIONS: &[ExtraOption] = &[ExtraOption::Speed, ExtraOption::FourColourSuits];

    fn open(content: &'static Content, opening: Opening<'_>, _: Option<()>) -> Outcome<Self> {
        let rules = Rules::new(content)?;
        let (saves, run) = Saves::open(opening.folder, &rules, opening.notices);
        let words = opening.env.words(content);
        words.keep_terms_whole();
        Ok(Self {
            words,
            preferences: opening.env.preferences,
            posters: opening.env.posters,
            rules,
            opening: Setup::default(),
            #[cfg(feature = "live-reload")]
            is_all_open: false,
            saves,
            session: run.map(|run| Session::new(run, &[])),
            screen: Screen::Title,
            dialogs: Vec::new(),
            menus: Menus::new(opening.seed),
            toasts: Toasts::default(),
            clock: Clock::default(),
        })
    }

    fn env_changed(&mut self, env: Env) {
        (self.words, self.preferences) = (env.words(self.words.content), env.preferences);
        self.words.keep_terms_whole();
        self.advance(0.0);
    }

    fn draw(&self, ui: &mut Ui<Action>) {
        view::draw(ui, self);
    }

    fn act(&mut self, action: Action) -> Flow {
        let place = |game: &Self| {
            let phase = game.shown_session().map(|session| session.run.view().phase());
            (game.screen, phase, game.dialogs.len())
        };
        let before = place(self);
        self.carry_out(action);
        self.advance(0.0);
        match action {
            Action::Open(_) | Action::AskRoute => Flow::DialogOpened,
            Action::Close => Flow::DialogClosed,
            // So that Confirm next buys the change.
            Action::PickCard(_) => Flow::NewScreen,
            _ if place(self) == before => Flow::SameScreen,
            _ => Flow::NewScreen,
        }
    }

    fn advance(&mut self, seconds: f32) {
        if self.has_moving_scenery() {
            self.clock.advance(seconds);
            // Under reduced motion no frames pass, and a toast waits for the player.
            if self.may_show_toast() {
                self.toasts.advance(seconds);
            }
        }
        if let Some(session) = &mut self.session {
            session.advance(seconds, &self.preferences);
        }
    }

    fn finish_animations(&mut self) {
        if let Some(session) = &mut self.session {
            session.skip_animation();
        }
    }

    fn is_moving(&self) -> bool {
        self.has_moving_scenery()
            || self.shown_session().is_some_and(|it| it.animation.is_moving(it.selection))
    }

    fn take_sound(&mut self) -> SoundRequest {
        let mut cues =
            Vec::from_iter(self.session.iter_mut().flat_map(|it| it.animation.take_cues()));
        if self.may_show_toast() && self.toasts.announce() {
            cues.push("achievement");
        }
        SoundRequest { music: sounds::music(self.shown_session()), cues }
    }

    fn sound_of(action: Action) -> &'static str {
        sounds::of_action(action)
    }

    fn take_losses(&mut self) -> Vec<game_common::Loss> {
        std::mem::take(&mut self.saves.untold)
    }

    fn failed_write(&self) -> Option<&Notice> {
        self.saves.failed_write()
    }

    /// A window in which nothing has been played goes on with the other's run.
    fn saves_came_free(&mut self, folder: &game_host::storage::DataFolder) {
        if !self.saves.retry() {
            let (saves, run) = Saves::open(folder, &self.rules, &mut Vec::new());
            (self.saves, self.session) = (saves, run.map(|run| Session::new(run, &[])));
            if self.screen == Screen::Run {
                (self.screen, self.dialogs) = (Screen::Title, Vec::new());
            }
        }
    }

    fn window_title(&self) -> String {
        let screen = self.shown_session().map(|session| view::caption(self.words, session));
        self.words.window_title(UiKey::GameTitle, screen)
    }
}
