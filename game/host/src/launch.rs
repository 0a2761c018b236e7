//! What all the games share while the program runs.

use std::{
    cell::{Cell, RefCell, RefMut},
    path::PathBuf,
    rc::Rc,
};

use clap::{ArgMatches, FromArgMatches};
use game_common::{Lang, Languages};
use sheetbake_types::Text;

use super::{Env, Opening, Posters};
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
    /// The tag that `--lang` gave, until the player picks a language.
    asked: RefCell<Option<String>>,
    locale: String,
    /// Trouble with the options, for the first game to show.
    notices: Cell<Vec<Notice>>,
    wanted: Cell<Option<&'static str>>,
}

impl Launch {
    /// `None` is the platform's data folder, and the language last chosen or else the system's.
    pub fn new(data_dir: Option<PathBuf>, lang: Option<Lang>, seed: u64) -> Self {
        Self::in_language(data_dir, lang.map(|it| it.tag().to_owned()), seed)
    }

    /// The same with a tag, since which languages there are is not known before the content is.
    pub fn in_language(data_dir: Option<PathBuf>, tag: Option<String>, seed: u64) -> Self {
        let (folder, mut notices) = (DataFolder::open(data_dir), Vec::new());
        let options = Stored::<Preferences>::open(&folder, &mut notices);
        let locale = sys_locale::get_locale().unwrap_or_default();
        let (options, asked, notices) = (options.into(), tag.into(), notices.into());
        let shared = Rc::new(Shared { options, asked, locale, notices, wanted: None.into() });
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

    /// Claims a game's saves, or waits for them.
    pub(super) fn folder_of(&self, name: Option<&str>) -> DataFolder {
        name.map_or_else(|| self.folder.claimed(), |name| self.folder.within(name))
    }

    /// Opens a game in its own `folder`. Also returns the notices about files that could not be
    /// used.
    pub fn open_game<G>(
        &self,
        folder: Option<&str>,
        common: &'static game_common::Content,
        open: impl FnOnce(Opening<'_>) -> G,
    ) -> (G, Vec<Notice>) {
        let folder = &self.folder_of(folder);
        let (env, seed) = (self.env(common), self.seed);
        let mut notices = self.shared.notices.take();
        (open(Opening { folder, env, seed, notices: &mut notices }), notices)
    }

    /// What `find` makes of the first tag that it knows: that of `--lang`, the one last chosen, or
    /// the system's.
    pub(super) fn wanted_language<T>(&self, find: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (asked, chosen) = (self.shared.asked.borrow(), self.shared.options.borrow().get().lang);
        let tags = [asked.as_deref(), chosen.map(Text::as_str), Some(self.shared.locale.as_str())];
        tags.into_iter().flatten().find_map(find)
    }

    /// Refuses a `--lang` that names none of these languages.
    pub fn check_language(&self, languages: Languages) -> Result<(), clap::Error> {
        let asked = self.shared.asked.borrow();
        let Some(tag) = asked.as_ref().filter(|tag| languages.matching(tag).is_none()) else {
            return Ok(());
        };
        let why =
            format!("invalid value '{tag}' for '--lang': the languages are {}", languages.listed());
        Err(clap::Error::raw(clap::error::ErrorKind::InvalidValue, why))
    }

    pub(super) fn env(&self, common: &'static game_common::Content) -> Env {
        let preferences = *self.shared.options.borrow().get();
        let lang = self.wanted_language(|tag| common.langs().matching(tag)).unwrap_or(Lang::En);
        Env { lang, common, posters: self.posters, preferences }
    }

    pub fn set_language(&self, lang: Lang) {
        self.shared.asked.take();
        let tag = Text::new(lang.tag());
        self.fresh_options().edit(|preferences| preferences.lang = Some(tag));
    }

    pub(super) fn prefer(&self, change: Change) {
        let mut options = self.fresh_options();
        if let Some(changed) = options.get().after(change) {
            options.edit(|preferences| *preferences = changed);
        }
    }

    /// Every program writes the options, so each edit starts from what the file holds.
    fn fresh_options(&self) -> RefMut<'_, Stored<Preferences>> {
        let mut options = self.shared.options.borrow_mut();
        options.reread();
        options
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
