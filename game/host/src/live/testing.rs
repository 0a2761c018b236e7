//! A designer at work, for the games' tests of live reload.

use std::{collections::BTreeSet, fmt::Debug, fs, path::Path, sync::mpsc};

use game_common::Lang;
use game_engine::testing::Player;
use game_tables::fixtures::COMMON;
use tempfile::TempDir;

use super::{Jump, Live, Reading, Reload};
use crate::testing::launch;

/// Hands the game its content directly, with no workbooks between.
pub struct Designer<G: Reload> {
    pub player: Player<Live<G>>,
    saves: mpsc::Sender<Reading<G::Content>>,
    _folder: TempDir,
}

impl<G: Reload<Action: Debug>> Designer<G> {
    pub fn open(content: G::Content, lang: Lang, jump: &Jump) -> Result<Self, String> {
        let (folder, (saves, readings)) = (TempDir::new().unwrap(), mpsc::channel::<Reading<_>>());
        saves.send(Ok((Box::leak(Box::new(content)), &COMMON))).unwrap();
        let live = Live::following(readings, &launch(folder.path(), Some(lang)), jump);
        let player = Player::new(live.map_err(|error| error.to_string())?);
        Ok(Self { player, saves, _folder: folder })
    }

    pub fn save(&mut self, content: G::Content) {
        self.save_both(content, *COMMON);
    }

    pub fn save_both(&mut self, content: G::Content, common: game_common::Content) {
        self.saves.send(Ok((Box::leak(Box::new(content)), Box::leak(Box::new(common))))).unwrap();
        self.player.wait(0.0);
    }

    pub fn game(&self) -> &G {
        &self.player.game().host
    }
}

/// Each cell whose text overflows, as `table[position].column`.
pub fn overflowing_cells<G: Reload>(content: G::Content) -> BTreeSet<String> {
    let scratch = TempDir::new().unwrap();
    let findings = super::proofreading::overflows::<G>(content, *COMMON, scratch.path()).unwrap();
    let place = |(_, finding): (_, sheetbake_types::Finding)| {
        let (position, column) = finding.cell.unwrap();
        format!("{}[{position}].{column}", finding.table)
    };
    findings.into_iter().map(place).collect()
}

/// A copy of the workbooks and the assets.
pub fn checkout() -> TempDir {
    let (root, game) = (TempDir::new().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    let mut left = vec![(game.join("assets"), root.path().join("game/assets"))];
    left.push((game.join("../content"), root.path().join("content")));
    while let Some((from, to)) = left.pop() {
        if from.is_dir() {
            fs::create_dir_all(&to).unwrap();
            let names = fs::read_dir(&from).unwrap().map(|entry| entry.unwrap().file_name());
            left.extend(names.map(|name| (from.join(&name), to.join(&name))));
        } else {
            fs::copy(from, to).unwrap();
        }
    }
    root
}
