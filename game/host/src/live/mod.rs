//! `cargo xtask play`: a game on the workbooks as they are, following every save.

mod fault;
mod jump;
mod loader;
mod pictures;
mod player_saves;
mod proofreading;
mod switcher;
mod view;
mod warnings;

#[cfg(any(test, feature = "testing"))]
pub mod testing;

use std::{cell::Cell, path::Path, rc::Rc};

use game_common::Authored;
use game_engine::{
    Edit, Flow, Game, Gesture, Scroll, SoundRequest, Steering, Ui, WindowState, assets,
};
pub use sheetbake::quiet_on_damaged_files;
use sheetbake_types::{Language, Message};

pub use self::{
    fault::Fault,
    jump::{Jump, find, find_each},
    player_saves::{SaveKind, copy_saves},
    proofreading::{PrintOverflows, Proofreader, print_overflows},
    switcher::{Open, open, switcher},
};
use self::{
    fault::Faults,
    loader::{Loaded, Reading, Saves},
    pictures::Repainted,
    warnings::Warnings,
};
use super::{Guest, GuestAction, Host, Launch, Outcome, Request, host::Dialog};
use crate::{screens::paging::Pages, storage::Format};

/// For how long a reload is announced.
const BANNER_SECONDS: f32 = 1.5;
/// The shortest time that still makes a motionless screen draw once more.
const A_FRAME: f32 = f32::MIN_POSITIVE;

/// A game that takes new content while it runs.
pub trait Reload: Guest<Content: Authored> {
    /// What its autosave holds.
    type Saved: Format;

    /// Unlocks everything, as any row may be the one being tuned, and starts where it is asked to.
    fn jump(&mut self, jump: &Jump) -> Result<(), Message>;

    /// Goes on with the latest save, if one can be played. What the player has locked stays so.
    fn continue_saved(&mut self);

    /// Changes nothing if it fails. It is then tried again after each action.
    fn swap(&mut self, content: &'static Self::Content) -> Result<(), Fault>;

    /// Drops any sprites that it keeps between frames, since a picture has been repainted.
    fn forget_pictures(&mut self) {}

    /// Shows the reader every screen with every row, starting from the title of a new player.
    fn proofread(reader: &mut Proofreader<Self>) -> Outcome<()>;

    /// Called before each action while new content waits. If the action starts a new run, this
    /// drops the old run, so that the new one gets the new content.
    fn before_action(&mut self, _: Self::Action) {}
}

pub struct Live<G: Reload> {
    pub host: Host<G>,
    saves: Saves<G::Content>,
    /// Valid content that cannot be swapped in yet, because the run holds a row that it lacks.
    waiting: Option<&'static G::Content>,
    faults: Vec<Fault>,
    /// The faults that have just stopped another game from opening. All the open games share this.
    opening_faults: Rc<Cell<Vec<Fault>>>,
    /// Those faults, for as long as they are listed.
    faults_elsewhere: Vec<Fault>,
    warnings: Warnings,
    pages: Pages<()>,
    banner_left: f32,
}

impl<G: Reload> Live<G> {
    /// Opens on the checkout at `root`. Faults at the start are the error: there is nothing to show.
    pub fn open(root: &Path, launch: &Launch, jump: &Jump) -> Outcome<Self> {
        Self::following(loader::follow(root), launch, jump)
    }

    fn following(saves: Saves<G::Content>, launch: &Launch, jump: &Jump) -> Outcome<Self> {
        // Until the workbooks are read, nothing is known of their languages.
        let language = launch.wanted_language(Language::of_tag).unwrap_or_default();
        let loaded = saves.readings.recv()?.map_err(|faults| Faults { faults, language })?;
        let mut host = Host::<G>::open(loaded.content, loaded.common, launch)?;
        let language = host.env.lang.of_diagnostics();
        match jump.save {
            Some(_) => host.continue_saved(),
            None => host.jump(jump).map_err(|message| message.text(language).to_owned())?,
        }
        let mut warnings = Warnings::default();
        warnings.set_of_workbooks(loaded.warnings);
        let (faults, opening_faults, faults_elsewhere, pages) = Default::default();
        Ok(Self {
            host,
            saves,
            waiting: None,
            faults,
            opening_faults,
            faults_elsewhere,
            warnings,
            pages,
            banner_left: 0.0,
        })
    }

