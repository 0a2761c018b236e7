//! `cargo xtask set`: changes cells from a script.

use std::{path::Path, process::ExitCode};

use sanguopai_content::WORKBOOKS;
use sheetbake::{Report, ReportStyle};

/// Changes cells of one row in place, or adds a row, if the content is valid with the change
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask set sanguopai/generals zhang_jiao value=60")]
pub struct SetCells {
    /// The game and the table, such as sanguopai/generals
    #[arg(value_name = "GAME/TABLE", value_parser = table_name)]
    table: String,

    #[command(flatten)]
    set: sheetbake::Set,

    #[command(flatten)]
    style: ReportStyle,
}

fn table_name(text: &str) -> Result<String, &'static str> {
    text.strip_prefix("sanguopai/").map(str::to_owned).ok_or("write it as sanguopai/TABLE")
}

impl SetCells {
    pub fn run(&self) -> ExitCode {
        let mut report = Report::default();
        match sanguopai_content::pipeline(Path::new(""), &mut report) {
            Some(pipeline) => {
                pipeline.set(Path::new(WORKBOOKS), &self.table, &self.set, &self.style)
            }
            None => report.print(&self.style),
        }
    }
}
