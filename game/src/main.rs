//! 三國派 SanGuoPai: the window in which the rules are played.

mod arguments;
mod blackjack;
mod engine;
mod preferences;
mod seed;
mod storage;

use std::{error::Error, process::ExitCode};

use clap::Parser;
use sanguopai_schema::sanguopai::UiKey;
use sanguopai_tables::CONTENT;

use crate::{
    arguments::{Arguments, Chore},
    blackjack::{Blackjack, showcase},
    engine::platform::{self, NoWindow, Until},
    storage::DataFolder,
};

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.chore.zip(arguments.data_dir.as_deref()) {
        None => play(&arguments, Until::PlayerQuits),
        Some((Chore::FirstFrame, _)) => play(&arguments, Until::FirstFrame),
        Some((Chore::Screenshots, folder)) => showcase::take_screenshots(folder),
        Some((Chore::TimeFrames, folder)) => showcase::time_frames(folder),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn play(arguments: &Arguments, until: Until) -> Result<(), Box<dyn Error>> {
    let folder = DataFolder::open(arguments.data_dir.clone());
    let game = Blackjack::new(&CONTENT, &folder, arguments.lang(), arguments.seed())?;
    let lang = game.lang();
    platform::run(game, until).map_err(|NoWindow(cause)| {
        let advice = UiKey::NoWindow.text(&CONTENT.texts, lang, &[]);
        cause.into_iter().fold(advice, |advice, cause| format!("{advice}\n{cause}")).into()
    })
}
