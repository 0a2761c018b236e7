//! `cargo xtask play`: the game on the workbooks as they are, following every save.

mod fault;
mod jump;
mod loader;
mod swap;

use std::{error::Error, path::Path, sync::mpsc::Receiver};

use sanguopai_schema::{Lang, sanguopai::Content};
use sheetbake_types::Language;

pub use self::{fault::Fault, jump::Jump, loader::Reading};
use super::{Action, Blackjack, Dialog, view};
use crate::{
    engine::{Flow, Game, Gesture, Soundscape, Ui},
    preferences::Preferences,
    storage::DataFolder,
};

/// For how long a reload is announced.
const NEWS_SECONDS: f32 = 1.5;

pub struct Live {
    pub game: Blackjack,
    readings: Receiver<Reading>,
    /// Sound content that the run cannot take yet, as it holds a row that is gone.
    waiting: Option<&'static Content>,
    faults: Vec<Fault>,
    news_left: f32,
}

impl Live {
    /// Opens on the checkout at `root`. Faults at the start are the error: there is nothing to show.
    pub fn open(
        root: &Path,
        folder: &DataFolder,
        lang: Option<Lang>,
        seed: u64,
        jump: &Jump,
    ) -> Result<Self, Box<dyn Error>> {
        Self::following(loader::follow(root), folder, lang, seed, jump)
    }

    pub(super) fn following(
        readings: Receiver<Reading>,
        folder: &DataFolder,
        lang: Option<Lang>,
        seed: u64,
        jump: &Jump,
    ) -> Result<Self, Box<dyn Error>> {
        let content = readings.recv()?.map_err(|faults| {
            let language = language(lang.unwrap_or_else(crate::arguments::system_lang));
            let told = faults.iter().map(|it| format!("{}\n{}", it.place, it.story(language)));
            Vec::from_iter(told).join("\n\n")
        })?;
        let mut game = Blackjack::new(content, folder, lang, seed)?;
        game.carry_out(Action::SkipLessons);
        game.unlock_everything();
        let asked =
            jump.setup(content).map_err(|it| it.text(language(game.words.lang)).to_owned())?;
        if let Some(opening) = asked {
            game.opening = opening;
            game.carry_out(Action::Start);
        }
        Ok(Self { game, readings, waiting: None, faults: Vec::new(), news_left: 0.0 })
    }

    fn take(&mut self, reading: Reading) {
        self.news_left = NEWS_SECONDS;
        self.waiting = reading.as_ref().ok().copied();
        self.faults = reading.err().unwrap_or_default();
        self.swap_in_waiting();
        self.game.dialogs.retain(|&dialog| dialog != Dialog::Faults);
        if !self.faults.is_empty() {
            self.game.dialogs.push(Dialog::Faults);
        }
    }

    fn swap_in_waiting(&mut self) {
        let Some(content) = self.waiting else { return };
        match self.game.swap_content(content) {
            Ok(()) => (self.waiting, self.faults, self.news_left) = (None, vec![], NEWS_SECONDS),
            Err(error) => self.faults = vec![Fault::of_run(&error)],
        }
    }
}

pub fn language(lang: Lang) -> Language {
    match lang {
        Lang::Zh => Language::TraditionalChinese,
        Lang::En => Language::English,
    }
}

impl Game for Live {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) {
        self.game.draw(ui);
        if !self.faults.is_empty() {
            view::live::faults(ui, &self.game, &self.faults);
        } else if self.news_left > 0.0 {
            view::live::reloaded(ui, self.game.words);
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        if self.waiting.is_some() && matches!(action, Action::Start | Action::TryAgain) {
            // The old run must not hold back the content that the new one is dealt from.
            self.game.session = None;
            self.swap_in_waiting();
        }
        let flow = self.game.act(action);
        // The action may have let go of the row that stood in the way.
        self.swap_in_waiting();
        flow
    }

    fn advance(&mut self, seconds: f32) {
        self.news_left = (self.news_left - seconds).max(0.0);
        if let Some(latest) = self.readings.try_iter().last() {
            self.take(latest);
        }
        self.game.advance(seconds);
    }

    fn hurry(&mut self) {
        self.game.hurry();
    }

    fn respond(&mut self, gesture: Gesture) {
        self.game.respond(gesture);
    }

    fn is_moving(&self) -> bool {
        self.news_left > 0.0 || self.game.is_moving()
    }

    fn take_sound(&mut self) -> Soundscape {
        self.game.take_sound()
    }

    fn preferences(&self) -> &Preferences {
        self.game.preferences()
    }

    fn window_title(&self) -> String {
        self.game.window_title()
    }
}
