//! The result for designers.

use playtest::output::{Style, chart};
use sheetbake_types::message;
use survivors_schema::Content;

use crate::{
    simulation::Ending,
    summary::{self, WaveFigures, mean, win_rate},
};

pub fn details(content: &Content, endings: &[Ending], style: Style) -> Vec<String> {
    let title = message!("What ended the most runs", "最常見的敗因");
    let parts = [
        vec![doings(endings, style)],
        growth(endings, style),
        summary::groups(content, endings).lines(style, |runs| chart::rate(win_rate(endings, runs))),
        waves(endings, style),
        summary::killers(endings).lines(&title, style),
    ];
    parts.concat()
}

fn doings(endings: &[Ending], style: Style) -> String {
    let (altars, chests) = (mean(endings, |it| it.altars), mean(endings, |it| it.chests));
    let (quests, dashes) = (mean(endings, |it| it.quests), mean(endings, |it| it.dashes));
    style.translate(message!(
        "A run averages {altars:.1} altars, {chests:.1} chests, {quests:.1} quests fulfilled and {dashes:.1} dashes",
        "每局平均淨化 {altars:.1} 座祭壇、打開 {chests:.1} 個寶箱、完成 {quests:.1} 個任務、衝刺 {dashes:.1} 次"
    ))
}

fn growth(endings: &[Ending], style: Style) -> Vec<String> {
    let ((evolved, first), (endless, furthest)) =
        (summary::evolving(endings), summary::endless(endings));
    let evolving = first.map(|wave| {
        message!(
            "The weapon evolved in {evolved} runs, on average by wave {wave:.1}",
            "有 {evolved} 局的武器進化了，平均從第 {wave:.1} 波開始"
        )
    });
    let going_on = furthest.map(|wave| {
        message!(
            "{endless} runs went on into endless play, and reached wave {wave:.1} on average",
            "有 {endless} 局進入無盡模式，平均打到第 {wave:.1} 波"
        )
    });
    evolving.into_iter().chain(going_on).map(|line| style.translate(line)).collect()
}

fn waves(endings: &[Ending], style: Style) -> Vec<String> {
    let waves = summary::waves(endings);
    let losses = Vec::from_iter(waves.iter().map(|it| it.lost));
    let mut lines = vec![style.translate(message!(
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
