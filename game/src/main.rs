//! 三國派 SanGuoPai: the window in which the rules are played.

mod arguments;
mod blackjack;
mod engine;
mod preferences;
mod seed;
mod storage;

use std::process::ExitCode;

use clap::Parser;
use sanguopai_schema::sanguopai::UiKey;
use sanguopai_tables::CONTENT;

use crate::{
    arguments::Arguments,
    blackjack::Blackjack,
    engine::platform::{self, NoWindow},
    storage::DataFolder,
};

fn main() -> ExitCode {
    match play(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn play(arguments: &Arguments) -> Result<(), String> {
    let folder = DataFolder::open(arguments.data_dir.clone());
    let game = Blackjack::new(&CONTENT, &folder, arguments.lang(), arguments.seed());
    let game = game.map_err(|fault| fault.to_string())?;
    let lang = game.lang();
    platform::run(game).map_err(|NoWindow(cause)| {
        let advice = UiKey::NoWindow.text(&CONTENT.texts, lang, &[]);
        cause.into_iter().fold(advice, |advice, cause| format!("{advice}\n{cause}"))
    })
}
