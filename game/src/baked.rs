//! The games as they are shipped, on the content that is compiled in.

use clap::ValueEnum;
use sanguopai_tables::COMMON;

use crate::{
    app::{Arcade, GameId, Guest, Host, Launch, Opened, Outcome, showcase, with_game},
    arguments::{Arguments, Chore},
    engine::{Shell, platform::Until},
};

pub fn run(arguments: &Arguments) -> Outcome<()> {
    let mut games = GameId::value_variants().iter();
    match arguments.chore.zip(arguments.common.data_dir.as_deref()) {
        None => play(arguments, Until::PlayerQuits),
        Some((Chore::FirstFrame, _)) => play(arguments, Until::FirstFrame),
        Some((Chore::Screenshots, folder)) => games
            .try_for_each(|game| with_game!(game, G => showcase::take_screenshots::<G>(folder))),
        Some((Chore::TimeFrames, folder)) => {
            games.try_for_each(|game| with_game!(game, G => showcase::time_frames::<G>(folder)))
        }
    }
}

fn open(game: GameId, launch: &Launch) -> Outcome<Opened> {
    with_game!(game, G => hosted::<G>(launch))
}

fn hosted<G: Guest>(launch: &Launch) -> Outcome<Opened> {
    Ok((Box::new(Shell::new(Host::<G>::open(G::BAKED, &COMMON, launch)?)), &COMMON))
}

fn play(arguments: &Arguments, until: Until) -> Outcome<()> {
    crate::open_window(Arcade::new(&arguments.common.launch(), arguments.game, open)?, until)
}
