//! The `sheetbake` command.

mod build;
pub(crate) mod diff;
mod folders;
mod games;
pub(crate) mod git_drivers;
mod ids;
mod init;
mod progress;
mod project;
mod read;
mod schemas;
mod set;
mod sync;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use self::project::{Project, Stop};
use crate::{Code, ReportStyle};

const EXAMPLES: &str = "\
Examples:
  sheetbake init --content design/tables
  sheetbake read enemies.xlsx --schema enemies.schema.json
  sheetbake build --schemas schemas --content content --out generated
  sheetbake build      (with a sheetbake.toml in this folder or above it)

Results go to standard output and diagnostics to standard error.
Exit status: 0 fine, 1 faults in the content or a schema, 2 a wrong call.";

/// Bakes spreadsheets into validated JSON, static Rust tables and Markdown
///
/// Reads xlsx, xlsm, xlsb, xls, ods, csv and tsv. Each table has a JSON Schema that describes one
/// of its rows, and every fault is reported with its cell.
#[derive(Parser)]
#[command(name = "sheetbake", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten, next_help_heading = "Diagnostics")]
    style: ReportStyle,
    /// The codes of warnings that are not to be told, separated by commas
    #[arg(long, value_name = "CODES", value_delimiter = ',', value_parser = warning, global = true)]
    allow: Vec<Code>,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Init),
    Read(read::Read),
    Build(build::Build),
    Set(set::SetCommand),
    Sync(sync::SyncCommand),
    #[command(flatten)]
    Ids(ids::IdsCommand),
    Diff(diff::DiffCommand),
    SetupGit(git_drivers::SetupCommand),
    #[command(hide = true)]
    GitDriver(git_drivers::GitDriver),
}

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let Arguments { command, style, allow } = Arguments::parse();
    let flags = ReportStyle { allowed: allow, ..style };
    let (project, faults) = Project::find();
    let style = project.style(&flags);
    let outcome = match command {
        // Git must go on, whatever state the project file is in.
        Command::GitDriver(driver) => Ok(driver.run(&flags)),
        Command::Build(build) => build.run(&project, faults, &flags),
        _ if !faults.is_empty() => Err(Stop::Faults(faults)),
        Command::Init(init) => init.run(&project, &style),
        Command::Read(read) => read.run(&project, &style),
        Command::Sync(sync) => sync.run(&project, &style),
        Command::Ids(ids) => ids.run(&project, &style),
        Command::Set(set) => set.run(&project, &style),
        Command::Diff(diff) => diff.run(&project, &style),
        Command::SetupGit(setup) => setup.run(&project, &flags),
    };
    outcome.unwrap_or_else(|stop| stop.print(&style))
}

fn warning(code: &str) -> Result<Code, String> {
    project::warning(code).map_err(|why| why.en().to_owned())
}

fn existing_file(path: PathBuf) -> Result<PathBuf, &'static str> {
    match (path.exists(), path.is_dir()) {
        (false, _) => Err("there is no such file"),
        (_, true) => Err("this is a folder, not a file"),
        _ => Ok(path),
    }
}

fn existing_folder(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.is_dir() { Ok(path) } else { Err("there is no such folder") }
}
