//! `cargo xtask sync`: brings the workbooks up to the row structs.

use std::process::ExitCode;

use game_workbooks::CONTENT;
use sheetbake::ReportStyle;

use crate::games::GAMES;

/// Gives new tables a workbook, new columns a header and help, and choices their dropdowns
#[derive(clap::Args)]
pub struct SyncWorkbooks {
    #[command(flatten)]
    style: ReportStyle,
}

impl SyncWorkbooks {
    pub fn run(&self) -> ExitCode {
        let statuses = GAMES.map(|game| {
            println!("{CONTENT}/{}", game.name);
            (game.sync)(&self.style)
        });
        statuses.into_iter().find(|&status| status != ExitCode::SUCCESS).unwrap_or_default()
    }
}
