//! How a game answers whose runs go round the rows of some tables: plainly, or `--against` a revision.

use std::fmt::Display;

use game_common::Authored;
use serde_json::{Value, json};
use sheetbake_types::{Message, message};

use super::{Failure, Request};
use crate::{
    output::{Groups, Heading, Voice, chart, json},
    revision::Revision,
    statistics::Shift,
    workers::Workers,
};

/// A batch of runs, which can be played on any version of the content.
pub trait Playtest {
    type Content: Authored;
    /// How a run went.
    type Ending;
    type Error: Display;

    fn play(
        &self,
        content: &Self::Content,
        workers: &Workers,
    ) -> Result<Vec<Self::Ending>, Self::Error>;

    fn is_won(ending: &Self::Ending) -> bool;

    fn groups(content: &Self::Content, endings: &[Self::Ending]) -> Groups;

    /// What follows the heading and the win rate, for designers.
    fn lines(content: &Self::Content, endings: &[Self::Ending], voice: Voice) -> Vec<String>;

    /// The same for programs.
    fn json(content: &Self::Content, endings: &[Self::Ending]) -> Value;

    /// What to do about a revision that lacks a row of the batch.
    fn mismatch(revision: &str, error: Self::Error) -> Message;
}

impl Request {
    pub fn answer<P: Playtest>(
        &self,
        batch: &P,
        content: &P::Content,
        heading: &Heading,
        voice: Voice,
    ) -> Result<String, Failure> {
        let workers = &self.workers(heading.runs);
        if let Some(revision) = &self.against {
            return compare(batch, content, revision, heading, workers, voice);
        }
        let endings = batch.play(content, workers).map_err(Failure::cannot_start)?;
        let rate = endings.iter().map(P::is_won).collect();
        Ok(if voice.is_json {
            json::merged([heading.json(), json::rate(rate), P::json(content, &endings)]).to_string()
        } else {
            let opening = vec![heading.text(voice), chart::wins(rate, voice)];
            [opening, P::lines(content, &endings, voice)].concat().join("\n")
        })
    }
}

fn compare<P: Playtest>(
    batch: &P,
    today: &P::Content,
    revision: &str,
    heading: &Heading,
    workers: &Workers,
    voice: Voice,
) -> Result<String, Failure> {
    let (Revision { commit, content }, runs) = (Revision::load_checked(revision)?, heading.runs);
    workers.progress.set_length(2 * runs as u64);
    let mismatch = |error| Failure::Usage(P::mismatch(revision, error));
    let before = batch.play(&content, workers).map_err(mismatch)?;
    let after = batch.play(today, workers).map_err(Failure::cannot_start)?;
    let shift = |runs: &[usize]| {
        Shift::of(runs.iter().map(|&run| (P::is_won(&before[run]), P::is_won(&after[run]))))
    };
    let (all, groups) = (Vec::from_iter(0..runs), P::groups(today, &after));
    if voice.is_json {
        let wins = |runs: &[usize]| json!({ "wins": json::shift(&shift(runs)) });
        let opening = heading.json_against(revision, &commit);
        let parts = [opening, json!({ "usual": wins(&all) }), groups.json(wins)];
        return Ok(json::merged(parts).to_string());
    }
    let wins = |runs: &[usize]| chart::shift(&shift(runs));
    let key = voice.say(message!(
        "{runs} runs of each. Changes are in points, with 95% intervals; one that holds 0 may be chance.\n\nWin rate",
        "各玩 {runs} 局。變化以百分點計，括號內是 95% 信賴區間；區間包含 0 時，可能只是運氣。\n\n勝率"
    ));
    let opening = vec![heading.text_against(revision, &commit, voice), key, wins(&all)];
    Ok([opening, groups.lines(voice, wins)].concat().join("\n"))
}
