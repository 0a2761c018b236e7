//! `cargo xtask sync`: brings the workbooks up to the row structs.

use std::process::ExitCode;

use game_workbooks::CONTENT;
use sheetbake::ReportStyle;

use crate::games::GAMES;

#[derive(clap::Args)]
pub struct SyncWorkbooks {
    #[command(flatten)]
    style: ReportStyle,
}

impl SyncWorkbooks {
    pub fn run(&self) -> anyhow::Result<ExitCode> {
        let statuses = GAMES.map(|game| {
            println!("{CONTENT}/{}", game.name);
            (game.editing.sync)(&self.style)
        });
        Ok(statuses.into_iter().find(|&status| status != ExitCode::SUCCESS).unwrap_or_default())
    }
}
