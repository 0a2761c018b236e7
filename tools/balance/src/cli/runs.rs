//! `cargo xtask balance`.

use std::{num::NonZeroUsize, thread};

use indicatif::{ProgressBar, ProgressStyle};
use sanguopai_blackjack::{Setup, SetupError};
use sanguopai_schema::sanguopai::{Content, Tier, describe::format_number};
use serde_json::{Value, json};
use sheetbake::Tables;
use sheetbake_types::{Row, message};

use super::{Failure, Voice, against::Against, names};
use crate::{
    bots::{BotKind, Ratings},
    comparison::Trial,
    simulation::{Batch, Ending, Workers, run_seed},
    statistics::{Estimate, Rate, losses_by_stage, mean_generals},
    studies::Laboratory,
};

/// The longest bar of the text's chart, in characters.
const BAR: usize = 30;

/// Has a bot play whole runs, with everything unlocked, and prints its win rate
#[derive(clap::Args)]
pub struct Runs {
    /// Who plays
    #[arg(long, value_enum, default_value = "expert")]
    bot: BotKind,

    /// The tier, by id or name [default: the easiest]
    #[arg(long, value_name = "ID")]
    tier: Option<String>,

    /// How many runs to play. With --report, how many for each tier; the other studies keep in proportion
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    runs: u32,

    /// The same seed gives the same result, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Study every tier, general and build, and write docs/balance.md with its charts
    #[arg(long, conflicts_with_all = ["bot", "tier"])]
    report: bool,

    /// Also play the workbooks of this git revision, such as HEAD, on the same seeds, and show what changed
    #[arg(long, value_name = "REV", conflicts_with = "report")]
    against: Option<String>,

    /// With --against, follow this general, by id or name, and also play runs that start with them
    #[arg(long, value_name = "ID", requires = "against", conflicts_with = "report")]
    general: Option<String>,
}

impl Runs {
    pub(super) fn run(
        &self,
        content: &Content,
        tables: &Tables,
        voice: Voice,
    ) -> Result<String, Failure> {
        let tier = match &self.tier {
            Some(name) => names::find(content.tiers, |it| it.name, message!("tier", "難度"), name)?,
            None => *content.ladder().first().ok_or(SetupError::EmptyTable(Tier::TABLE))?,
        };
        let (workers, ratings) = (self.workers(), Ratings::new(content));
        if let Some(revision) = &self.against {
            let (bot, seed, runs) = (self.bot, self.seed, self.runs as usize);
            let trial = Trial { bot, tier: tier.id, seed, runs, workers: &workers };
            let against = Against { revision, general: self.general.as_deref(), trial };
            return against.run(content, tables, voice);
        }
        if self.report {
            let laboratory =
                Laboratory { content, ratings: &ratings, workers: &workers, seed: self.seed };
            return super::report::write(&laboratory, self.runs as usize, voice);
        }
        let setup =
            |run| Setup { seed: run_seed(self.seed, run), tier: Some(tier.id), ..Setup::default() };
        let bot = || self.bot.build(&ratings);
        let endings =
            Batch { content, runs: self.runs as usize, setup: &setup, bot: &bot }.endings(&workers);
        workers.progress.finish_and_clear();
        Ok(match voice.is_json {
            true => self.json(content, tier, &endings?).to_string(),
            false => self.text(content, tier, &endings?, voice),
        })
    }

    fn workers(&self) -> Workers {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = asked.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Workers { threads, progress: ProgressBar::new(self.runs.into()).with_style(style) }
    }

    fn json(&self, content: &Content, tier: &Tier, endings: &[Ending]) -> Value {
        let (rate, chronicle) = (Rate::of(endings), content.chronicle());
        let Estimate { value, low, high } = rate.estimate();
        let losses = losses_by_stage(endings, chronicle.len());
        let stages = chronicle
            .iter()
            .zip(losses)
            .map(|(enemy, lost)| json!({ "enemy": enemy.id, "lost": lost }));
        json!({
            "bot": self.bot, "tier": tier.id, "seed": self.seed, "runs": rate.runs, "wins": rate.wins,
            "win_rate": value, "interval": [low, high], "mean_generals": mean_generals(endings),
            "stages": Value::from_iter(stages),
        })
    }

    fn text(&self, content: &Content, tier: &Tier, endings: &[Ending], voice: Voice) -> String {
        let (rate, chronicle) = (Rate::of(endings), content.chronicle());
        let (Rate { wins, runs }, Estimate { value, low, high }) = (rate, rate.estimate());
        let [value, low, high] = [value, low, high].map(|share| format!("{:.1}%", share * 100.0));
        let (tier, seed, generals) =
            (tier.name.get(voice.lang()), self.seed, mean_generals(endings));
        let bot = voice.say(names::of_bot(self.bot));
        let mut lines = vec![
            voice.say(message!(
                "The {bot} bot on {tier}, seed {seed}",
                "{bot}機器人，難度「{tier}」，種子 {seed}"
            )),
            voice.say(message!(
                "Won {wins} of {runs} runs: {value} (95% interval {low} to {high})",
                "{runs} 局中獲勝 {wins} 局：{value}（95% 信賴區間 {low}～{high}）"
            )),
            voice.say(message!(
                "A run ends with {generals:.1} generals on average",
                "結束時平均持有 {generals:.1} 位武將"
            )),
        ];
        let losses = losses_by_stage(endings, chronicle.len());
        let Some(&most) = losses.iter().max().filter(|&&most| most > 0) else {
            return lines.join("\n");
        };
        lines.push(voice.say(message!("\nStage    Lost  Share", "\n 關卡    敗局   佔比")));
        for (stage, (enemy, &lost)) in
            (1..).zip(chronicle.iter().zip(&losses)).filter(|it| *it.1.1 > 0)
        {
            let (share, bar) = (
                100.0 * lost as f64 / (runs - wins) as f64,
                "█".repeat((lost * BAR).div_ceil(most)),
            );
            let (lost, name) = (format_number(lost as f64), enemy.name.get(voice.lang()));
            lines.push(format!("{stage:>5} {lost:>7} {share:>5.1}%  {bar:<BAR$}  {name}"));
        }
        lines.join("\n")
    }
}
