//! The project's commands. This crate is wiring: it depends on neither the baked tables nor notan,
//! so editing a workbook recompiles nothing here.

mod balance;
mod bench;
mod cargo;
mod ci;
mod content;
mod designer_tables;
mod diff;
mod games;
mod play;
mod screenshots;
mod set;
mod setup_git;
mod sync;

use std::{env, path::PathBuf, process::ExitCode};

use anyhow::Context;
use clap::Parser;

/// The project's commands
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Content(content::Content),
    Set(set::SetCells),
    Sync(sync::SyncWorkbooks),
    Diff(diff::Diff),
    SetupGit(setup_git::SetupGit),
    #[command(hide = true)]
    GitDriver(setup_git::Driver),
    Play(play::Play),
    /// Prints the damage of two final hands, step by step
    #[command(disable_help_flag = true)]
    Score(balance::Forwarded),
    /// Has a bot play whole runs and prints its win rate, or what an edit did to it (--against)
    #[command(disable_help_flag = true)]
    Balance(balance::Forwarded),
    Bench(bench::Bench),
    /// Retakes the pictures of the game in docs/images
    Screenshots,
    /// Runs the linters, `content --check` and every test, those in a real window too
    Ci,
}

fn main() -> ExitCode {
    let task = Task::parse();
    // Git starts its driver in the right folder, which need not be where that was built.
    let entered = if matches!(task, Task::GitDriver(_)) { Ok(()) } else { enter_repository() };
    let outcome = entered.and_then(|()| match task {
        Task::Content(content) => Ok(content.run()),
        Task::Diff(diff) => Ok(diff.run()),
        Task::SetupGit(setup) => setup.run(),
        Task::GitDriver(driver) => Ok(driver.run()),
        Task::Play(play) => play.run(),
        Task::Set(set) => Ok(set.run()),
        Task::Sync(sync) => Ok(sync.run()),
        Task::Score(arguments) => arguments.run("score"),
        Task::Balance(arguments) => arguments.run("balance"),
        Task::Bench(bench) => bench.run().map(|()| ExitCode::SUCCESS),
        Task::Screenshots => screenshots::retake().map(|()| ExitCode::SUCCESS),
        Task::Ci => ci::run().map(|()| ExitCode::SUCCESS),
    });
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

/// Every path in this crate, and in what it prints, is relative to the repository.
fn enter_repository() -> anyhow::Result<()> {
    // Cargo sets this when it runs us, which stays right in a checkout that was moved or copied.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let root = PathBuf::from(xtask).join("..");
    env::set_current_dir(&root).with_context(|| format!("cannot enter {}", root.display()))
}
