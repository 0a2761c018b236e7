//! `cargo xtask ci`: everything that must pass, the quickest first.

mod window_tools;

use crate::cargo::{cargo, run as run_command};

pub fn run() -> anyhow::Result<()> {
    run_command(&mut cargo("fmt --all --check"))?;
    run_command(&mut cargo("xtask content --check"))?;
    run_command(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    let mut test = cargo("test --locked --workspace");
    // The ignored tests are those in a real window, which they open under Xvfb.
    if cfg!(target_os = "linux") {
        window_tools::install_if_missing()?;
        test.args(["--", "--include-ignored"]);
    } else {
        eprintln!("The tests in a real window need Xvfb, and run only on Linux.");
    }
    run_command(&mut test)
}
