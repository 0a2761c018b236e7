//! `cargo xtask play`: the game, built without its baked tables, on the workbooks as they are.

use std::{
    fs,
    path::{self, Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, ensure};
use clap::{
    Arg,
    builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser},
};
use game_common::Authored;
use game_workbooks::pages::Pages;
use sheetbake_types::message;
use tempfile::TempDir;

use crate::{
    cargo::cargo,
    kit::{self, Kit, in_both_languages},
};

/// Without the baked tables, no snapshot can stop the build or cause a new one.
pub const LIVE_GAME: &str = "--package sanguopai --no-default-features --features live-reload";
/// Stands in for the player's data folder, and keeps the designer's options.
const DATA_FOLDER: &str = "target/play";
const OPTIONS_FILE: &str = "options.json";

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

    /// Play on a copy of a save, or of a folder of saves [with no PATH: the player's own folder]
    // It is made absolute at once, as this program then moves to the top of the checkout.
    #[arg(long, value_name = "PATH", value_parser = PathBufValueParser::new().try_map(path::absolute))]
    save: Option<Option<PathBuf>>,

    /// Start at this stage: its number from 1, or its enemy's id or name
    #[arg(long)]
    stage: Option<String>,

    /// Start with these generals: ids or names, separated by commas
    #[arg(long)]
    generals: Option<String>,

    /// Start with these relics: ids or names, separated by commas
    #[arg(long)]
    relics: Option<String>,

    /// Play at this tier or difficulty: an id or a name
    #[arg(long)]
    tier: Option<String>,

    /// Play as this lord: an id or a name
    #[arg(long)]
    lord: Option<String>,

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

    /// The same as --tier
    #[arg(long, conflicts_with = "tier")]
    difficulty: Option<String>,
}

impl Play {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let (save, given) = (self.save.clone(), self.flags()?);
        let copies = save.as_ref().map(|_| folder_for_copies()).transpose()?;
        if copies.is_none() {
            // Runs that were saved the last time may name rows that are gone.
            for game in GAMES {
                let _ = fs::remove_file(format!("{DATA_FOLDER}/{}", game.run_file));
            }
        }
        let mut game = match Kit::current() {
            Some(kit) => kit.program(kit::LIVE_GAME)?,
            None => cargo(&format!("run {LIVE_GAME} --")),
        };
        let data_folder = copies.as_ref().map_or(Path::new(DATA_FOLDER), TempDir::path);
        game.args(["--live", "--data-dir"]).arg(data_folder);
        if let Some(source) = save {
            game.arg("--save").args(source);
        }
        let status = game.args(given).status().context("cannot start the game")?;
        Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// What to pass on to the game.
    fn flags(self) -> anyhow::Result<Vec<String>> {
        let starts = [
            ("stage", self.stage),
            ("generals", self.generals),
            ("relics", self.relics),
            ("tier", self.tier),
            ("lord", self.lord),
            ("money", self.money.map(|it| it.to_string())),
            ("wave", self.wave.map(|it| it.to_string())),
            ("character", self.character),
            ("weapon", self.weapon),
            ("place", self.place),
            ("difficulty", self.difficulty),
        ];
        let mut flags = Vec::from_iter(starts.into_iter().filter(|(_, value)| value.is_some()));
        if let Some((flag, _)) = flags.first() {
            let refusal = message!(
                "--{flag} is for a new run, so it cannot go with --save",
                "--{flag} 用於新的一局，不能和 --save 一起使用"
            );
            ensure!(self.save.is_none(), in_both_languages(refusal));
        }
        let names = Vec::from_iter(flags.iter().map(|&(flag, _)| flag));
        let game = game_for(self.game.map(|it| it.to_lowercase()), &names)?;
        flags.push(("game", game));
        flags.extend([("seed", self.seed.map(|it| it.to_string())), ("lang", self.lang)]);
        Ok(flags.into_iter().filter_map(|(flag, it)| Some(format!("--{flag}={}", it?))).collect())
    }
}

/// The game that is asked for, or else the first that reads the most of the flags.
fn game_for(asked: Option<String>, flags: &[&str]) -> anyhow::Result<Option<String>> {
    let unread = |game: &&Game| flags.iter().filter(|flag| !game.flags.contains(flag)).count();
    let likeliest = GAMES.iter().min_by_key(unread).filter(|_| !flags.is_empty());
    let Some(game) = asked.or(likeliest.map(|game| game.name.into())) else { return Ok(None) };
    for flag in flags {
        let owners = owners(flag);
        let (english, chinese) = (owners.join(" and "), owners.join("、"));
        let refusal = message!(
            "--{flag} is for {english}, not for {game}",
            "--{flag} 是 {chinese} 的參數，{game} 不能用"
        );
        ensure!(owners.contains(&game.as_str()), in_both_languages(refusal));
    }
    Ok(Some(game))
}

/// A data folder for one sitting, which holds nothing but the designer's options.
fn folder_for_copies() -> anyhow::Result<TempDir> {
    let folder = fs::create_dir_all(DATA_FOLDER)
        .and_then(|()| TempDir::with_prefix_in("copy-", DATA_FOLDER))
        .with_context(|| format!("cannot make a folder in {DATA_FOLDER}"))?;
    // There are none until the designer has changed one.
    let _ = fs::copy(Path::new(DATA_FOLDER).join(OPTIONS_FILE), folder.path().join(OPTIONS_FILE));
    Ok(folder)
}

#[cfg(test)]
mod tests;
