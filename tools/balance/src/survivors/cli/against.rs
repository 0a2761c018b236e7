//! `--against`: the same runs on an earlier revision of the workbooks, pair by pair.

use std::path::Path;

use sanguopai_content::{Gallery, pipeline, workbooks};
use sanguopai_schema::survivors::Content;
use serde_json::json;
use sheetbake::Report;
use sheetbake_types::message;

use super::{json, text};
use crate::{
    cli::{Failure, Voice, chart::percent},
    revision::Revision,
    statistics::{Estimate, Pairs},
    survivors::simulation::{Batch, Ending},
    workers::Workers,
};

pub fn compare(
    revision: &str,
    today: &Content,
    batch: &Batch,
    workers: &Workers,
    voice: Voice,
) -> Result<String, Failure> {
    let (root, mut report) = (Path::new(""), Report::default());
    let pipeline = pipeline::<Content>(root, &Gallery::open(root), &mut report);
    let pipeline = pipeline.ok_or_else(|| Failure::Workbooks(Box::new(report)))?;
    let Revision { commit, content } = Revision::load(revision, &workbooks::<Content>(), pipeline)?;
    workers.progress.set_length(2 * batch.runs as u64);
    let before = batch.endings(&content, workers).map_err(|error| {
        Failure::Usage(message!(
            "{revision} cannot play these runs ({error}); with --difficulty, --weapon and --place, choose what both versions have",
            "版本 {revision} 無法試玩這些組合（{error}）；請用 --difficulty、--weapon、--place 選兩個版本都有的項目"
        ))
    });
    let endings = before.and_then(|before| Ok([before, batch.endings(today, workers)?]));
    workers.progress.finish_and_clear();
    let endings = endings?;
    let (all, after) = (Shift::of(&endings, &Vec::from_iter(0..batch.runs)), &endings[1]);
    if voice.is_json {
        let parts = [
            json!({ "against": revision, "commit": commit }),
            json::heading(batch),
            json!({ "usual": { "wins": all.json() } }),
            json::groups(
                today,
                after,
                |group| json!({ "wins": Shift::of(&endings, &group.runs).json() }),
            ),
        ];
        return Ok(json::merged(parts).to_string());
    }
    let (runs, wins) = (batch.runs, all.text());
    let mut lines = vec![
        voice.say(message!("{revision} ({commit:.7}) → your workbooks", "{revision}（{commit:.7}）→ 目前的活頁簿")),
        text::heading(batch, voice),
        voice.say(message!(
            "{runs} runs of each. Changes are in points, with 95% intervals; one that holds 0 may be chance.\n\nWin rate\n{wins}",
            "各玩 {runs} 局。變化以百分點計，括號內是 95% 信賴區間；區間包含 0 時，可能只是運氣。\n\n勝率\n{wins}"
        )),
    ];
    lines
        .extend(text::groups(today, after, voice, |group| Shift::of(&endings, &group.runs).text()));
    Ok(lines.join("\n"))
}

/// The wins of some runs, before and after.
struct Shift {
    wins: [usize; 2],
    pairs: Pairs,
}

impl Shift {
    fn of(endings: &[Vec<Ending>; 2], runs: &[usize]) -> Self {
        let is_won = |version: usize, run: usize| endings[version][run].is_won;
        Self {
            wins: [0, 1].map(|version| runs.iter().filter(|&&run| is_won(version, run)).count()),
            pairs: runs.iter().map(|&run| (is_won(0, run), is_won(1, run))).collect(),
        }
    }

    fn text(&self) -> String {
        let [before, after] = self.wins.map(|wins| percent(wins as f64 / self.pairs.all as f64));
        let Estimate { value, low, high } = self.pairs.change();
        let [value, low, high] = [value, low, high].map(|share| share * 100.0);
        format!("{before:>8} → {after:>6}  {value:>+6.1} ({low:>+6.1} … {high:>+6.1})")
    }

    fn json(&self) -> serde_json::Value {
        let Estimate { value, low, high } = self.pairs.change();
        json!({
            "before": self.wins[0], "after": self.wins[1],
            "only_before": self.pairs.only_before, "only_after": self.pairs.only_after,
            "change": value, "interval": [low, high],
        })
    }
}
