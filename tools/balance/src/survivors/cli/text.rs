//! The result for designers. Names end their lines, so that columns line up in any script.

use sanguopai_schema::survivors::Content;
use sheetbake_types::message;

use super::{group_rate, win_rate};
use crate::{
    cli::{Voice, chart},
    survivors::{
        bot::BotKind,
        simulation::{Batch, Ending},
        summary::{self, Group, WaveFigures, mean},
    },
};

const MOST_KILLERS: usize = 10;

pub fn result(content: &Content, batch: &Batch, endings: &[Ending], voice: Voice) -> String {
    let mut lines =
        vec![heading(batch, voice), chart::wins(win_rate(endings), voice), doings(endings, voice)];
    lines.extend(groups(content, endings, voice, |group| chart::rate(group_rate(group, endings))));
    lines.extend(waves(endings, voice));
    lines.extend(killers(endings, voice));
    lines.join("\n")
}

pub fn heading(batch: &Batch, voice: Voice) -> String {
    let bot = voice.say(match batch.bot {
        BotKind::Expert => message!("expert", "高手"),
        BotKind::Still => message!("still", "站著不動的"),
    });
    chart::heading(&bot, batch.difficulty.name, batch.seed, voice)
}

/// A list each of the characters, weapons and places, with the `figures` of each row.
pub fn groups(
    content: &Content,
    endings: &[Ending],
    voice: Voice,
    figures: impl Fn(&Group) -> String,
) -> Vec<String> {
    let titles = [
        message!("\nWins by character", "\n各角色的勝率"),
        message!("\nWins by weapon", "\n各武器的勝率"),
        message!("\nWins by place", "\n各地點的勝率"),
    ];
    let mut lines = Vec::new();
    for (title, groups) in titles.into_iter().zip(summary::groups(content, endings)) {
        lines.push(voice.say(title));
        lines.extend(
            groups.iter().map(|it| format!("{}  {}", figures(it), it.name.get(voice.lang()))),
        );
    }
    lines
}

fn doings(endings: &[Ending], voice: Voice) -> String {
    let (altars, chests) = (mean(endings, |it| it.altars), mean(endings, |it| it.chests));
    let (quests, dashes) = (mean(endings, |it| it.quests), mean(endings, |it| it.dashes));
    voice.say(message!(
        "A run averages {altars:.1} altars, {chests:.1} chests, {quests:.1} quests fulfilled and {dashes:.1} dashes",
        "每局平均淨化 {altars:.1} 座祭壇、打開 {chests:.1} 個寶箱、完成 {quests:.1} 個任務、衝刺 {dashes:.1} 次"
    ))
}

fn waves(endings: &[Ending], voice: Voice) -> Vec<String> {
    let waves = summary::waves(endings);
    let losses = Vec::from_iter(waves.iter().map(|it| it.lost));
    let mut lines = vec![voice.say(message!(
        "\n Wave Seconds   Crowd   Kills    Hits Crystals    Buys    Lost  Share",
        "\n 波次    秒數  敵人數    擊殺    受擊     魔晶    購買    敗局   佔比"
    ))];
    for (figures, bar) in waves.iter().zip(chart::loss_bars(&losses)) {
        let WaveFigures { wave, mean_seconds, mean_crowd, mean_kills, .. } = figures;
        let WaveFigures { mean_hits, mean_crystals, mean_purchases, .. } = figures;
        lines.push(format!(
            "{wave:>5} {mean_seconds:>7.0} {mean_crowd:>7.0} {mean_kills:>7.0} {mean_hits:>7.1} \
             {mean_crystals:>8.0} {mean_purchases:>7.1} {}",
            bar.trim_end()
        ));
    }
    lines
}

fn killers(endings: &[Ending], voice: Voice) -> Vec<String> {
    let killers = summary::killers(endings);
    let losses = Vec::from_iter(killers.iter().map(|&(_, lost)| lost));
    let title = voice.say(message!("\nWhat ended the most runs", "\n最常見的敗因"));
    let lines =
        killers.iter().zip(chart::loss_bars(&losses)).map(|((enemy, _), bar)| match enemy {
            Some(enemy) => format!("{bar}  {}", enemy.name.get(voice.lang())),
            None => {
                voice.say(message!("{bar}  (the boss would not fall)", "{bar}  （遲遲打不倒首領）"))
            }
        });
    (!killers.is_empty()).then_some(title).into_iter().chain(lines.take(MOST_KILLERS)).collect()
}
