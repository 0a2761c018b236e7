//! `cargo xtask sync`: brings the workbooks up to the row structs.

use std::{path::Path, process::ExitCode};

use sanguopai_content::WORKBOOKS;
use sheetbake::{Report, ReportStyle};

/// Gives new tables a workbook, new columns a header and help, and choices their dropdowns
#[derive(clap::Args)]
pub struct SyncWorkbooks {
    #[command(flatten)]
    style: ReportStyle,
}

impl SyncWorkbooks {
    pub fn run(&self) -> ExitCode {
        let mut report = Report::default();
        match sanguopai_content::pipeline(Path::new(""), &mut report) {
            Some(pipeline) => pipeline.sync(Path::new(WORKBOOKS), &self.style),
            None => report.print(&self.style),
        }
    }
}
