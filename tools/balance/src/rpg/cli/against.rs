//! `--against`: the same heroes in an earlier revision of the workbooks, pair by pair.

use sanguopai_schema::rpg::Content;
use serde_json::json;
use sheetbake_types::message;

use super::{json, text};
use crate::{
    cli::{Failure, Voice, json::merged, shift::Shift},
    revision::Revision,
    rpg::simulation::Batch,
    workers::Workers,
};

pub fn compare(
    revision: &str,
    today: &Content,
    batch: &Batch,
    workers: &Workers,
    voice: Voice,
) -> Result<String, Failure> {
    let Revision { commit, content: earlier } = Revision::<Content>::load_checked(revision)?;
    workers.progress.set_length(2 * batch.runs as u64);
    let before = batch.endings(&earlier, workers).map_err(|error| {
        Failure::Usage(message!(
            "{revision} cannot make these heroes ({error}); choose a revision with today's jobs, races and backgrounds",
            "版本 {revision} 無法建立這些英雄（{error}）；請改選職業、種族與背景和目前相同的版本"
        ))
    })?;
    let after = batch.endings(today, workers).map_err(Failure::cannot_start)?;
    let shift = |runs: &[usize]| {
        Shift::of(runs.iter().map(|&run| (before[run].is_won(), after[run].is_won())))
    };
    let all = shift(&Vec::from_iter(0..batch.runs));
    Ok(if voice.is_json {
        let whole =
            json!({ "against": revision, "commit": commit, "usual": { "wins": all.json() } });
        let groups = json::groups(today, &after, |it| json!({ "wins": shift(&it.runs).json() }));
        merged([whole, json::heading(batch), groups]).to_string()
    } else {
        let opening = all.opening(revision, &commit, &text::heading(batch, voice), voice);
        let groups = text::groups(today, &after, voice, |it| shift(&it.runs).text());
        format!("{opening}\n{}", groups.join("\n"))
    })
}
