//! `cargo xtask diff`: what has changed in the workbooks.

use std::{path::Path, process::ExitCode};

use game_common::Notations;
use game_workbooks::{CONTENT, languages};
use serde::{Serialize, de::DeserializeOwned};
use sheetbake::{Report, ReportStyle};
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
        // A faulty table of languages is compared like any other, which tells of its faults.
        let all = languages::read(Path::new(""), &mut Report::default()).unwrap_or_default();
        let diff = languages::translations(all).fold(this.diff, sheetbake::Diff::translation);
        Ok(diff.run(Path::new(SCHEMAS), Path::new(CONTENT), &this.style))
    }
}

impl Notations for Diff {
    fn with<N: Notation + Serialize + DeserializeOwned>(self) -> Self {
        Self { diff: self.diff.notation::<N>(), ..self }
    }
}
