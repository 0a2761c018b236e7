//! The result for designers. Names end their lines, so that columns line up in any script.

use sanguopai_schema::rpg::Content;
use sheetbake_types::message;

use crate::{
    cli::{Voice, chart},
    rpg::{
        bot::BotKind,
        simulation::{Batch, Ending},
        summary::{self, Figures, Group},
    },
};

const LONGEST_LIST: usize = 10;

pub fn result(content: &Content, batch: &Batch, endings: &[Ending], voice: Voice) -> String {
    let Figures { rate, died, stuck, .. } = Figures::of(endings.iter());
    let mut lines = vec![heading(batch, voice), chart::wins(rate, voice)];
    lines.push(voice.say(message!(
        "A run is one life, and is won by finishing the main line. {died} died and {stuck} got stuck.\nAfter each win rate: the winners' mean level, turns, and turns spent hunting for experience.",
        "每局只有一條命，完成主線就算獲勝。{died} 局陣亡，{stuck} 局卡關。\n勝率之後依序是獲勝者的平均等級、回合數，以及用來練功的回合數。"
    )));
    lines.extend(groups(content, endings, voice, |group| {
        let it = group.figures(endings);
        let (level, turns) = (figure(it.mean_level, 1), figure(it.mean_turns, 0));
        format!("{}{level}{turns}{}", chart::rate(it.rate), figure(it.mean_turns_hunting, 0))
    }));
    lines.extend(quests(content, endings, voice));
    lines.extend(tolls(endings, voice));
    lines.extend(stuck_runs(endings, voice));
    lines.join("\n")
}

pub fn heading(batch: &Batch, voice: Voice) -> String {
    let seed = batch.seed;
    voice.say(match batch.bot {
        BotKind::Expert => message!("The expert bot, seed {seed}", "高手機器人，種子 {seed}"),
        BotKind::Thorough => message!("The thorough bot, seed {seed}", "全任務機器人，種子 {seed}"),
    })
}

/// A list each of the jobs, races and backgrounds, with the `figures` of each row.
pub fn groups(
    content: &Content,
    endings: &[Ending],
    voice: Voice,
    figures: impl Fn(&Group) -> String,
) -> Vec<String> {
    let titles = [
        message!("\nWins by job", "\n各職業的勝率"),
        message!("\nWins by race", "\n各種族的勝率"),
        message!("\nWins by background", "\n各背景的勝率"),
    ];
    let line = |group: &Group| format!("{}  {}", figures(group), group.name.get(voice.lang()));
    let lists = titles.into_iter().zip(summary::groups(content, endings));
    lists
        .flat_map(|(title, rows)| {
            [vec![voice.say(title)], rows.iter().map(line).collect()].concat()
        })
        .collect()
}

fn figure(mean: Option<f64>, decimals: usize) -> String {
    mean.map_or(format!("{:>6}", "-"), |mean| format!("{mean:>6.decimals$}"))
}

fn quests(content: &Content, endings: &[Ending], voice: Voice) -> Vec<String> {
    let quests = summary::quests(content, endings);
    let mut losses = Vec::from_iter(quests.iter().map(|it| it.lost));
    losses.push(summary::lost_on(None, endings));
    let title = message!("\n  Done Level   Died  Share", "\n  完成  等級   陣亡   佔比");
    let rows = quests.iter().map(|it| {
        let name = it.quest.name.get(voice.lang()).to_string();
        (format!("{:>6}{}", it.done, figure(it.mean_level, 1)), name)
    });
    let aside = voice.say(message!("(exploring or hunting)", "（探索或練功）"));
    let rows = rows.chain([(" ".repeat(12), aside)]).zip(chart::loss_bars(&losses));
    let rows = rows.map(|((figures, name), bar)| format!("{figures}{bar}  {name}"));
    [voice.say(title)].into_iter().chain(rows).collect()
}

fn tolls(endings: &[Ending], voice: Voice) -> Vec<String> {
    let titles = [
        message!("\nWhere most heroes died", "\n最常陣亡的地點"),
        message!("\nWhat killed the most heroes", "\n最致命的怪物"),
    ];
    let mut lines = Vec::new();
    for (title, tolls) in titles.into_iter().zip(summary::tolls(endings)) {
        let losses = Vec::from_iter(tolls.iter().map(|&(.., lost)| lost));
        let rows = tolls.iter().zip(chart::loss_bars(&losses)).take(LONGEST_LIST);
        lines.extend((!tolls.is_empty()).then(|| voice.say(title)));
        lines.extend(rows.map(|((_, name, _), bar)| format!("{bar}  {}", name.get(voice.lang()))));
    }
    lines
}

fn stuck_runs(endings: &[Ending], voice: Voice) -> Vec<String> {
    let mut lines = Vec::from_iter(summary::stuck(endings).take(LONGEST_LIST).map(|(run, it)| {
        let (job, place, turns) = (it.hero.job, it.place.id, it.turns);
        let step = it.step.map_or("-".to_owned(), |step| step.id.to_string());
        voice.say(message!(
            "  Run {run} ({job}): at {place} on turn {turns}, with the step {step} to do",
            "  第 {run} 局（{job}）：第 {turns} 回合停在 {place}，未完成的步驟是 {step}"
        ))
    }));
    if !lines.is_empty() {
        let title = message!("\nRuns in which the bot found no way on", "\n機器人找不到出路的對局");
        lines.insert(0, voice.say(title));
    }
    lines
}
