//! The project's commands. This crate is wiring: it depends on neither the baked tables nor notan,
//! so editing a workbook recompiles nothing here.

mod balance;
mod bench;
mod cargo;
#[cfg(feature = "full")]
mod catalogue;
mod ci;
mod content;
#[cfg(feature = "full")]
mod dist;
#[cfg(feature = "full")]
mod edit;
mod game_list;
mod games;
#[cfg(not(feature = "full"))]
mod handover;
mod kit;
mod play;
mod screenshots;
mod untranslated;

use std::{env, mem, path::PathBuf, process::ExitCode};

use anyhow::{Context, bail};
use clap::{CommandFactory, FromArgMatches, Parser};
use game_workbooks::checkout;

#[cfg(not(feature = "full"))]
use crate::handover::{
    Handover as Browse, Handover as Diff, Handover as Dist, Handover as Driver, Handover as Refs,
    Handover as ReleaseIds, Handover as Rename, Handover as Retire, Handover as SetCells,
    Handover as SetupGit, Handover as SyncWorkbooks,
};
use crate::kit::{Kit, in_both_languages};
#[cfg(feature = "full")]
use crate::{
    catalogue::Browse,
    dist::Dist,
    edit::{Diff, Driver, Refs, ReleaseIds, Rename, Retire, SetCells, SetupGit, SyncWorkbooks},
};

/// The project's commands
#[derive(Parser)]
#[command(version)]
enum Task {
    Content(content::Content),
    /// Changes cells of one row in place, or adds a row, if the content is valid with the change
    Set(SetCells),
    /// Gives new tables a workbook, new columns and languages a header and help, and choices their dropdowns
    Sync(SyncWorkbooks),
    Untranslated(untranslated::Untranslated),
    /// Lists every cell that refers to a row
    Refs(Refs),
    /// Gives a row another id, in every cell that names it or in none; old saves follow
    Rename(Rename),
    /// Takes a row out of the game; old saves open without it
    Retire(Retire),
    /// Lists today's ids as released, so that one which vanishes is an error
    ReleaseIds(ReleaseIds),
    /// Compares the workbooks with a git revision, by key and column
    Diff(Diff),
    /// Opens every table in a browser, to search, filter and sort; --since adds patch notes
    Catalogue(Browse),
    /// Makes `git diff` show cells, and `git merge` merge workbooks by key and column
    SetupGit(SetupGit),
    /// What git runs after `setup-git`
    #[command(hide = true)]
    GitDriver(Driver),
    Play(play::Play),
    /// Prints the damage of two final hands, step by step
    #[command(disable_help_flag = true)]
    Score(balance::Forwarded),
    /// Has a bot play whole runs and prints its win rate, or what an edit did to it (--against)
    #[command(disable_help_flag = true)]
    Balance(balance::Forwarded),
    /// Finds the value of a cell that gives a win rate, or charts a range of its values (--sweep)
    #[command(disable_help_flag = true)]
    Tune(balance::Forwarded),
    /// Checks the content, then packs the games for players and the kit for designers in target/dist
    Dist(Dist),
    Bench(bench::Bench),
    /// Retakes the pictures of the game in docs/images
    Screenshots,
    /// Runs the linters, `content --check` and every test, those in a real window too
    Ci,
}

pub fn main() -> ExitCode {
    std::panic::set_hook(sheetbake::quiet_on_damaged_files(std::panic::take_hook()));
    let task = Task::from_command_line();
    let ready = task.enter_checkout().and_then(|()| task.check_kit());
    let outcome = ready.and_then(|()| match task {
        Task::Content(content) => Ok(content.run()),
        Task::Catalogue(browse) => browse.run(),
        Task::Diff(diff) => diff.run(),
        Task::SetupGit(setup) => setup.run(),
        Task::GitDriver(driver) => driver.run(),
        Task::Play(play) => play.run(),
        Task::Set(set) => set.run(),
        Task::Refs(refs) => refs.run(),
        Task::Rename(rename) => rename.run(),
        Task::Retire(retire) => retire.run(),
        Task::ReleaseIds(release) => release.run(),
        Task::Sync(sync) => sync.run(),
        Task::Untranslated(untranslated) => untranslated.run(),
        Task::Score(arguments) => arguments.run("score"),
        Task::Balance(arguments) => arguments.run("balance"),
        Task::Tune(arguments) => arguments.run("tune"),
        Task::Dist(dist) => dist.run(),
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
        // Some tasks leave their help to another program, which only `--help` reaches.
        let mut words = Vec::from_iter(env::args_os());
        if let [_, first, task] = words.as_mut_slice()
            && first == "help"
            && task != "help"
        {
            *first = mem::replace(task, "--help".into());
        }
        Self::from_arg_matches(&command.get_matches_from(words))
            .unwrap_or_else(|error| error.exit())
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
