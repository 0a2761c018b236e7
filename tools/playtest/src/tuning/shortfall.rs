//! Says why a search found no value.

use serde_json::json;
use sheetbake_types::{Message, message};

use super::{
    Tuning,
    scale::Scale,
    search::{Conclusion, Point, nearest},
};
use crate::{
    Playtest,
    output::{Output, chart},
};

impl<P: Playtest> Tuning<'_, P> {
    pub(super) fn shortfall(
        &self,
        conclusion: Conclusion,
        aim: f64,
        scale: Scale,
        points: &[Point],
    ) -> Output {
        let style = self.request.style;
        let [low, high] =
            [points.first(), points.last()].map(|it| it.map_or(scale.start, |it| it.value));
        let (status, verdict) = self.verdict(conclusion, aim, [low, high], points);
        let mut lines = vec![style.translate(verdict)];
        if matches!(conclusion, Conclusion::OutOfReach | Conclusion::NoClearEffect) {
            lines.extend(self.tried(points));
        }
        // The nearest refusal on each side is what stopped the search there.
        let refusals = || self.player.refusals.iter();
        let walls = [
            refusals().filter(|it| it.0 < low).max_by(|a, b| a.0.total_cmp(&b.0)),
            refusals().filter(|it| it.0 >= high).min_by(|a, b| a.0.total_cmp(&b.0)),
        ];
        let mut walls = Vec::from_iter(walls.into_iter().flatten());
        walls.dedup_by_key(|it| it.1.clone());
        lines.extend(walls.iter().map(|(value, why)| {
            style.translate(message!("{value} is refused: {why}", "{value} 無法使用：{why}"))
        }));
        lines.push(style.translate(message!("\nNothing was changed.", "\n沒有更動任何檔案。")));
        let walls =
            Vec::from_iter(walls.iter().map(|(value, why)| json!({ "value": value, "why": why })));
        let json = json!({ "status": status, "value": null, "refused": walls, "written": false });
        Output { lines, json }
    }

    fn verdict(
        &self,
        conclusion: Conclusion,
        aim: f64,
        [low, high]: [f64; 2],
        points: &[Point],
    ) -> (&'static str, Message) {
        let runs = points.first().map_or(0, |it| it.rate.runs);
        let more = 4 * self.request.runs;
        match (conclusion, nearest(points, aim)) {
            (Conclusion::OutOfReach, Some(Point { value, rate })) => {
                let share = chart::percent(rate.estimate().value);
                let verdict = message!(
                    "The target is out of reach of this cell: no value tried from {low} to {high} gives it. The nearest was {share}, at {value}. Tune another cell as well.",
                    "只調這一格達不到目標：從 {low} 到 {high} 試過的值都不行。最接近的是 {value}，勝率 {share}。請搭配調整其他儲存格。"
                );
                ("out_of_reach", verdict)
            }
            (Conclusion::NoClearEffect, _) => {
                let verdict = message!(
                    "This cell does not matter enough to tune by: from {low} to {high}, the win rate moved no more than chance would move it. Choose another cell, or look closer with --runs {more}.",
                    "這一格對勝率沒有明顯影響：從 {low} 到 {high}，勝率的變化都在誤差之內。請改調其他儲存格，或用 --runs {more} 看得更細。"
                );
                ("no_effect", verdict)
            }
            (Conclusion::NoEffect, _) if self.player.changes_no_rule() => {
                let verdict = message!(
                    "This cell does not matter: from {low} to {high}, it changes nothing that the rules read, by itself or through a formula.",
                    "這一格不影響勝率：從 {low} 到 {high}，規則會讀取的數值都沒有變，也沒有公式把它帶進去。"
                );
                ("no_effect", verdict)
            }
            (Conclusion::NoEffect, _) => {
                let verdict = message!(
                    "This cell does not matter here: from {low} to {high}, each of {runs} runs ended exactly as before. It may belong to another --tier, or to something that the bot never meets.",
                    "這一格在這裡不影響勝率：從 {low} 到 {high}，{runs} 局的結果都完全一樣。它可能屬於別的難度（--tier），或是機器人遇不到它。"
                );
                ("no_effect", verdict)
            }
            _ => {
                let verdict = message!(
                    "No other value of this cell could be played.",
                    "這一格沒有其他可以試玩的值。"
                );
                ("refused", verdict)
            }
        }
    }

    /// Every value that the search played.
    pub(super) fn tried(&self, points: &[Point]) -> Vec<String> {
        let heading =
            message!("\nValues tried, with 95% intervals:", "\n試過的值與 95% 信賴區間：");
        let rows = points.iter().map(|it| chart::value_bar(it.value, it.rate));
        [self.request.style.translate(heading)].into_iter().chain(rows).collect()
    }
}
