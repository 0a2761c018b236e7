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

    /// The game to open on the workbooks. A player's saves are copied first, and may decide it.
    #[cfg(feature = "live-reload")]
    pub fn live_game(&self, launch: &Launch) -> game_host::Outcome<&'static str> {
        let Some(source) = self.jump.save.clone() else { return Ok(self.game()) };
        let source = source.unwrap_or_else(game_host::storage::DataFolder::usual_path);
        let given = self.matches.value_source("game");
        let asked = (given == Some(clap::parser::ValueSource::CommandLine)).then(|| self.game());
        game_host::live::copy_saves(&source, launch, &GAMES.each_ref().map(|it| it.saves), asked)
    }

    pub fn launch(&self) -> Launch {
        self.common.launch().with_flags(self.matches.clone()).with_games(GAMES[0].name, posters())
    }
}
