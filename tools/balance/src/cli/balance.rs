//! `cargo xtask balance`: what is asked of every game, and which game answers.

use std::{num::NonZeroUsize, thread};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use sheetbake_types::message;

use super::{Failure, Voice};
use crate::{rpg, sanguopai, survivors, workers::Workers};

/// Has a bot play whole runs, with everything unlocked, and prints its win rate
#[derive(clap::Args)]
pub struct Balance {
    /// Which game to play
    #[arg(long, value_enum, default_value = "sanguopai")]
    game: Game,

    #[command(flatten)]
    request: Request,

    #[command(flatten, next_help_heading = "Options of --game sanguopai")]
    sanguopai: sanguopai::Options,

    #[command(flatten, next_help_heading = "Options of --game survivors")]
    survivors: survivors::Options,

    #[command(flatten, next_help_heading = "Options of --game rpg")]
    rpg: rpg::Options,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Game {
    /// 三國派, the blackjack roguelike
    Sanguopai,
    /// 淨化者 Purifier
    Survivors,
    /// 文字冒險, the text RPG
    Rpg,
}

/// The options that every game takes.
#[derive(clap::Args)]
pub struct Request {
    /// Who plays
    #[arg(long, value_enum, default_value = "expert")]
    pub bot: BotName,

    /// How many runs to play [default: 2000, or 180 for survivors and 200 for rpg]. With --report, how many for each tier; the other studies keep in proportion
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    runs: Option<u32>,

    /// The same seed gives the same result, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Also play the workbooks of this git revision, such as HEAD, on the same seeds, and show what changed
    #[arg(long, value_name = "REV")]
    pub against: Option<String>,
}

/// The bots of all the games. Each game has an expert.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BotName {
    /// Plays well. In sanguopai it counts cards and shops by what skills are measured to do; in survivors it dodges, collects, purifies and shops; in rpg it follows the main line, and turns aside when too weak
    Expert,
    /// For sanguopai: hits under 17, never discards, and buys the dearest general that fits
    Naive,
    /// For survivors: stands still, but shops
    Still,
    /// For rpg: does every other quest before the last
    Thorough,
}

impl Balance {
    pub fn run(&self, voice: Voice) -> Result<String, Failure> {
        self.refuse_options_of_other_games()?;
        match self.game {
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
        let mut strays = given.into_iter().filter(|&(game, _)| game != self.game);
        let Some((owner, option)) = strays.find_map(|(game, it)| Some((game, it?))) else {
            return Ok(());
        };
        let (owner, game) = (spelling(owner), spelling(self.game));
        Err(Failure::Usage(message!(
            "{option} is an option of --game {owner}, but the game is {game}",
            "{option} 是 --game {owner} 的選項，但現在試玩的是 {game}"
        )))
    }
}

impl Request {
    pub fn runs_or(&self, usual: usize) -> usize {
        self.runs.map_or(usual, |runs| runs as usize)
    }

    /// Workers who show their progress through `runs`.
    pub fn workers(&self, runs: usize) -> Workers {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = asked.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Workers { threads, progress: ProgressBar::new(runs as u64).with_style(style) }
    }

    /// The answer of a game that lacks the bot asked for, and has `known` instead.
    pub fn no_such_bot(&self, known: [BotName; 2]) -> Failure {
        let (asked, [one, other]) = (spelling(self.bot), known.map(spelling));
        Failure::Usage(message!(
            "the {asked} bot plays another game; choose --bot {one} or {other}, or another --game",
            "{asked} 是別款遊戲的機器人；請選 --bot {one} 或 {other}，或改用其他 --game"
        ))
    }
}

fn spelling(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|it| it.get_name().to_owned()).unwrap_or_default()
}
