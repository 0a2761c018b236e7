//! 三國派 SanGuoPai: the window in which the rules are played.

// The showcase, which needs the baked tables, is the only user of some of the engine.
#![cfg_attr(not(feature = "baked"), allow(dead_code))]

mod arguments;
#[cfg(feature = "baked")]
mod baked;
mod blackjack;
mod engine;
mod preferences;
mod seed;
mod storage;

use std::{error::Error, process::ExitCode};

use clap::Parser;

use crate::{
    arguments::Arguments,
    engine::{
        Game,
        platform::{self, NoWindow, Until},
    },
    preferences::Change,
};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Outcome {
    #[cfg(feature = "live-reload")]
    if arguments.live {
        let folder = storage::DataFolder::open(arguments.data_dir.clone());
        let (lang, seed) = (arguments.lang(), arguments.seed());
        let live = blackjack::live::Live::open("".as_ref(), &folder, lang, seed, &arguments.jump)?;
        return open_window(live.game.no_window_advice(), live, Until::PlayerQuits);
    }
    cfg_select! {
        feature = "baked" => baked::run(arguments),
        _ => Err("This build holds no content. Start it with `cargo xtask play`.".into()),
    }
}

fn open_window(
    advice: String,
    game: impl Game<Action: From<Change>> + 'static,
    until: Until,
) -> Outcome {
    platform::run(game, until).map_err(|NoWindow(cause)| {
        cause.into_iter().fold(advice, |advice, cause| format!("{advice}\n{cause}")).into()
    })
}
