//! What all the games share while the program runs.

use std::{
    cell::{Cell, RefCell},
    path::PathBuf,
    rc::Rc,
};

use clap::{ArgMatches, FromArgMatches};
use game_common::Lang;

use super::{Env, Opening, Posters, flags};
use crate::{
    preferences::{Change, Preferences},
    storage::{DataFolder, Notice, Stored},
};

/// Clones share their options and their language.
#[derive(Clone)]
pub struct Launch {
    pub(super) folder: DataFolder,
    pub(super) seed: u64,
    pub(super) first_game: &'static str,
    flags: Option<ArgMatches>,
    posters: Posters,
    shared: Rc<Shared>,
}

struct Shared {
    options: RefCell<Stored<Preferences>>,
    /// The language on screen. `--lang` can make it differ from the one in the options.
    lang: Cell<Lang>,
    /// Trouble with the options, for the first game to show.
    notices: Cell<Vec<Notice>>,
    wanted: Cell<Option<&'static str>>,
}

impl Launch {
    /// `None` is the platform's data folder, and the language last chosen or else the system's.
    pub fn new(data_dir: Option<PathBuf>, lang: Option<Lang>, seed: u64) -> Self {
        let (folder, mut notices) = (DataFolder::open(data_dir), Vec::new());
        let options = Stored::<Preferences>::open(&folder, &mut notices);
        let lang = lang.or(options.get().lang).unwrap_or_else(flags::system_lang);
        let (options, lang, notices) = (options.into(), lang.into(), notices.into());
        let shared = Rc::new(Shared { options, lang, notices, wanted: None.into() });
        Self { folder, seed, first_game: "", flags: None, posters: &[], shared }
    }

    pub fn with_flags(self, flags: ArgMatches) -> Self {
        Self { flags: Some(flags), ..self }
    }

    /// `first_game` has the posters of the others on its title screen.
    pub fn with_games(self, first_game: &'static str, posters: Posters) -> Self {
        Self { first_game, posters, ..self }
    }

    pub(super) fn flags<F: FromArgMatches>(&self) -> Option<F> {
        F::from_arg_matches(self.flags.as_ref()?).ok()
    }

    /// Opens a game in its own `folder`. Also returns the notices about files that could not be
    /// used.
    pub fn open_game<G>(
        &self,
        folder: Option<&str>,
        common: &'static game_common::Content,
        open: impl FnOnce(Opening<'_>) -> G,
    ) -> (G, Vec<Notice>) {
        let folder = &folder.map_or(self.folder.clone(), |name| self.folder.within(name));
        let (env, seed) = (self.env(common), self.seed);
        let mut notices = self.shared.notices.take();
        (open(Opening { folder, env, seed, notices: &mut notices }), notices)
    }

    pub fn lang(&self) -> Lang {
        self.shared.lang.get()
    }

    pub(super) fn env(&self, common: &'static game_common::Content) -> Env {
        let preferences = *self.shared.options.borrow().get();
        Env { lang: self.lang(), common, posters: self.posters, preferences }
    }

    pub fn set_language(&self, lang: Lang) {
        self.shared.lang.set(lang);
        self.shared.options.borrow_mut().edit(|preferences| preferences.lang = Some(lang));
    }

    pub(super) fn prefer(&self, change: Change) {
        let mut options = self.shared.options.borrow_mut();
        if let Some(changed) = options.get().after(change) {
            options.edit(|preferences| *preferences = changed);
        }
    }

    pub(super) fn retry_write(&self) {
        self.shared.options.borrow_mut().retry();
    }

    pub(super) fn failed_write(&self) -> Option<Notice> {
        self.shared.options.borrow().failure().cloned()
    }

    pub(super) fn ask_for(&self, game: &'static str) {
        self.shared.wanted.set(Some(game));
    }

    pub(super) fn take_wanted(&self) -> Option<&'static str> {
        self.shared.wanted.take()
    }
}
