//! Times whole processes. `cargo xtask bench` builds them beside this program, and runs it.

mod balance;
mod game;
mod measure;
mod pipeline;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Job {
    /// Times `sheetbake build` beside a bare calamine read, and Sora if it is installed
    Pipeline {
        #[arg(long, value_delimiter = ',')]
        rows: Vec<u32>,
        #[arg(long)]
        repeats: usize,
    },
    /// Times the answer of `sheetbake build --watch` to one save, beside a full build
    Watch {
        #[arg(long, value_delimiter = ',', default_value = "10,50,200")]
        rows: Vec<u32>,
        #[arg(long)]
        repeats: usize,
    },
    /// Times `sheetbake build --emit html`, and its page in Chromium
    Catalogue {
        #[arg(long, default_value_t = 10_000)]
        rows: u32,
        #[arg(long)]
        repeats: usize,
    },
    /// Times the expert bot on each tier
    Balance {
        #[arg(long)]
        runs: u32,
        #[arg(long)]
        repeats: usize,
    },
    /// Times the game's first frame and its busiest ones
    Game {
        #[arg(long)]
        repeats: usize,
    },
    /// A step of `pipeline`. A child's peak memory starts from its parent's, so the parent stays small.
    #[command(hide = true)]
    WriteProjects { folder: PathBuf, rows: u32 },
    /// The floor for any tool that reads with calamine.
    #[command(hide = true)]
    ReadBare { workbook: PathBuf },
}

fn main() -> anyhow::Result<()> {
    match Job::parse() {
        Job::Pipeline { rows, repeats } => {
            rows.into_iter().try_for_each(|rows| pipeline::compare(rows, repeats))
        }
        Job::Watch { rows, repeats } => pipeline::watch::compare(&rows, repeats),
        Job::Catalogue { rows, repeats } => pipeline::catalogue::time(rows, repeats),
        Job::Balance { runs, repeats } => balance::time(runs, repeats),
        Job::Game { repeats } => game::time(repeats),
        Job::WriteProjects { folder, rows } => pipeline::write_projects(&folder, rows),
        Job::ReadBare { workbook } => pipeline::read_bare(&workbook),
    }
}
