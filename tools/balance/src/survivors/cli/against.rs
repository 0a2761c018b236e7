//! `--against`: the same runs on an earlier revision of the workbooks, pair by pair.

use sanguopai_schema::survivors::Content;
use serde_json::json;
use sheetbake_types::message;

use super::{json, text};
use crate::{
    cli::{Failure, Voice, json::merged, shift::Shift},
    revision::Revision,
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
    let Revision { commit, content } = Revision::<Content>::load_checked(revision)?;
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
    let (all, after) = (shift(&endings, &Vec::from_iter(0..batch.runs)), &endings[1]);
    if voice.is_json {
        let parts = [
            json!({ "against": revision, "commit": commit }),
            json::heading(batch),
            json!({ "usual": { "wins": all.json() } }),
            json::groups(
                today,
                after,
                |group| json!({ "wins": shift(&endings, &group.runs).json() }),
            ),
        ];
        return Ok(merged(parts).to_string());
    }
    let mut lines = vec![all.opening(revision, &commit, &text::heading(batch, voice), voice)];
    lines.extend(text::groups(today, after, voice, |group| shift(&endings, &group.runs).text()));
    Ok(lines.join("\n"))
}

fn shift([before, after]: &[Vec<Ending>; 2], runs: &[usize]) -> Shift {
    Shift::of(runs.iter().map(|&run| (before[run].is_won, after[run].is_won)))
}
