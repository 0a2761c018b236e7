//! `cargo xtask play`: the game, built without its baked tables, on the workbooks as they are.

use std::{fs, process::ExitCode};

use anyhow::{Context, ensure};

use crate::{
    cargo::cargo,
    kit::{self, Kit},
};

/// Without the baked tables, no snapshot can stop the build or cause a new one.
pub const LIVE_GAME: &str = "--package sanguopai --no-default-features --features live-reload";
/// Stands in for the player's data folder, and keeps the designer's options.
const DATA_FOLDER: &str = "target/play";
const RUNS: [&str; 3] = ["run.json", "survivors/run.json", "rpg/adventure.json"];

/// Opens a game on the workbooks, and shows each save in the running game
#[derive(clap::Args)]
pub struct Play {
    /// The game to open [default: the one whose flags are given, or sanguopai]
    #[arg(long, value_enum, ignore_case = true)]
    game: Option<Game>,

    /// The same seed gives the same run [default: random]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// The language: en or zh-Hant [default: the last one chosen, or the system's]
    #[arg(long)]
    lang: Option<String>,

    /// Start at this stage: its number from 1, or its enemy's id or name
    #[arg(long, help_heading = "sanguopai")]
    stage: Option<String>,

    /// Start with these generals: ids or names, separated by commas
    #[arg(long, help_heading = "sanguopai")]
    generals: Option<String>,

    /// Start with this much money
    #[arg(long, value_name = "AMOUNT", help_heading = "sanguopai")]
    money: Option<u64>,

    /// Start at this wave, from 1
    #[arg(long, value_name = "NUMBER", help_heading = "survivors")]
    wave: Option<u32>,

    /// Play this character: an id or a name
    #[arg(long, help_heading = "survivors")]
    character: Option<String>,

    /// Carry this main weapon: an id or a name
    #[arg(long, help_heading = "survivors")]
    weapon: Option<String>,

    /// Play in this place: an id or a name
    #[arg(long, help_heading = "survivors and rpg")]
    place: Option<String>,

    /// Play at this difficulty: an id or a name
    #[arg(long, help_heading = "survivors")]
    difficulty: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Game {
    Sanguopai,
    Survivors,
    Rpg,
}

impl Game {
    fn name(self) -> &'static str {
        match self {
            Self::Sanguopai => "sanguopai",
            Self::Survivors => "survivors",
            Self::Rpg => "rpg",
        }
    }
}

impl Play {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let given = self.flags()?;
        // The last sitting's runs, if there are any, may name rows that are gone.
        for run in RUNS {
            let _ = fs::remove_file(format!("{DATA_FOLDER}/{run}"));
        }
        let mut game = match Kit::current() {
            Some(kit) => kit.program(kit::LIVE_GAME)?,
            None => cargo(&format!("run {LIVE_GAME} --")),
        };
        game.args(["--live", "--data-dir", DATA_FOLDER]);
        let status = game.args(given).status().context("cannot start the game")?;
        Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// What to pass on to the game.
    fn flags(self) -> anyhow::Result<Vec<String>> {
        let has_places = self.game.filter(|&game| game == Game::Rpg).unwrap_or(Game::Survivors);
        let starts = [
            (Game::Sanguopai, "stage", self.stage),
            (Game::Sanguopai, "generals", self.generals),
            (Game::Sanguopai, "money", self.money.map(|it| it.to_string())),
            (Game::Survivors, "wave", self.wave.map(|it| it.to_string())),
            (Game::Survivors, "character", self.character),
            (Game::Survivors, "weapon", self.weapon),
            (has_places, "place", self.place),
            (Game::Survivors, "difficulty", self.difficulty),
        ];
        let (mut game, mut flags) = (self.game, Vec::new());
        for (owner, flag, value) in starts.into_iter().filter(|(.., value)| value.is_some()) {
            let game = *game.get_or_insert(owner);
            ensure!(game == owner, "--{flag} is for {}, not for {}", owner.name(), game.name());
            flags.push((flag, value));
        }
        flags.push(("game", game.map(|it| it.name().into())));
        flags.extend([("seed", self.seed.map(|it| it.to_string())), ("lang", self.lang)]);
        Ok(flags.into_iter().filter_map(|(flag, it)| Some(format!("--{flag}={}", it?))).collect())
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;

    fn passed_on(line: &str) -> Result<String, String> {
        let matches = Play::augment_args(Command::new("play")).get_matches_from(line.split(' '));
        let flags = Play::from_arg_matches(&matches).unwrap().flags();
        flags.map(|flags| flags.join(" ")).map_err(|error| error.to_string())
    }

    #[test]
    fn a_flag_picks_its_game_and_is_refused_for_another() {
        assert_eq!(passed_on("play --seed 3").unwrap(), "--seed=3");
        assert_eq!(passed_on("play --wave 4").unwrap(), "--wave=4 --game=survivors");
        assert_eq!(passed_on("play --game rpg --place inn").unwrap(), "--place=inn --game=rpg");
        for line in ["play --game sanguopai --wave 4", "play --wave 4 --stage 2"] {
            assert_eq!(passed_on(line).unwrap_err(), "--wave is for survivors, not for sanguopai");
        }
    }
}
