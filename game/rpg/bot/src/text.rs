//! The result for designers.

use playtest::output::{Style, chart};
use rpg_schema::Content;
use sheetbake_types::message;

use crate::{
    simulation::Ending,
    summary::{self, Figures},
};

const MOST_STUCK_RUNS: usize = 10;

pub fn details(content: &Content, endings: &[Ending], style: Style) -> Vec<String> {
    let Figures { died, stuck, .. } = Figures::of(endings.iter());
    let mut lines = vec![style.translate(message!(
        "A run is one life, and is won by finishing the main line. {died} died and {stuck} got stuck.\nAfter each win rate: the winners' mean level, turns, and turns spent hunting for experience.",
        "每局只有一條命，完成主線就算獲勝。{died} 局陣亡，{stuck} 局卡關。\n勝率之後依序是獲勝者的平均等級、回合數，以及用來練功的回合數。"
    ))];
    lines.extend(summary::groups(content, endings).lines(style, |runs| {
        let it = Figures::of(runs.iter().map(|&run| &endings[run]));
        let (level, turns) = (figure(it.mean_level, 1), figure(it.mean_turns, 0));
        format!("{}{level}{turns}{}", chart::rate(it.rate), figure(it.mean_turns_hunting, 0))
    }));
    lines.extend(quests(content, endings, style));
    let title = message!("Where most heroes died", "最常陣亡的地點");
    lines.extend(summary::deadly_places(endings).lines(&title, style));
    let title = message!("What killed the most heroes", "最致命的怪物");
    lines.extend(summary::killers(endings).lines(&title, style));
    lines.extend(stuck_runs(endings, style));
    lines
}

fn figure(mean: Option<f64>, decimals: usize) -> String {
    mean.map_or(format!("{:>6}", "-"), |mean| format!("{mean:>6.decimals$}"))
}

fn quests(content: &Content, endings: &[Ending], style: Style) -> Vec<String> {
    let quests = summary::quests(content, endings);
    let mut losses = Vec::from_iter(quests.iter().map(|it| it.lost));
    losses.push(summary::lost_on(None, endings));
    let title = message!("\n  Done Level   Died  Share", "\n  完成  等級   陣亡   佔比");
    let rows = quests.iter().map(|it| {
        let name = it.quest.name.get(style.lang()).to_string();
        (format!("{:>6}{}", it.done, figure(it.mean_level, 1)), name)
    });
    let aside = style.translate(message!("(exploring or hunting)", "（探索或練功）"));
    let rows = rows.chain([(" ".repeat(12), aside)]).zip(chart::loss_bars(&losses));
    let rows = rows.map(|((figures, name), bar)| format!("{figures}{bar}  {name}"));
    [style.translate(title)].into_iter().chain(rows).collect()
}

fn stuck_runs(endings: &[Ending], style: Style) -> Vec<String> {
    let mut lines =
        Vec::from_iter(summary::stuck(endings).take(MOST_STUCK_RUNS).map(|(run, it)| {
            let (job, place, turns) = (it.hero.job, it.place.id, it.turns);
            let step = it.step.map_or("-".to_owned(), |step| step.id.to_string());
            style.translate(message!(
                "  Run {run} ({job}): at {place} on turn {turns}, with the step {step} to do",
                "  第 {run} 局（{job}）：第 {turns} 回合停在 {place}，未完成的步驟是 {step}"
            ))
        }));
    if !lines.is_empty() {
        let title = message!("\nRuns in which the bot found no way on", "\n機器人找不到出路的對局");
        lines.insert(0, style.translate(title));
    }
    lines
}
