//! The games as they are played: in a window, and the text RPG in a terminal too.
//!
//! This library only serves the package's two binaries, and promises nothing to other crates.

// The showcase, which needs the baked tables, is the only user of some of the engine.
#![cfg_attr(not(feature = "baked"), allow(dead_code))]

mod app;
mod arguments;
#[cfg(feature = "baked")]
mod baked;
mod blackjack;
mod engine;
#[cfg(windows)]
mod message_box;
mod preferences;
mod rpg;
mod screens;
mod seed;
mod storage;
mod survivors;

use std::process::ExitCode;

use crate::{
    app::{Arcade, Outcome},
    arguments::Arguments,
    engine::platform::{self, NoWindow, Until},
};

#[doc(hidden)]
pub fn play_in_window() -> ExitCode {
    let outcome = cfg_select! {
        windows => message_box::around(run),
        _ => run(&clap::Parser::parse()),
    };
    exit(outcome.map(|()| ExitCode::SUCCESS))
}

#[cfg(feature = "baked")]
#[doc(hidden)]
pub fn play_in_terminal() -> ExitCode {
    exit(rpg::terminal::run())
}

fn exit(outcome: Outcome<ExitCode>) -> ExitCode {
    match outcome {
        Ok(code) => code,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Outcome<()> {
    #[cfg(feature = "live-reload")]
    if arguments.live {
        let (here, launch) = ("".as_ref(), arguments.common.launch());
        let arcade = app::live::arcade(here, &launch, arguments.game, &arguments.jump)?;
        return open_window(arcade, Until::PlayerQuits);
    }
    cfg_select! {
        feature = "baked" => baked::run(arguments),
        _ => Err("This build holds no content. Start it with `cargo xtask play`.".into()),
    }
}

fn open_window(arcade: Arcade, until: Until) -> Outcome<()> {
    let advice = arcade.no_window_advice.clone();
    platform::run(arcade, until).map_err(|NoWindow(cause)| {
        cause.into_iter().fold(advice, |advice, cause| format!("{advice}\n{cause}")).into()
    })
}
