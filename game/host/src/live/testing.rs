//! Helpers for the games' tests of live reload.

use std::{collections::BTreeSet, fmt::Debug, sync::mpsc};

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
    let findings = super::proofreading::overflows::<G>(content, *COMMON, scratch.path(), &[]);
    let place = |(_, finding): (_, sheetbake_types::Finding)| {
        let (position, column) = finding.cell.unwrap();
        format!("{}[{position}].{column}", finding.table)
    };
    findings.unwrap().into_iter().map(place).collect()
}
