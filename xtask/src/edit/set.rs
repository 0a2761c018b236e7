//! `cargo xtask set`: changes cells from a script.

use std::process::ExitCode;

use sheetbake::ReportStyle;

use crate::games::{GAMES, Game};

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

pub fn game_and_table(text: &str) -> Result<(Game, String), String> {
    let (game, table) = text.split_once('/').ok_or("write it as GAME/TABLE")?;
    let names = GAMES.map(|it| it.name).join(", ");
    let game = GAMES.into_iter().find(|it| it.name == game);
    Ok((game.ok_or(format!("the game must be one of {names}"))?, table.to_owned()))
}

impl SetCells {
    pub fn run(&self) -> anyhow::Result<ExitCode> {
        let (game, table) = &self.table;
        Ok((game.editing.set)(table, &self.set, &self.style))
    }
}
