//! `cargo xtask balance --game rpg`.

use playtest::{
    BotName, Failure, Outcome, Playtest, Request, Stage, Target, names,
    output::{Groups, Output},
    report::Pages,
};
use rpg_rules::Rules;
use rpg_schema::Content;
use sheetbake_types::{Text, message};

use crate::{
    bot::BotKind,
    json, report,
    simulation::{Batch, Ending, Fate},
    summary, text,
};

#[derive(Clone, clap::Args)]
pub struct Options {
    /// Play only this job, by id or name [default: each in turn]
    #[arg(long, value_name = "ID")]
    job: Option<String>,
}

impl Playtest for Options {
    type Content = Content;
    type BotKind = BotKind;
    type Ending = Ending;

    const ABOUT: &str = "文字冒險, the text RPG";
    const BOTS: &[(BotName, BotKind)] = &[
        (
            BotName {
                id: "expert",
                chinese: "高手",
                about: "follows the main line, and turns aside when too weak",
            },
            BotKind::Expert,
        ),
        (
            BotName {
                id: "thorough",
                chinese: "全任務",
                about: "does every other quest before the last",
            },
            BotKind::Thorough,
        ),
    ];
    // Once round five jobs, eight races and five backgrounds.
    const DEFAULT_RUNS: u32 = 200;
    const TUNING_RUNS: u32 = 1000;
    const STAGE_KEY: &str = "quest";

    fn stages(content: &Content) -> Vec<Stage> {
        content.quests.iter().map(|it| Stage::of_row(it.id.key(), it.name)).collect()
    }

    fn target(content: &Content, _: Option<Text>) -> Option<Target> {
        let settings = content.settings.first()?;
        Target::new(settings.min_win_rate, settings.max_win_rate)
    }

    fn play(request: &Request<Self>, content: &Content) -> Result<Vec<Ending>, Failure> {
        let today = &request.content;
        // This refuses content without a job, a race or a background.
        Rules::new(today).map_err(Failure::cannot_start)?;
        let jobs = match &request.options.job {
            Some(typed) => {
                vec![names::find(today.jobs, |it| it.name, message!("job", "職業"), typed)?.id]
            }
            None => today.jobs.iter().map(|it| it.id).collect(),
        };
        let batch = Batch {
            bot: request.bot,
            jobs,
            races: today.races.iter().map(|it| it.id).collect(),
            backgrounds: today.backgrounds.iter().map(|it| it.id).collect(),
            seed: request.seed,
            runs: request.runs,
        };
        batch.endings(content, &request.workers).map_err(Failure::cannot_start)
    }

    fn outcome(content: &Content, ending: &Ending) -> Outcome {
        let died_on = ending.quest.filter(|_| ending.fate == Fate::Died);
        let lost_at =
            died_on.and_then(|quest| content.quests.iter().position(|it| it.id == quest.id));
        Outcome { is_won: ending.is_won(), stages_cleared: ending.done.len(), lost_at }
    }

    fn groups(content: &Content, endings: &[Ending]) -> Groups {
        summary::groups(content, endings)
    }

    fn details(Request { content, style, .. }: &Request<Self>, endings: &[Ending]) -> Output {
        let lines = text::details(content, endings, *style);
        Output { lines, json: json::details(content, endings) }
    }

    fn report(request: &Request<Self>) -> Result<Pages, Failure> {
        let sections = |endings: &[Ending]| report::sections(&request.content, endings);
        request.page_of_win_rates("docs/rpg/balance.md", "Balance of the text RPG", sections)
    }
}
