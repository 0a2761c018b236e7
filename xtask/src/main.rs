//! The project's commands. This crate is wiring: it depends on neither the baked tables nor notan,
//! so editing a workbook recompiles nothing here.

mod balance;
mod bench;
mod cargo;
mod checkout;
mod ci;
mod content;
mod diff;
mod dist;
mod game_list;
mod games;
mod kit;
mod play;
mod screenshots;
mod set;
mod setup_git;
mod sync;

use std::{env, path::PathBuf, process::ExitCode};

use anyhow::{Context, bail};
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::kit::{Kit, in_both_languages};

/// The project's commands
#[derive(Parser)]
#[command(version)]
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
    Dist(dist::Dist),
    Bench(bench::Bench),
    /// Retakes the pictures of the game in docs/images
    Screenshots,
    /// Runs the linters, `content --check` and every test, those in a real window too
    Ci,
}

fn main() -> ExitCode {
    std::panic::set_hook(sheetbake::quiet_on_damaged_files(std::panic::take_hook()));
    let task = Task::from_command_line();
    let ready = task.enter_checkout().and_then(|()| task.check_kit());
    let outcome = ready.and_then(|()| match task {
        Task::Content(content) => Ok(content.run()),
        Task::Diff(diff) => Ok(diff.run()),
        Task::SetupGit(setup) => setup.run(),
        Task::GitDriver(driver) => Ok(driver.run()),
        Task::Play(play) => play.run(),
        Task::Set(set) => Ok(set.run()),
        Task::Sync(sync) => Ok(sync.run()),
        Task::Score(arguments) => arguments.run("score"),
        Task::Balance(arguments) => arguments.run("balance"),
        Task::Dist(dist) => dist.run().map(|()| ExitCode::SUCCESS),
        Task::Bench(bench) => bench.run().map(|()| ExitCode::SUCCESS),
        Task::Screenshots => screenshots::retake().map(|()| ExitCode::SUCCESS),
        Task::Ci => ci::run().map(|()| ExitCode::SUCCESS),
    });
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

impl Task {
    /// In the kit, the help speaks of the kit, and leaves out what it cannot do.
    fn from_command_line() -> Self {
        let name = kit::command_name();
        let example = format!("Example: {name} set sanguopai/generals zhang_jiao value=60");
        let mut command = Self::command().bin_name(name);
        command = command.mut_subcommand("set", |it| it.after_help(example));
        if Kit::current().is_some() {
            command = command.mut_subcommands(|it| match it.get_name() {
                "dist" | "bench" | "screenshots" | "ci" => it.hide(true),
                _ => it,
            });
        }
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }

    /// Every path in this crate, and in what it prints, is relative to the checkout.
    fn enter_checkout(&self) -> anyhow::Result<()> {
        // Git starts its driver in the right folder.
        if matches!(self, Self::GitDriver(_)) {
            return Ok(());
        }
        let root = match env::var_os("CARGO_MANIFEST_DIR").filter(|_| Kit::current().is_none()) {
            Some(xtask) => PathBuf::from(xtask).join(".."),
            None => {
                let mut program = env::current_exe()?;
                program.pop();
                checkout::find(&env::current_dir()?, &program).map_err(in_both_languages)?
            }
        };
        env::set_current_dir(&root).with_context(|| format!("cannot enter {}", root.display()))
    }

    fn check_kit(&self) -> anyhow::Result<()> {
        let Some(kit) = Kit::current() else { return Ok(()) };
        match self {
            // These take their columns from the checkout's schemas.
            Self::Diff(_) | Self::SetupGit(_) | Self::GitDriver(_) => return Ok(()),
            Self::Dist(_) | Self::Bench(_) | Self::Screenshots | Self::Ci => {
                bail!("this task needs Rust: run it with `cargo xtask`")
            }
            _ => kit.check_columns().map_err(in_both_languages)?,
        }
        if let Some(warning) = kit.code_warning() {
            eprintln!("warning: {}", in_both_languages(warning));
        }
        Ok(())
    }
}
