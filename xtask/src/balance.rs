//! `cargo xtask score`, `balance` and `tune`: hands over to a release build of `xtask/balance`.

use std::{ffi::OsString, process::ExitCode};

use crate::{
    cargo::{QUIET_WITH_PROGRESS, cargo, exit_code},
    kit::{self, Kit},
};

/// Arguments that only the tool reads, `--help` among them.
#[derive(clap::Args)]
pub struct Forwarded {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Forwarded {
    pub fn run(&self, task: &str) -> anyhow::Result<ExitCode> {
        let mut tool = match Kit::current() {
            Some(kit) => kit.program(kit::BALANCE)?,
            None => cargo(&format!("run --release {QUIET_WITH_PROGRESS} --package balance --")),
        };
        // For its help.
        tool.env("XTASK_NAME", kit::command_name());
        exit_code(tool.arg(task).args(&self.arguments))
    }
}
