//! `cargo xtask score` and `cargo xtask balance`: hands over to a release build of `xtask/balance`.

use std::{ffi::OsString, process::ExitCode};

use anyhow::Context;

use crate::{
    cargo::cargo,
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
            None => cargo("run --release --quiet --package balance --"),
        };
        // For its help.
        tool.env("XTASK_NAME", kit::command_name());
        let status =
            tool.arg(task).args(&self.arguments).status().context("cannot start the tool")?;
        let code = status.code().and_then(|code| u8::try_from(code).ok());
        Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
    }
}
