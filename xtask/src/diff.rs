//! `cargo xtask diff`: what has changed in the workbooks.

use std::{path::Path, process::ExitCode};

use sanguopai_content::CONTENT;
use sanguopai_schema::{rpg::Dice, sanguopai::Condition};
use sheetbake::ReportStyle;

use crate::games::SCHEMAS;

/// Compares the workbooks with a git revision, by key and column
#[derive(clap::Args)]
#[group(skip)]
pub struct Diff {
    #[command(flatten)]
    diff: sheetbake::Diff,

    #[command(flatten)]
    style: ReportStyle,
}

impl Diff {
    pub fn run(self) -> ExitCode {
        let diff = self.diff.notation::<Condition>().notation::<Dice>();
        diff.run(Path::new(SCHEMAS), Path::new(CONTENT), &self.style)
    }
}
