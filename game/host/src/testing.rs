//! Starts a game as the binary does, for the games' tests.

use std::{fmt::Debug, fs, path::Path};

use derive_more::{Deref, DerefMut};
use game_common::{Key, Lang};
use game_engine::testing;
use game_tables::fixtures::COMMON;
use tempfile::TempDir;

use super::{Guest, Host, Launch};

pub const SEED: u64 = 7;

pub fn launch(folder: &Path, lang: Option<Lang>) -> Launch {
    Launch::new(Some(folder.into()), lang, SEED)
}

/// Plays a hosted game in a data folder that goes when the test ends.
#[derive(Deref, DerefMut)]
pub struct Player<G: Guest> {
    #[deref]
    #[deref_mut]
    player: testing::Player<Host<G>>,
    content: &'static G::Content,
    pub folder: TempDir,
}

impl<G: Guest<Action: Debug>> Player<G> {
    /// At the title screen of a new player.
    pub fn open(content: G::Content, lang: Lang) -> Self {
        Self::with_files(content, lang, &[])
    }

    /// Each file is a path in the data folder, and its contents.
    pub fn with_files(content: G::Content, lang: Lang, files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir_all(folder.path().join(G::FOLDER.unwrap_or_default())).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self::launched(Box::leak(Box::new(content)), &launch(folder.path(), Some(lang)), folder)
    }

    pub fn launched(content: &'static G::Content, launch: &Launch, folder: TempDir) -> Self {
        let player = testing::Player::new(Host::open(content, &COMMON, launch).unwrap());
        Self { player, content, folder }
    }

    /// Quits, and starts the game again. `None` is the language that the options hold.
    pub fn relaunched(self, lang: Option<Lang>) -> Self {
        drop(self.player);
        Self::launched(self.content, &launch(self.folder.path(), lang), self.folder)
    }

    /// Starts the game once more on the same files, in English. Its own `folder` stays empty.
    pub fn second_copy(&self) -> Self {
        let launch = launch(self.folder.path(), Some(Lang::En));
        Self::launched(self.content, &launch, TempDir::new().unwrap())
    }

    /// Quits, and leaves the files.
    pub fn quit(self) -> TempDir {
        self.folder
    }

    pub fn says(&self, key: impl Key<G::Content>) -> bool {
        self.shows(&self.game().env.words(self.content).get(key))
    }

    /// The contents of a file in the data folder.
    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}
