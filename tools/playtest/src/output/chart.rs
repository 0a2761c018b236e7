//! The lines in which every game tells how its runs went.

use game_common::format_number;
use sheetbake_types::message;

use super::Style;
use crate::statistics::{Estimate, Rate, Shift};

/// The longest bar, in characters.
const BAR: usize = 30;

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub fn wins(rate: Rate, style: Style) -> String {
    let (Rate { wins, runs }, Estimate { value, low, high }) = (rate, rate.estimate());
    let [value, low, high] = [value, low, high].map(percent);
    style.translate(message!(
        "Won {wins} of {runs} runs: {value} (95% interval {low} to {high})",
        "{runs} 局中獲勝 {wins} 局：{value}（95% 信賴區間 {low}～{high}）"
    ))
}

/// Wins out of runs, with the interval. It is always equally wide.
pub fn rate(rate: Rate) -> String {
    let (Rate { wins, runs }, Estimate { value, low, high }) = (rate, rate.estimate());
    let [value, low, high] = [value, low, high].map(|share| share * 100.0);
    format!("{wins:>5}/{runs:<5} {value:>5.1}% ({low:>3.0}–{high:>3.0})")
}

/// A value of a cell, its win rate and a bar. It is always equally wide.
pub(crate) fn value_bar(value: f64, wins: Rate) -> String {
    let bar = "█".repeat((wins.wins * BAR).div_ceil(wins.runs.max(1)));
    format!("{value:>12} {}  {bar:<BAR$}", rate(wins))
}

/// Two shares and the change between them, with its interval. It is always equally wide.
pub fn shift(shift: &Shift) -> String {
    let [before, after] = shift.shares().map(percent);
    let Estimate { value, low, high } = shift.change;
    let [value, low, high] = [value, low, high].map(|share| share * 100.0);
    format!("{before:>8} → {after:>6}  {value:>+6.1} ({low:>+6.1} … {high:>+6.1})")
}

/// For each count of lost runs: the count, its share of them all, and a bar. All are equally wide.
pub fn loss_bars(losses: &[usize]) -> impl Iterator<Item = String> {
    let all = losses.iter().sum::<usize>().max(1);
    let most = losses.iter().copied().fold(1, usize::max);
    losses.iter().map(move |&lost| {
        let (share, bar) =
            (100.0 * lost as f64 / all as f64, "█".repeat((lost * BAR).div_ceil(most)));
        format!("{:>7} {share:>5.1}%  {bar:<BAR$}", format_number(lost as f64))
    })
}
