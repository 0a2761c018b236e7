//! `cargo xtask balance`.

use sanguopai_rules::{Setup, SetupError};
use sanguopai_schema::{Content, Tier};
use serde_json::{Value, json};
use sheetbake_types::{Row, message};

use super::against::Against;
use crate::{
    cli::{self, BotName, Failure, Request, names},
    output::{Heading, Voice, chart, json},
    sanguopai::{
        bots::{BotKind, Ratings},
        comparison::Trial,
        simulation::{Batch, Ending, losses_by_stage, mean_generals, win_rate},
        studies::Laboratory,
    },
    workers::run_seed,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Study every tier, general and build, and write docs/balance.md with its charts. --runs is then for each tier, and the other studies keep in proportion
    #[arg(long, conflicts_with_all = ["bot", "tier", "against"])]
    report: bool,

    /// With --against, follow this general, by id or name, and also play runs that start with them
    #[arg(long, value_name = "ID", requires = "against", conflicts_with = "report")]
    general: Option<String>,
}

impl Options {
    pub fn first_given(&self) -> Option<&'static str> {
        self.report.then_some("--report").or(self.general.as_ref().map(|_| "--general"))
    }

    pub fn run(&self, request: &Request, voice: Voice) -> Result<String, Failure> {
        let bot = match request.bot {
            BotName::Expert => BotKind::Expert,
            BotName::Naive => BotKind::Naive,
            _ => return Err(request.no_such_bot([BotName::Expert, BotName::Naive])),
        };
        let (content, tables) = &cli::load::<Content>()?;
        let tier = match &request.tier {
            Some(name) => names::find(content.tiers, |it| it.name, message!("tier", "難度"), name)?,
            None => *content.ladder().first().ok_or(SetupError::EmptyTable(Tier::TABLE))?,
        };
        let heading = &request.heading(Some((tier.key(), tier.name)));
        let (seed, runs) = (heading.seed, heading.runs);
        let (workers, ratings) = (&request.workers(runs), &Ratings::new(content));
        if let Some(revision) = &request.against {
            let trial = Trial { bot, tier: tier.id, seed, runs, workers };
            let against = Against { revision, general: self.general.as_deref(), heading, trial };
            return against.run(content, tables, voice);
        }
        if self.report {
            let laboratory = Laboratory { content, ratings, workers, seed };
            return super::report::write(&laboratory, runs, voice);
        }
        let setup =
            |run| Setup { seed: run_seed(seed, run), tier: Some(tier.id), ..Setup::default() };
        let endings =
            Batch { content, runs, setup: &setup, bot: &|| bot.build(ratings) }.endings(workers);
        let played = Played { content, heading, endings: &endings? };
        Ok(if voice.is_json { played.json().to_string() } else { played.text(voice) })
    }
}

struct Played<'a> {
    content: &'a Content,
    heading: &'a Heading,
    endings: &'a [Ending],
}

impl Played<'_> {
    fn json(&self) -> Value {
        let (rate, chronicle) = (win_rate(self.endings), self.content.chronicle());
        let losses = losses_by_stage(self.endings, chronicle.len());
        let stages = chronicle
            .iter()
            .zip(losses)
            .map(|(enemy, lost)| json!({ "enemy": enemy.id, "lost": lost }));
        let generals = mean_generals(self.endings);
        let details = json!({ "mean_generals": generals, "stages": Value::from_iter(stages) });
        json::merged([self.heading.json(), json::rate(rate), details])
    }

    fn text(&self, voice: Voice) -> String {
        let (rate, chronicle) = (win_rate(self.endings), self.content.chronicle());
        let generals = mean_generals(self.endings);
        let mut lines = vec![
            self.heading.text(voice),
            chart::wins(rate, voice),
            voice.say(message!(
                "A run ends with {generals:.1} generals on average",
                "結束時平均持有 {generals:.1} 位武將"
            )),
        ];
        if rate.wins < rate.runs {
            lines.push(voice.say(message!("\nStage    Lost  Share", "\n 關卡    敗局   佔比")));
        }
        let losses = losses_by_stage(self.endings, chronicle.len());
        for (stage, bar) in chart::loss_bars(&losses).enumerate().filter(|it| losses[it.0] > 0) {
            let name = chronicle[stage].name.get(voice.lang());
            lines.push(format!("{:>5} {bar}  {name}", stage + 1));
        }
        lines.join("\n")
    }
}
