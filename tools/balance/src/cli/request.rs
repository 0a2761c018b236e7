//! What `cargo xtask balance` asks of every game.

use std::{num::NonZeroUsize, thread};

use clap::ValueEnum;
use game_common::Localized;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sheetbake_types::{Message, Text, message};

use super::Failure;
use crate::{output::Heading, workers::Workers};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Game {
    /// 三國派, the blackjack roguelike
    Sanguopai,
    /// 淨化者 Purifier
    Survivors,
    /// 文字冒險, the text RPG
    Rpg,
}

/// The options that mean the same in every game.
#[derive(clap::Args)]
pub struct Request {
    /// Which game to play
    #[arg(long, value_enum, default_value = "sanguopai")]
    pub game: Game,

    /// The difficulty, by id or name; rpg has none [default: the easiest]
    #[arg(long, visible_alias = "difficulty", value_name = "ID")]
    pub tier: Option<String>,

    /// Who plays
    #[arg(long, value_enum, default_value = "expert")]
    pub bot: BotName,

    /// How many runs to play [default: 2000 for sanguopai, 180 for survivors, 200 for rpg]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    runs: Option<u32>,

    /// The same seed gives the same result, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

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

impl Request {
    /// What will be played, now that the game has found its `tier`.
    pub fn heading(&self, tier: Option<(Text, Localized)>) -> Heading {
        let usual_runs = match self.game {
            Game::Sanguopai => 2000,
            Game::Survivors => 180,
            // Once round five jobs, eight races and five backgrounds.
            Game::Rpg => 200,
        };
        let chinese = match self.bot {
            BotName::Expert => "高手",
            BotName::Naive => "新手",
            BotName::Still => "站著不動的",
            BotName::Thorough => "全任務",
        };
        let (game, bot) = (spelling(self.game), Message::new(spelling(self.bot), chinese));
        Heading { game, bot, tier, seed: self.seed, runs: self.runs.unwrap_or(usual_runs) as usize }
    }

    /// Workers who show their progress through `runs`, until they are dropped.
    pub fn workers(&self, runs: usize) -> Workers {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = asked.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let progress = ProgressBar::new(runs as u64).with_style(style);
        Workers { threads, progress: progress.with_finish(ProgressFinish::AndClear) }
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

pub fn spelling(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|it| it.get_name().to_owned()).unwrap_or_default()
}
