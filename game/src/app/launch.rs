//! What the games of one sitting share.

use std::{
    cell::{Cell, RefCell},
    path::PathBuf,
    rc::Rc,
};

use sanguopai_schema::{Lang, common};

use super::{Env, GameId, Opening};
use crate::{
    arguments,
    preferences::{Change, Preferences},
    rpg::model::Endpoint,
    storage::{DataFolder, Notice, Stored},
};

/// Clones are the same sitting.
#[derive(Clone)]
pub struct Launch {
    pub(super) folder: DataFolder,
    pub(super) seed: u64,
    model: Option<Endpoint>,
    shared: Rc<Shared>,
}

struct Shared {
    options: RefCell<Stored<Preferences>>,
    /// A flag may have set another than the options hold.
    lang: Cell<Lang>,
    /// Trouble with the options, for the first game to show.
    notices: Cell<Vec<Notice>>,
    wanted: Cell<Option<GameId>>,
}

impl Launch {
    /// `None` is the platform's data folder, and the language last chosen or else the system's.
    pub fn new(data_dir: Option<PathBuf>, lang: Option<Lang>, seed: u64) -> Self {
        let (folder, mut notices) = (DataFolder::open(data_dir), Vec::new());
        let options = Stored::<Preferences>::open(&folder, &mut notices);
        let lang = lang.or(options.get().lang).unwrap_or_else(arguments::system_lang);
        let (options, lang, notices) = (options.into(), lang.into(), notices.into());
        Self {
            folder,
            seed,
            model: None,
            shared: Rc::new(Shared { options, lang, notices, wanted: None.into() }),
        }
    }

    pub fn with_model(self, model: Option<Endpoint>) -> Self {
        Self { model, ..self }
    }

    /// Opens a game in its own `folder`. Beside it comes the trouble with files that it met.
    pub fn admit<G>(
        &self,
        folder: Option<&str>,
        common: &'static common::Content,
        open: impl FnOnce(Opening<'_>) -> G,
    ) -> (G, Vec<Notice>) {
        let folder = &folder.map_or(self.folder.clone(), |name| self.folder.within(name));
        let (env, seed, model) = (self.env(common), self.seed, self.model.clone());
        let mut notices = self.shared.notices.take();
        (open(Opening { folder, env, seed, model, notices: &mut notices }), notices)
    }

    pub fn lang(&self) -> Lang {
        self.shared.lang.get()
    }

    pub(super) fn env(&self, common: &'static common::Content) -> Env {
        Env { lang: self.lang(), common, preferences: *self.shared.options.borrow().get() }
    }

    pub fn speak(&self, lang: Lang) {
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

    pub(super) fn ask_for(&self, game: GameId) {
        self.shared.wanted.set(Some(game));
    }

    pub(super) fn take_wanted(&self) -> Option<GameId> {
        self.shared.wanted.take()
    }
}
