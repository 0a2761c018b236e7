//! A comparison for designers: what an edit did, and how sure that is.

use std::cmp::Reverse;

use sheetbake_types::{Message, message};

use super::PairedRuns;
use crate::{
    output::Style,
    statistics::{Direction, Estimate, Shift},
};

const MOST_STAGES: usize = 6;
/// Beyond this share of wins, or of losses, the win rate has little room to move.
const LOPSIDED: f64 = 0.9;

impl PairedRuns {
    pub(super) fn lines(&self, style: Style) -> Vec<String> {
        let wins = shift_text(&self.wins(), style);
        let ([before, after], [sooner, further]) =
            (self.mean_stages_cleared(), self.further().counts);
        let mut lines = vec![
            message!("  Win rate: {wins}", "  勝率：{wins}"),
            message!(
                "  Stages cleared: {before:.1} → {after:.1} on average. Runs that got further: {further}; that ended sooner: {sooner}",
                "  平均過關數：{before:.1} → {after:.1}。{further} 局走得更遠，{sooner} 局提早結束"
            ),
            verdict(&self.wins(), &self.further()),
        ];
        let mut moved = Vec::from_iter(self.stages().filter(|it| it.losses.size() > 0));
        moved.sort_by_key(|it| Reverse(it.losses.size()));
        moved.truncate(MOST_STAGES);
        moved.sort_by_key(|it| (it.number.is_none(), it.number));
        if !moved.is_empty() {
            lines.push(message!(
                "  Where runs end, the largest changes:",
                "  敗在哪一關，變化最大的幾關："
            ));
        }
        for it in moved {
            let number = it.number.map_or("-".to_owned(), |number| number.to_string());
            let (name, lost) = (it.stage.name.text(style.language), shift_text(&it.losses, style));
            lines.push(message!("  {number:>4} {name}: {lost}", "  {number:>4} {name}：{lost}"));
        }
        lines.into_iter().map(|line| style.translate(line)).collect()
    }

    /// How to read the figures, and how to get clearer ones.
    pub fn advice(&self, style: Style) -> Vec<String> {
        let (wins, mut lines) = (self.wins(), Vec::new());
        if wins.direction() != Direction::Same {
            lines.push(message!(
                "\n* The interval leaves out zero. About one line in twenty does so by luck; another --seed will tell.",
                "\n* 表示區間不含零。約每二十行會有一行純屬巧合，可換一個 --seed 確認。"
            ));
        }
        if wins.direction() == Direction::Unclear {
            let runs = 4 * wins.pairs.all;
            lines.push(message!(
                "--runs {runs} would make the intervals about half as wide.",
                "改用 --runs {runs} 可讓區間縮小約一半。"
            ));
            if self.has_tiers
                && wins.shares().iter().all(|&share| share.max(1.0 - share) > LOPSIDED)
            {
                lines.push(message!(
                    "Nearly all these runs end alike. A --tier on which the bot wins about half shows more.",
                    "這些局的勝負幾乎一面倒。用 --tier 選勝率接近一半的難度，較容易看出差別。"
                ));
            }
        }
        lines.into_iter().map(|line| style.translate(line)).collect()
    }
}

/// The last line of a list of which only the first are `shown`.
pub fn more_line(all: usize, shown: usize, style: Style) -> Option<String> {
    let more = all.checked_sub(shown).filter(|&more| more > 0)?;
    Some(style.translate(message!(
        "  and {more} more, which --format json lists",
        "  另有 {more} 項，可用 --format json 全部列出"
    )))
}

pub fn shift_text(shift: &Shift, style: Style) -> String {
    let [before, after] = shift.shares().map(|share| format!("{:.1}%", share * 100.0));
    let Estimate { value, low, high } = shift.change;
    let [value, low, high] = [value, low, high].map(|share| format!("{:+.1}", share * 100.0));
    let mark = match shift.direction() {
        Direction::Same => return style.translate(message!("{after}, unchanged", "{after}，不變")),
        Direction::Unclear => "",
        Direction::Up | Direction::Down => " *",
    };
    style.translate(message!(
        "{before} → {after}, {value} points ({low} to {high}){mark}",
        "{before} → {after}，{value} 個百分點（{low}～{high}）{mark}"
    ))
}

fn verdict(wins: &Shift, further: &Shift) -> Message {
    let [harder, easier] = [-wins.change.low, wins.change.high].map(|share| share * 100.0);
    match (wins.direction(), further.direction()) {
        (Direction::Same, _) => {
            message!(
                "  Exactly the same: every run ended as before.",
                "  完全相同：每一局的結果都和原來一樣。"
            )
        }
        (Direction::Up, _) => message!("  The game got easier.", "  遊戲變簡單了。"),
        (Direction::Down, _) => message!("  The game got harder.", "  遊戲變難了。"),
        (_, Direction::Up) => message!(
            "  Runs get further, though the win rate shows no clear change.",
            "  能走得更遠，但勝率看不出明確的變化。"
        ),
        (_, Direction::Down) => message!(
            "  Runs end sooner, though the win rate shows no clear change.",
            "  較早落敗，但勝率看不出明確的變化。"
        ),
        _ => message!(
            "  No clear change: the win rate may be up to {harder:.1} points lower or {easier:.1} higher.",
            "  看不出明確的變化：勝率最多可能低 {harder:.1} 或高 {easier:.1} 個百分點。"
        ),
    }
}
