//! The command line of `text-rpg`.

use game_host::CommonFlags;

/// 文字冒險, a text adventure led by a dungeon master.
///
/// Type a choice's number, or what you want to do, in English or Chinese. Ctrl-D saves and quits.
#[derive(clap::Parser)]
#[command(name = "text-rpg", version)]
pub struct Arguments {
    /// Starts a new hero of this name at once, with no questions asked
    #[arg(long)]
    pub name: Option<String>,

    #[command(flatten)]
    pub common: CommonFlags,

    #[command(flatten)]
    pub model: crate::model::ModelFlags,
}
