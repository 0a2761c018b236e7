//! `cargo xtask play`: the game, built without its baked tables, on the workbooks as they are.

use std::{fs, process::ExitCode};

use anyhow::Context;

use crate::cargo::cargo;

/// Without the baked tables, no snapshot can stop the build or cause a new one.
pub const LIVE_GAME: &str = "--package sanguopai --no-default-features --features live-reload";
/// Stands in for the player's data folder, and keeps the designer's options.
const DATA_FOLDER: &str = "target/play";

/// Opens the game on the workbooks, and shows each save in the running game
#[derive(clap::Args)]
pub struct Play {
    /// Start at this stage: its number from 1, or its enemy's id or name
    #[arg(long)]
    stage: Option<String>,

    /// Start with these generals: ids or names, separated by commas
    #[arg(long)]
    generals: Option<String>,

    /// Start with this much money
    #[arg(long, value_name = "AMOUNT")]
    money: Option<u64>,

    /// The same seed deals the same cards [default: random]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// The language: en or zh-Hant [default: the last one chosen, or the system's]
    #[arg(long)]
    lang: Option<String>,
}

impl Play {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        // The last sitting's run, if there is one, may name rows that are gone.
        let _ = fs::remove_file(format!("{DATA_FOLDER}/run.json"));
        let flags = [
            ("stage", self.stage),
            ("generals", self.generals),
            ("money", self.money.map(|it| it.to_string())),
            ("seed", self.seed.map(|it| it.to_string())),
            ("lang", self.lang),
        ];
        let given = flags.into_iter().filter_map(|(flag, it)| Some(format!("--{flag}={}", it?)));
        let mut game = cargo(&format!("run {LIVE_GAME} -- --live --data-dir {DATA_FOLDER}"));
        let status = game.args(given).status().context("cannot start cargo")?;
        Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
