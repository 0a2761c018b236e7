//! `cargo xtask refs`, `rename`, `retire` and `release-ids`.

use std::{fs, process::ExitCode};

use serde_json::Value;
use sheetbake::{IdCommand, ReportStyle};

use super::set::game_and_table;
use crate::games::{GAMES, Game};

#[derive(clap::Args)]
pub struct OnRow<T: clap::Args> {
    /// The game and the table, such as sanguopai/generals
    #[arg(value_name = "GAME/TABLE", value_parser = game_and_table)]
    table: (Game, String),

    #[command(flatten)]
    row: T,

    #[command(flatten)]
    style: ReportStyle,
}

pub type Refs = OnRow<sheetbake::Refs>;
pub type Rename = OnRow<sheetbake::Rename>;
pub type Retire = OnRow<sheetbake::Retire>;

impl<T: clap::Args + Into<IdCommand>> OnRow<T> {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let (game, table) = &self.table;
        let command = self.row.into();
        let status = (game.editing.ids)(table, &command, &self.style);
        if let (IdCommand::Rename(ids), ExitCode::SUCCESS) = (command, status) {
            carry_figures_over(game.name, table, &ids)?;
        }
        Ok(status)
    }
}

/// The catalogue finds a row's measured strength by its id.
fn carry_figures_over(game: &str, table: &str, ids: &sheetbake::Rename) -> anyhow::Result<()> {
    let path = format!("docs/measured/{game}.json");
    let mut file: Value =
        serde_json::from_slice(&fs::read(&path).unwrap_or_default()).unwrap_or_default();
    let Some(Value::Object(rows)) = file.pointer_mut(&format!("/rows/{table}")) else {
        return Ok(());
    };
    let renamed = |(key, figures)| (if key == ids.old { ids.new.clone() } else { key }, figures);
    *rows = std::mem::take(rows).into_iter().map(renamed).collect();
    Ok(fs::write(path, format!("{file:#}\n"))?)
}

#[derive(clap::Args)]
pub struct ReleaseIds {
    #[command(flatten)]
    style: ReportStyle,
}

impl ReleaseIds {
    pub fn run(&self) -> anyhow::Result<ExitCode> {
        let outcomes = GAMES.map(|game| (game.editing.release_ids)(&self.style));
        Ok(outcomes.into_iter().find(|it| *it != ExitCode::SUCCESS).unwrap_or(ExitCode::SUCCESS))
    }
}
