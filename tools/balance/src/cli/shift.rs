//! How `--against` tells the change in a win rate, between runs that share their seeds.

use serde_json::{Value, json};
use sheetbake_types::message;

use super::{Voice, chart::percent};
use crate::statistics::{Estimate, Pairs};

/// The wins of some runs, before and after.
pub struct Shift {
    wins: [usize; 2],
    pairs: Pairs,
}

impl Shift {
    /// From whether each run was won before, and after.
    pub fn of(results: impl Iterator<Item = (bool, bool)> + Clone) -> Self {
        let before = results.clone().filter(|&(before, _)| before).count();
        let after = results.clone().filter(|&(_, after)| after).count();
        Self { wins: [before, after], pairs: results.collect() }
    }

    /// The top of a comparison, where this is the shift of all its runs.
    pub fn opening(&self, revision: &str, commit: &str, heading: &str, voice: Voice) -> String {
        let (runs, wins) = (self.pairs.all, self.text());
        voice.say(message!(
            "{revision} ({commit:.7}) → your workbooks\n{heading}\n{runs} runs of each. Changes are in points, with 95% intervals; one that holds 0 may be chance.\n\nWin rate\n{wins}",
            "{revision}（{commit:.7}）→ 目前的活頁簿\n{heading}\n各玩 {runs} 局。變化以百分點計，括號內是 95% 信賴區間；區間包含 0 時，可能只是運氣。\n\n勝率\n{wins}"
        ))
    }

    pub fn text(&self) -> String {
        let [before, after] = self.wins.map(|wins| percent(wins as f64 / self.pairs.all as f64));
        let Estimate { value, low, high } = self.pairs.change();
        let [value, low, high] = [value, low, high].map(|share| share * 100.0);
        format!("{before:>8} → {after:>6}  {value:>+6.1} ({low:>+6.1} … {high:>+6.1})")
    }

    pub fn json(&self) -> Value {
        let Estimate { value, low, high } = self.pairs.change();
        json!({
            "before": self.wins[0], "after": self.wins[1],
            "only_before": self.pairs.only_before, "only_after": self.pairs.only_after,
            "change": value, "interval": [low, high],
        })
    }
}
