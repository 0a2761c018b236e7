//! `cargo xtask diff`: what has changed in the workbooks.

use std::{path::Path, process::ExitCode};

use game_common::Notations;
use game_workbooks::CONTENT;
use serde::{Serialize, de::DeserializeOwned};
use sheetbake::ReportStyle;
use sheetbake_types::Notation;

use crate::games::{GAMES, SCHEMAS};

#[derive(clap::Args)]
#[group(skip)]
pub struct Diff {
    #[command(flatten)]
    diff: sheetbake::Diff,

    #[command(flatten)]
    style: ReportStyle,
}

impl Diff {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let this = GAMES.iter().fold(self, |diff, game| (game.editing.add_notations)(diff));
        Ok(this.diff.run(Path::new(SCHEMAS), Path::new(CONTENT), &this.style))
    }
}

impl Notations for Diff {
    fn with<N: Notation + Serialize + DeserializeOwned>(self) -> Self {
        Self { diff: self.diff.notation::<N>(), ..self }
    }
}
