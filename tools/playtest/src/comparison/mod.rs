//! `--against`: plays two versions of the content on the same seeds. Whatever comes in twos is the
//! version before, then the version after.

mod paired_runs;
mod text;

use game_common::Authored;
use serde_json::{Value, json};
use sheetbake::RowChange;
use sheetbake_types::message;

pub use self::{
    paired_runs::{PairedRuns, both},
    text::{more_line, shift_text},
};
use crate::{
    Failure, Playtest, Request, Revision,
    output::{
        Output, Style, chart,
        json::{merged, shift},
    },
};

const MOST_EDITS: usize = 12;

impl<P: Playtest> Request<P> {
    /// Plays the runs in both versions, and tells what was edited and what that did.
    pub fn compare(&self, revision: &Revision<P::Content>) -> Result<Output, Failure> {
        let (Revision { name, commit, .. }, runs) = (revision, self.runs);
        let is_missing = |tier| P::tiers(&revision.content).iter().all(|&(id, _)| id != tier);
        if let Some((tier, _)) = self.tier.filter(|&(tier, _)| is_missing(tier)) {
            return Err(Failure::Usage(message!(
                "{name} has no tier {tier}; with --tier, choose one that both versions have",
                "版本 {name} 沒有 {tier} 這個難度；請用 --tier 選一個兩個版本都有的難度"
            )));
        }
        let versions = message!(
            "{name} ({commit:.7}) → your workbooks",
            "{name}（{commit:.7}）→ 目前的活頁簿"
        );
        let versions = Output {
            lines: vec![self.style.translate(versions)],
            json: json!({ "against": name, "commit": commit }),
        };
        let mut heading = self.heading();
        heading.lines[0] += &self.style.translate(message!(
            ", {runs} runs of each. Brackets hold 95% intervals.",
            "，各玩 {runs} 局。括號內是 95% 信賴區間。"
        ));
        self.workers.progress.set_length(2 * runs as u64);
        let edits = edits(&revision.edits, self.style);
        Ok(Output::joined([versions, heading, edits, P::compare(self, revision)?]))
    }

    /// The same for each tier that both versions have.
    pub(crate) fn compare_every_tier(
        &self,
        revision: &Revision<P::Content>,
    ) -> Result<Output, Failure> {
        let (old, mut lines, mut list) = (P::tiers(&revision.content), Vec::new(), Vec::new());
        for tier in self.on_every_tier() {
            if tier.tier.is_none_or(|(id, _)| old.iter().any(|it| it.0 == id)) {
                self.workers.progress.reset();
                let output = tier.compare(revision)?;
                lines.extend(output.lines.into_iter().chain([String::new()]));
                list.push(output.json);
            }
        }
        Ok(Output {
            lines,
            json: json!({ "game": P::Content::NAME, "tier": "all", "tiers": list }),
        })
    }
}

impl<C> Revision<C> {
    /// What `play` gives for this version, and then for today's.
    pub fn play_both<T>(
        &self,
        today: &C,
        play: impl Fn(&C) -> Result<T, Failure>,
    ) -> Result<[T; 2], Failure> {
        let name = &self.name;
        let before = play(&self.content).map_err(|failure| match failure {
            Failure::CannotStart(why) => Failure::Usage(message!(
                "{name} cannot play these runs ({why}); choose another revision, or play only rows that both versions have (see --help)",
                "版本 {name} 無法試玩這些組合（{why}）；請改選其他版本，或只試玩兩個版本都有的項目（見 --help）"
            )),
            other => other,
        })?;
        Ok([before, play(today)?])
    }
}

/// The change over all the runs, and in the win rate of each of the game's groups.
pub(crate) fn by_groups<P: Playtest>(
    request: &Request<P>,
    revision: &Revision<P::Content>,
) -> Result<Output, Failure> {
    let (style, today) = (request.style, &request.content);
    let endings = revision.play_both(today, |content| P::play(request, content))?;
    let pairs = PairedRuns::new(request, revision, endings.each_ref().map(Vec::as_slice));
    let (usual, groups) = (pairs.output(style), P::groups(today, &endings[1]));
    let lines = [
        vec![String::new()],
        usual.lines,
        groups.lines(style, |runs| chart::shift(&pairs.wins_among(runs))),
        pairs.advice(style),
    ];
    let groups = groups.json(|runs| json!({ "wins": shift(&pairs.wins_among(runs)) }));
    let json = merged([json!({ "usual": usual.json }), groups]);
    Ok(Output { lines: lines.concat(), json })
}

pub(crate) fn edits(edits: &[RowChange], style: Style) -> Output {
    let rows = edits.len();
    let mut lines = vec![style.translate(match rows {
        0 => message!(
            "\nNo rule was edited. Wording, pictures and the order of rows do not count.",
            "\n規則沒有任何修改。文字、圖片與列的順序不算在內。"
        ),
        _ => message!("\nEdited rows: {rows}", "\n修改了 {rows} 列"),
    })];
    for edit in edits.iter().take(MOST_EDITS) {
        lines.extend(edit.lines.iter().map(|line| format!("  {} {line}", edit.table)));
    }
    lines.extend(more_line(rows, MOST_EDITS, style));
    let json = edits.iter().map(|RowChange { table, key, status, cells, .. }| {
        let mut edit = json!({ "table": table, "key": key.as_deref().unwrap_or(""), "kind": status });
        if !cells.is_empty() {
            let cell = |(column, [before, after]): &(_, [_; 2])| {
                json!({ "column": column, "before": before, "after": after })
            };
            edit["cells"] = cells.iter().map(cell).collect();
        }
        edit
    });
    Output { lines, json: json!({ "edits": Value::from_iter(json) }) }
}
