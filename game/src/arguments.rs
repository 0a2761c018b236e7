//! The command line.

use clap::{
    ArgMatches, CommandFactory, FromArgMatches, Parser, ValueEnum,
    builder::{PossibleValue, PossibleValuesParser},
};
use game_host::{CommonFlags, Launch};

use crate::{
    games::GAMES,
    listing::{Listing, posters},
};

/// 三國派 SanGuoPai, a Three Kingdoms blackjack roguelike.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    /// The game to open
    #[arg(long, ignore_case = true, default_value = GAMES[0].name, value_parser = game_names())]
    game: String,

    #[command(flatten)]
    pub common: CommonFlags,

    /// For `cargo xtask`, and no part of the game's promised flags.
    #[arg(long, hide = true, requires = "data_dir")]
    pub tool_task: Option<ToolTask>,

    /// For `cargo xtask play`: plays on the workbooks of the checkout that it is started in.
    #[cfg(feature = "live-reload")]
    #[arg(long, hide = true, requires = "data_dir")]
    pub live: bool,

    #[cfg(feature = "live-reload")]
    #[command(flatten)]
    pub jump: game_host::live::Jump,

    /// Each game reads its own flags from these.
    #[arg(skip)]
    matches: ArgMatches,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ToolTask {
    /// Writes the pictures of the docs into the data folder.
    Screenshots,
    TimeFrames,
    /// Quits once the first frame is on screen.
    FirstFrame,
    /// With `--live`: prints the cells whose text overflows.
    Proofread,
}

fn game_names() -> PossibleValuesParser {
    GAMES.iter().map(|game| PossibleValue::new(game.name).help(game.about)).into()
}

impl Arguments {
    pub fn from_command_line() -> Result<Self, clap::Error> {
        let command = GAMES.iter().fold(Self::command(), |command, game| (game.add_flags)(command));
        let matches = command.try_get_matches()?;
        Ok(Self { matches: matches.clone(), ..Self::from_arg_matches(&matches)? })
    }

    pub fn game(&self) -> &'static str {
        Listing::named(&self.game).name
    }

    pub fn launch(&self) -> Launch {
        self.common.launch().with_flags(self.matches.clone()).with_games(GAMES[0].name, posters())
    }
}
