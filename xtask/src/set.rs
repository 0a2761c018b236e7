//! `cargo xtask set`: changes cells from a script.

use std::process::ExitCode;

use sheetbake::ReportStyle;

use crate::games::Game;

/// Changes cells of one row in place, or adds a row, if the content is valid with the change
#[derive(clap::Args)]
pub struct SetCells {
    /// The game and the table, such as sanguopai/generals
    #[arg(value_name = "GAME/TABLE", value_parser = game_and_table)]
    table: (Game, String),

    #[command(flatten)]
    set: sheetbake::Set,

    #[command(flatten)]
    style: ReportStyle,
}

fn game_and_table(text: &str) -> Result<(Game, String), String> {
    let (game, table) = text.split_once('/').ok_or("write it as GAME/TABLE")?;
    Ok((Game::named(game)?, table.to_owned()))
}

impl SetCells {
    pub fn run(&self) -> ExitCode {
        let (game, table) = &self.table;
        (game.set)(table, &self.set, &self.style)
    }
}
