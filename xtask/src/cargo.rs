//! Runs other programs, cargo above all.

use std::{
    env,
    process::{Command, ExitCode, Stdio},
};

use anyhow::{Context, ensure};

/// What cargo sets for the program that it runs. Build scripts that watch these would see them
/// come and go between `cargo xtask …` and plain cargo, and rebuild each time.
const OUR_OWN_VARIABLES: [&str; 2] = ["CARGO_PKG_", "CARGO_MANIFEST_"];

/// As in the alias `xtask`: a build shows a progress bar, and a run without one adds no output.
pub const QUIET_WITH_PROGRESS: &str =
    "--quiet --config term.progress.when='always' --config term.progress.width=79";

pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    for (name, _) in env::vars_os() {
        if OUR_OWN_VARIABLES.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command.args(arguments.split_whitespace());
    command
}

pub fn run(command: &mut Command) -> anyhow::Result<()> {
    output(command.stdout(Stdio::inherit())).map(drop)
}

/// Runs a program that speaks for itself, and gives its exit status as ours.
pub fn exit_code(command: &mut Command) -> anyhow::Result<ExitCode> {
    let status = command.status();
    let status =
        status.with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}

/// Like [`run`], but returns the standard output.
pub fn output(command: &mut Command) -> anyhow::Result<String> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start `{line}`"))?;
    ensure!(output.status.success(), "`{line}` failed ({})", output.status);
    Ok(String::from_utf8(output.stdout)?)
}
