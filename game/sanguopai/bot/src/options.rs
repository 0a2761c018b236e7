//! `cargo xtask balance` and `tune`.

use std::path::Path;

use game_common::Localized;
use playtest::{
    BotName, Failure, GameCommand, Outcome, Playtest, Request, Revision, Stage, Target, names,
    output::{Output, chart},
    report::Pages,
    workers::run_seed,
};
use sanguopai_rules::Setup;
use sanguopai_schema::{Content, Tier};
use serde_json::{Value, json};
use sheetbake::Report;
use sheetbake_types::{Id, Row, Text, message};

use crate::{
    bots::{BotKind, Ratings},
    comparison, report,
    rule_tables::RuleTables,
    score,
    simulation::{
        Batch, Ending, first_hand_share, losses_by_stage, mean_generals, median_overkill,
        stage_holders,
    },
    studies::Studies,
};

#[derive(Clone, clap::Args)]
pub struct Options {
    /// With --against, follow this general, by id or name, and also play runs that start with them. In tune, every run starts with them
    #[arg(long, value_name = "ID", requires = "against")]
    pub(crate) general: Option<String>,
    /// The lord whom every run starts with, by id or name [default: the first]
    #[arg(long, value_name = "ID")]
    lord: Option<String>,
}

/// How the run of this number starts.
pub fn setup(
    request: &Request<Options>,
    content: &Content,
) -> Result<impl Fn(usize) -> Setup + Sync + use<>, Failure> {
    let named = |typed| names::find(content.lords, |it| it.name, message!("lord", "主公"), typed);
    let lord = request.options.lord.as_deref().map(named).transpose()?.map(|it| it.id);
    let (seed, tier) = (request.seed, request.tier.map(|(id, _)| Id::new(id)));
    Ok(move |run| Setup { seed: run_seed(seed, run), tier, lord, ..Setup::default() })
}

impl Playtest for Options {
    type Content = Content;
    type BotKind = BotKind;
    type Ending = Ending;

    const ABOUT: &str = "三國派, the blackjack roguelike";
    const BOTS: &[(BotName, BotKind)] = &[
        (
            BotName {
                id: "expert",
                chinese: "高手",
                about: "counts cards, and shops by what skills are measured to do",
            },
            BotKind::Expert,
        ),
        (
            BotName {
                id: "naive",
                chinese: "新手",
                about: "hits under 17, never discards, and buys the dearest general that fits",
            },
            BotKind::Naive,
        ),
        (
            BotName {
                id: "routine",
                chinese: "照本宣科",
                about: "shops as the expert does, but hits to the limit and discards to the highest total",
            },
            BotKind::Routine,
        ),
        (
            BotName {
                id: "coasting",
                chinese: "坐吃老本",
                about: "is the expert, but buys nothing after stage 22",
            },
            BotKind::Coasting,
        ),
    ];
    const DEFAULT_RUNS: u32 = 2000;
    const TUNING_RUNS: u32 = 3000;
    const TIER_TABLE: &str = Tier::TABLE;
    const STAGE_KEY: &str = "enemy";
    const COMMANDS: &[GameCommand] = &[score::COMMAND];

    fn content_faults(content: &Content) -> Result<Vec<sheetbake_types::Finding>, Failure> {
        crate::idle_skills::idle_skills(content).map_err(Failure::cannot_start)
    }

    fn tiers(content: &Content) -> Vec<(Text, Localized)> {
        content.ladder().iter().map(|it| (it.id.key(), it.name)).collect()
    }

    fn stages(content: &Content) -> Vec<Stage> {
        stage_holders(content).iter().map(|it| Stage::of_row(it.id.key(), it.name)).collect()
    }

    fn target(content: &Content, tier: Option<Text>) -> Option<Target> {
        let tier = content.tiers.find(tier?.as_str())?;
        Target::new(tier.min_win_rate, tier.max_win_rate)
    }

    fn play(request: &Request<Self>, content: &Content) -> Result<Vec<Ending>, Failure> {
        let kind = message!("general", "武將");
        let named = |typed| names::find(content.generals, |it| it.name, kind, typed);
        let gift = request.options.general.as_deref().map(named).transpose()?;
        let (gifts, usual) = (Vec::from_iter(gift.map(|it| it.id)), setup(request, content)?);
        let (kind, ratings) = (request.bot, &Ratings::new(content));
        let setup = &|run| Setup { generals: gifts.clone(), ..usual(run) };
        let batch =
            Batch { content, runs: request.runs, setup, bot: &|| kind.build(ratings, &gifts) };
        batch.endings(&request.workers).map_err(Failure::cannot_start)
    }

    fn outcome(_: &Content, &Ending { is_won, stage, .. }: &Ending) -> Outcome {
        let stages_cleared = stage + usize::from(is_won);
        Outcome { is_won, stages_cleared, lost_at: (!is_won).then_some(stage) }
    }

    fn details(Request { content, style, .. }: &Request<Self>, endings: &[Ending]) -> Output {
        let (chronicle, generals) = (stage_holders(content), mean_generals(endings));
        let losses = losses_by_stage(endings, chronicle.len());
        let mut lines = vec![style.translate(message!(
            "A run ends with {generals:.1} generals on average",
            "結束時平均持有 {generals:.1} 位武將"
        ))];
        let at_once = first_hand_share(endings);
        lines.extend(at_once.map(|share| {
            let percent = 100.0 * share;
            style.translate(message!(
                "{percent:.0}% of the battles won took one hand",
                "獲勝的戰鬥有 {percent:.0}% 只出了一手牌"
            ))
        }));
        if endings.iter().any(|it| !it.is_won) {
            let header = message!("\nStage    Lost  Share", "\n 關卡    敗局   佔比");
            lines.push(style.translate(header));
        }
        for (stage, bar) in chart::loss_bars(&losses).enumerate().filter(|it| losses[it.0] > 0) {
            let name = chronicle[stage].name.get(style.lang());
            lines.push(format!("{:>5} {bar}  {name}", stage + 1));
        }
        let stages = chronicle.iter().zip(&losses).enumerate().map(|(stage, (enemy, lost))| {
            json!({ "enemy": enemy.id, "lost": lost, "median_overkill": median_overkill(endings, stage) })
        });
        let json = json!({
            "mean_generals": generals, "first_hand_share": at_once, "stages": Value::from_iter(stages),
        });
        Output { lines, json }
    }

    fn report(request: &Request<Self>) -> Result<Pages, Failure> {
        let Request { content, workers, .. } = request;
        let studies =
            Studies { content, ratings: &Ratings::new(content), workers, seed: request.seed };
        let findings = studies.findings(request.runs).map_err(Failure::cannot_start)?;
        Ok(report::pages(&request.page_opening("Balance"), content, &findings))
    }

    fn read_revision(
        _: &Path,
        folder: &Path,
        today: &Content,
        report: &mut Report,
    ) -> Option<Content> {
        RuleTables::read(folder, *today, report)
    }

    fn compare(request: &Request<Self>, revision: &Revision<Content>) -> Result<Output, Failure> {
        comparison::compare(request, revision)
    }
}
