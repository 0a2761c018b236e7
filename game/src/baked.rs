//! The games as they are shipped, on the content that is compiled in.

use sanguopai_tables::{COMMON, RPG, SANGUOPAI, SURVIVORS};

use crate::{
    app::{Arcade, GameId, Guest, Host, Launch, Opened, Outcome, showcase},
    arguments::{Arguments, Chore},
    blackjack::Blackjack,
    engine::{Shell, platform::Until},
    rpg::window::Rpg,
    survivors::Survivors,
};

pub fn run(arguments: &Arguments) -> Outcome<()> {
    match arguments.chore.zip(arguments.common.data_dir.as_deref()) {
        None => play(arguments, Until::PlayerQuits),
        Some((Chore::FirstFrame, _)) => play(arguments, Until::FirstFrame),
        Some((Chore::Screenshots, folder)) => {
            showcase::take_screenshots::<Blackjack>(folder)?;
            showcase::take_screenshots::<Survivors>(folder)?;
            showcase::take_screenshots::<Rpg>(folder)
        }
        Some((Chore::TimeFrames, folder)) => {
            showcase::time_frames::<Blackjack>(folder)?;
            showcase::time_frames::<Survivors>(folder)?;
            showcase::time_frames::<Rpg>(folder)
        }
    }
}

fn open(game: GameId, launch: &Launch) -> Outcome<Opened> {
    match game {
        GameId::Sanguopai => hosted::<Blackjack>(&SANGUOPAI, launch),
        GameId::Survivors => hosted::<Survivors>(&SURVIVORS, launch),
        GameId::Rpg => hosted::<Rpg>(&RPG, launch),
    }
}

fn hosted<G: Guest>(content: &'static G::Content, launch: &Launch) -> Outcome<Opened> {
    Ok((Box::new(Shell::new(Host::<G>::open(content, &COMMON, launch)?)), &COMMON))
}

fn play(arguments: &Arguments, until: Until) -> Outcome<()> {
    crate::open_window(Arcade::new(&arguments.common.launch(), arguments.game, open)?, until)
}
