//! `cargo xtask play`: the game, built without its baked tables, on the workbooks as they are.

use std::{fs, process::ExitCode};

use anyhow::{Context, ensure};
use clap::{Arg, builder::PossibleValuesParser};
use game_common::Authored;
use game_workbooks::pages::Pages;

use crate::{
    cargo::cargo,
    kit::{self, Kit},
};

/// Without the baked tables, no snapshot can stop the build or cause a new one.
pub const LIVE_GAME: &str = "--package sanguopai --no-default-features --features live-reload";
/// Stands in for the player's data folder, and keeps the designer's options.
const DATA_FOLDER: &str = "target/play";

/// A game of the tools' list.
#[derive(Clone, Copy)]
struct Game {
    name: &'static str,
    run_file: &'static str,
    flags: &'static [&'static str],
}

macro_rules! games {
    ($({ pages: $pages:ident, bot: $bot:ident, run_file: $file:expr, play_flags: $flags:expr, $($rest:tt)* })*) => {
        &[$(Game { name: name_of(&$pages::PAGES), run_file: $file, flags: &$flags }),*]
    };
}
const GAMES: &[Game] = crate::game_list::with_games!(games);

const fn name_of<C: Authored>(_: &Pages<C>) -> &'static str {
    C::NAME
}

/// The games that read a flag.
fn owners(flag: &str) -> Vec<&'static str> {
    GAMES.iter().filter(|game| game.flags.contains(&flag)).map(|game| game.name).collect()
}

/// Lists a flag in the help under the games that read it.
fn under_its_games(flag: Arg) -> Arg {
    let heading: &str = owners(flag.get_id().as_str()).join(" and ").leak();
    if heading.is_empty() { flag } else { flag.help_heading(heading) }
}

/// Opens a game on the workbooks, and shows each save in the running game
#[derive(clap::Args)]
#[command(mut_args = under_its_games)]
pub struct Play {
    /// The game to open [default: the one whose flags are given, or the first]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(GAMES.iter().map(|game| game.name)))]
    game: Option<String>,

    /// The same seed gives the same run [default: random]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// The language: en, zh-Hant, zh-Hans or another row of common/languages [default: the last one chosen, or the system's]
    #[arg(long)]
    lang: Option<String>,

    /// Start at this stage: its number from 1, or its enemy's id or name
    #[arg(long)]
    stage: Option<String>,

    /// Start with these generals: ids or names, separated by commas
    #[arg(long)]
    generals: Option<String>,

    /// Start with this much money
    #[arg(long, value_name = "AMOUNT")]
    money: Option<u64>,

    /// Start at this wave, from 1
    #[arg(long, value_name = "NUMBER")]
    wave: Option<u32>,

    /// Play this character: an id or a name
    #[arg(long)]
    character: Option<String>,

    /// Carry this main weapon: an id or a name
    #[arg(long)]
    weapon: Option<String>,

    /// Play in this place: an id or a name
    #[arg(long)]
    place: Option<String>,

    /// Play at this difficulty: an id or a name
    #[arg(long)]
    difficulty: Option<String>,
}

impl Play {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let given = self.flags()?;
        // Runs that were saved the last time may name rows that are gone.
        for game in GAMES {
            let _ = fs::remove_file(format!("{DATA_FOLDER}/{}", game.run_file));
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
        let starts = [
            ("stage", self.stage),
            ("generals", self.generals),
            ("money", self.money.map(|it| it.to_string())),
            ("wave", self.wave.map(|it| it.to_string())),
            ("character", self.character),
            ("weapon", self.weapon),
            ("place", self.place),
            ("difficulty", self.difficulty),
        ];
        let (mut game, mut flags) = (self.game.map(|it| it.to_lowercase()), Vec::new());
        for (flag, value) in starts.into_iter().filter(|(_, value)| value.is_some()) {
            let owners = owners(flag);
            let first = owners.first().with_context(|| format!("no game reads --{flag}"))?;
            let game = game.get_or_insert(first.to_string()).as_str();
            ensure!(
                owners.contains(&game),
                "--{flag} is for {}, not for {game}",
                owners.join(" and ")
            );
            flags.push((flag, value));
        }
        flags.push(("game", game));
        flags.extend([("seed", self.seed.map(|it| it.to_string())), ("lang", self.lang)]);
        Ok(flags.into_iter().filter_map(|(flag, it)| Some(format!("--{flag}={}", it?))).collect())
    }
}

#[cfg(test)]
mod tests;
