//! `cargo xtask balance`: which game answers.

use sheetbake_types::message;

use super::{
    Failure,
    request::{Game, Request, spelling},
};
use crate::{output::Voice, rpg, sanguopai, survivors};

/// Has a bot play whole runs of one game, with everything unlocked, and prints its win rate
#[derive(clap::Args)]
pub struct Balance {
    #[command(flatten)]
    request: Request,

    #[command(flatten, next_help_heading = "Options of --game sanguopai")]
    sanguopai: sanguopai::Options,

    #[command(flatten, next_help_heading = "Options of --game survivors")]
    survivors: survivors::Options,

    #[command(flatten, next_help_heading = "Options of --game rpg")]
    rpg: rpg::Options,
}

impl Balance {
    pub fn run(&self, voice: Voice) -> Result<String, Failure> {
        self.refuse_options_of_other_games()?;
        match self.request.game {
            Game::Sanguopai => self.sanguopai.run(&self.request, voice),
            Game::Survivors => self.survivors.run(&self.request, voice),
            Game::Rpg => self.rpg.run(&self.request, voice),
        }
    }

    fn refuse_options_of_other_games(&self) -> Result<(), Failure> {
        let given = [
            (Game::Sanguopai, self.sanguopai.first_given()),
            (Game::Survivors, self.survivors.first_given()),
            (Game::Rpg, self.rpg.first_given()),
        ];
        let mut strays = given.into_iter().filter(|&(game, _)| game != self.request.game);
        let Some((owner, option)) = strays.find_map(|(game, it)| Some((game, it?))) else {
            return Ok(());
        };
        let (owner, game) = (spelling(owner), spelling(self.request.game));
        Err(Failure::Usage(message!(
            "{option} is an option of --game {owner}, but the game is {game}",
            "{option} 是 --game {owner} 的選項，但現在試玩的是 {game}"
        )))
    }
}
