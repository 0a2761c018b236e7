//! `cargo xtask ci`: everything that must pass, the quickest first.

mod window_tools;

use crate::{
    cargo::{cargo, run as run_command},
    play::LIVE_GAME,
};

pub fn run() -> anyhow::Result<()> {
    run_command(&mut cargo("fmt --all --check"))?;
    run_command(&mut cargo("xtask content --check --thorough"))?;
    let everything = "--workspace --all-targets --all-features";
    run_command(&mut cargo(&format!("clippy --locked {everything} -- --deny warnings")))?;
    run_command(&mut cargo(&format!("clippy --locked {LIVE_GAME} -- --deny warnings")))?;
    run_command(&mut cargo("clippy --locked --package sanguopai -- --deny warnings"))?;
    let mut test = cargo("test --locked --workspace --all-features");
    // The ignored tests are those in a real window, which they open under Xvfb, those in Chromium,
    // and the trial of a language model, which is a measurement and needs a server.
    if cfg!(target_os = "linux") {
        window_tools::install_if_missing()?;
        test.args(["--", "--include-ignored", "--skip", "a_real_model"]);
    } else {
        eprintln!("The tests in a real window and in a browser run only on Linux.");
    }
    run_command(&mut test)
}
