//! The `text-rpg` binary.

use clap::Parser;

use crate::app::Outcome;

/// 文字冒險, a text adventure led by a dungeon master.
#[derive(Parser)]
#[command(name = "text-rpg", version)]
struct Arguments {}

pub fn run() -> Outcome<()> {
    Arguments::parse();
    Ok(())
}
