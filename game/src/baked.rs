//! The game as it is shipped, on the content that is compiled in.

use sanguopai_tables::CONTENT;

use crate::{
    Outcome,
    arguments::{Arguments, Chore},
    blackjack::{Blackjack, showcase},
    engine::platform::Until,
    storage::DataFolder,
};

pub fn run(arguments: &Arguments) -> Outcome {
    match arguments.chore.zip(arguments.data_dir.as_deref()) {
        None => play(arguments, Until::PlayerQuits),
        Some((Chore::FirstFrame, _)) => play(arguments, Until::FirstFrame),
        Some((Chore::Screenshots, folder)) => showcase::take_screenshots(folder),
        Some((Chore::TimeFrames, folder)) => showcase::time_frames(folder),
    }
}

fn play(arguments: &Arguments, until: Until) -> Outcome {
    let folder = DataFolder::open(arguments.data_dir.clone());
    let game = Blackjack::new(&CONTENT, &folder, arguments.lang(), arguments.seed())?;
    crate::open_window(game.no_window_advice(), game, until)
}
