//! The `text-rpg` binary.

mod arguments;
mod input;
mod screen;
mod sitting;
mod slots;

use std::process::ExitCode;

use clap::Parser;
use game_host::Outcome;
use rpg_schema::Content;

use self::{arguments::Arguments, input::Input, screen::Screen, sitting::Sitting};
use super::{FOLDER, session::Session};

/// It fails only if the hero could not be saved, which the player has been told.
pub fn run(content: &'static Content, common: &'static game_common::Content) -> Outcome<ExitCode> {
    let arguments = Arguments::parse();
    let launch = arguments.common.launch();
    let (session, notices) = launch.open_game(Some(FOLDER), common, |it| {
        Session::open(content, it, arguments.model.endpoint())
    });
    let mut sitting = Sitting::new(session?, Input::open()?, Screen::open(), launch);
    sitting.greet(&notices);
    // Leaving is the only way out of it.
    let Err(input::Left) = sitting.play(arguments.name.as_deref());
    Ok(if sitting.take_leave() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
