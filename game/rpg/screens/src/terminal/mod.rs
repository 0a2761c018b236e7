//! The `text-rpg` binary.

mod arguments;
mod conversation;
mod input;
mod screen;
mod slots;

use std::process::ExitCode;

use clap::Parser;
use game_host::Outcome;
use rpg_schema::Content;

use self::{arguments::Arguments, conversation::Conversation, input::Input, screen::Screen};
use super::{FOLDER, session::Session};

/// It fails only if the hero could not be saved, which the player has been told.
pub fn run(content: &'static Content, common: &'static game_common::Content) -> Outcome<ExitCode> {
    let arguments = Arguments::parse();
    let launch = arguments.common.launch();
    launch.check_language(common.langs())?;
    let (session, notices) = launch.open_game(Some(FOLDER), common, |it| {
        Session::open(content, it, arguments.model.endpoint())
    });
    let mut conversation = Conversation::new(session?, Input::open()?, Screen::open(), launch);
    conversation.greet(&notices);
    // `play` returns only when the player leaves.
    let Err(input::Left) = conversation.play(arguments.name.as_deref());
    Ok(if conversation.say_goodbye() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
