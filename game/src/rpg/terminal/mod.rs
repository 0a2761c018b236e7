//! The `text-rpg` binary.

mod arguments;
mod input;
mod screen;
mod sitting;
mod slots;

use std::process::ExitCode;

use clap::Parser;
use sanguopai_tables::{COMMON, RPG};

use self::{arguments::Arguments, input::Input, screen::Screen, sitting::Sitting};
use super::{FOLDER, session::Session};
use crate::app::Outcome;

/// It fails only if the hero could not be saved, which the player has been told.
pub fn run() -> Outcome<ExitCode> {
    let arguments = Arguments::parse();
    let launch = arguments.common.launch();
    let (session, notices) = launch.admit(Some(FOLDER), &COMMON, |it| Session::open(&RPG, it));
    let mut sitting = Sitting::new(session?, Input::open()?, Screen::open(), launch);
    sitting.greet(&notices);
    // Leaving is the only way out of it.
    let Err(input::Left) = sitting.play(arguments.name.as_deref());
    Ok(if sitting.take_leave() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
