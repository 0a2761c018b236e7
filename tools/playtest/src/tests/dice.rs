//! A game for the tests: each hurdle in turn is cleared by a die that shows its height or more.

use game_common::{Authored, Localized};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sheetbake_types::{Finding, Id, Table, Text, row};

use crate::{
    BotName, Failure, Outcome, Playtest, Request, Stage, Target, output::Output, report::Pages,
    workers::run_seed,
};

#[derive(Clone, Copy, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Hurdle {
    id: Id<Hurdle>,
    name: Localized,
    height: u64,
    colour: Text,
}
row!(Hurdle in "hurdles", key id: Text);

#[derive(Clone, Copy, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Level {
    id: Id<Level>,
    name: Localized,
    /// What is added to every hurdle.
    handicap: Option<u64>,
    min_win_rate: Option<f64>,
    max_win_rate: Option<f64>,
}
row!(Level in "levels", key id: Text);

#[derive(Clone, Copy, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Content {
    hurdles: Table<Hurdle>,
    levels: Table<Level>,
}

impl Authored for Content {
    const NAME: &str = "dice";
    const CRATE: &str = "dice";

    fn check(&self) -> Vec<Finding> {
        Vec::new()
    }

    fn affects_play(_: &str, column: &str) -> bool {
        column != "colour"
    }
}

#[derive(Clone, clap::Args)]
pub struct Dice {
    #[arg(long, default_value_t = 6)]
    sides: u64,
}

impl Playtest for Dice {
    type Content = Content;
    /// What it adds to each throw.
    type BotKind = u64;
    type Ending = Outcome;

    const ABOUT: &str = "Hurdles";
    const BOTS: &[(BotName, u64)] = &[
        (BotName { id: "fair", chinese: "老實", about: "" }, 0),
        (BotName { id: "cheat", chinese: "作弊", about: "" }, 6),
    ];
    const DEFAULT_RUNS: u32 = 60;
    const TUNING_RUNS: u32 = 480;
    const TIER_TABLE: &str = "levels";
    const STAGE_KEY: &str = "hurdle";

    fn tiers(content: &Content) -> Vec<(Text, Localized)> {
        content.levels.iter().map(|it| (it.id.key(), it.name)).collect()
    }

    fn stages(content: &Content) -> Vec<Stage> {
        content.hurdles.iter().map(|it| Stage::of_row(it.id.key(), it.name)).collect()
    }

    fn target(content: &Content, tier: Option<Text>) -> Option<Target> {
        let level = content.levels.find(tier?.as_str())?;
        Target::new(level.min_win_rate, level.max_win_rate)
    }

    fn play(request: &Request<Self>, content: &Content) -> Result<Vec<Outcome>, Failure> {
        let Request { seed, bot, options: Self { sides }, .. } = *request;
        let level = request.tier.and_then(|(id, _)| content.levels.find(id.as_str()));
        let handicap = level.and_then(|it| it.handicap).unwrap_or(0);
        let play = |run| {
            let throw = 1 + run_seed(seed, run) % sides + bot;
            let lost_at =
                content.hurdles.iter().position(|it| it.height.saturating_add(handicap) > throw);
            let stages_cleared = lost_at.unwrap_or(content.hurdles.len());
            Outcome { is_won: lost_at.is_none(), stages_cleared, lost_at }
        };
        let endings = request.workers.map(request.runs, || Ok(()), |(), run| Ok(play(run)));
        endings.map_err(Failure::CannotStart)
    }

    fn outcome(_: &Content, ending: &Outcome) -> Outcome {
        *ending
    }

    fn details(_: &Request<Self>, endings: &[Outcome]) -> Output {
        let cleared = Vec::from_iter(endings.iter().map(|it| it.stages_cleared));
        Output { lines: Vec::new(), json: json!({ "cleared": cleared }) }
    }

    fn report(request: &Request<Self>) -> Result<Pages, Failure> {
        request.page_of_win_rates("docs/dice.md", "Dice", |runs| format!("{} runs", runs.len()))
    }
}
