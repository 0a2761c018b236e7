//! `cargo xtask diff`: what has changed in the workbooks.

use std::{path::Path, process::ExitCode};

use sanguopai_content::WORKBOOKS;
use sanguopai_schema::sanguopai::Condition;
use sheetbake::ReportStyle;

pub const SCHEMAS: &str = "game/tables/schemas/sanguopai";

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
        self.diff.notation::<Condition>().run(Path::new(SCHEMAS), Path::new(WORKBOOKS), &self.style)
    }
}
