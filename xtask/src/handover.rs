//! `cargo xtask` builds only what `content` needs. The tasks that need the formula engine or the
//! archivers are handed to the whole program, which is built when one of them is first run.

use std::{env, ffi::OsString, process::ExitCode};

use crate::cargo::{QUIET_WITH_PROGRESS, cargo, exit_code};

/// Stands in for such a task. The whole program reads the arguments, `--help` among them.
#[derive(clap::Args)]
#[command(about = None, long_about = None, disable_help_flag = true)]
pub struct Handover {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    _arguments: Vec<OsString>,
}

impl Handover {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let mut whole = cargo(&format!("run {QUIET_WITH_PROGRESS} --package xtask --bin xtask --"));
        exit_code(whole.args(env::args_os().skip(1)))
    }
}