    fn take(&mut self, reading: Reading<G::Content>) {
        self.banner_left = BANNER_SECONDS;
        (self.waiting, self.faults) = match reading {
            Ok(Loaded { content, common, warnings }) => {
                self.warnings.set_of_workbooks(warnings);
                self.host.refresh_env(common);
                (Some(content), Vec::new())
            }
            Err(faults) => (None, faults),
        };
        self.swap_in_waiting();
        self.faults_elsewhere.clear();
        self.list_faults();
    }

    fn repaint(&mut self, Repainted { pictures, unreadable }: Repainted) {
        self.banner_left = if pictures.is_empty() { A_FRAME } else { BANNER_SECONDS };
        pictures.into_iter().for_each(|(name, image)| assets::repaint(name, image));
        self.host.forget_pictures();
        let warnings = unreadable.iter().map(|name| Fault::unreadable_picture(name));
        self.warnings.set_of_pictures(warnings.collect());
    }

    fn listed_faults(&self) -> &[Fault] {
        if self.faults_elsewhere.is_empty() { &self.faults } else { &self.faults_elsewhere }
    }

    fn list_faults(&mut self) {
        self.host.dialogs.retain(|&dialog| dialog != Dialog::Faults);
        if !self.listed_faults().is_empty() {
            self.host.dialogs.push(Dialog::Faults);
            self.pages = Pages::default();
        }
    }

    fn swap_in_waiting(&mut self) {
        let Some(content) = self.waiting else { return };
        match self.host.swap(content) {
            Ok(()) => {
                (self.waiting, self.faults, self.banner_left) = (None, vec![], BANNER_SECONDS)
            }
            Err(fault) => self.faults = vec![fault],
        }
    }
}

impl<G: Reload> Game for Live<G> {
    type Action = G::Action;

    fn draw(&self, ui: &mut Ui<G::Action>) {
        self.host.draw(ui);
        let words = self.host.common_words();
        match self.host.dialogs.last() {
            _ if !self.host.notices.is_empty() => {}
            Some(Dialog::Faults) => {
                view::list(ui, words, view::fault_titles(words), self.listed_faults(), &self.pages)
            }
            Some(Dialog::Warnings) => {
                view::list(ui, words, view::warning_titles(words), self.warnings.all(), &self.pages)
            }
            _ => {
                if !self.faults.is_empty() {
                    view::fault_count(ui, words, self.faults.len());
                } else if self.banner_left > A_FRAME {
                    view::reloaded(ui, words);
                }
                view::warnings(ui, words, &self.warnings);
            }
        }
    }

    fn act(&mut self, action: G::Action) -> Flow {
        match action.request() {
            Some(Request::TurnFaults(towards)) => self.pages.turn((), towards),
            Some(Request::ListWarnings) => {
                self.warnings.dismiss_news();
                self.pages = Pages::default();
            }
            _ => {}
        }
        if self.waiting.is_some() {
            self.host.before_action(action);
            self.swap_in_waiting();
        }
        let flow = self.host.act(action);
        if !self.host.dialogs.contains(&Dialog::Faults) {
            self.faults_elsewhere.clear();
        }
        // After the action, the run may no longer hold the row that blocked the swap.
        self.swap_in_waiting();
        flow
    }

    fn advance(&mut self, seconds: f32) {
        self.banner_left = (self.banner_left - seconds).max(0.0);
        self.warnings.advance(seconds);
        while let Ok(repainted) = self.saves.pictures.try_recv() {
            self.repaint(repainted);
        }
        if let Some(latest) = self.saves.readings.try_iter().last() {
            self.take(latest);
        }
        if self.warnings.all().is_empty() {
            self.host.dialogs.retain(|&dialog| dialog != Dialog::Warnings);
        }
        let opening_faults = self.opening_faults.take();
        if !opening_faults.is_empty() {
            (self.faults_elsewhere, self.banner_left) = (opening_faults, A_FRAME);
            self.list_faults();
        }
        self.host.advance(seconds);
    }

    fn is_moving(&self) -> bool {
        self.banner_left > 0.0 || self.warnings.news().is_some() || self.host.is_moving()
    }

    delegate::delegate! {
        to self.host {
            fn finish_animations(&mut self);
            fn respond(&mut self, gesture: Gesture);
            fn is_real_time(&self) -> bool;
            fn steer(&mut self, steering: Steering);
            fn edit(&mut self, edit: Edit);
            fn scroll(&mut self, scroll: Scroll);
            fn take_sound(&mut self) -> SoundRequest;
            fn window_state(&self) -> WindowState;
            fn toggle_fullscreen(&mut self);
        }
    }
}
