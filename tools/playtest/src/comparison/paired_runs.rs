//! Sums up pairs of runs that share their seed.

use serde_json::{Value, json};

use crate::{
    Outcome, Playtest, Request, Revision, Stage,
    output::{Output, Style, json::shift},
    statistics::{Estimate, Shift},
};

pub struct PairedRuns {
    outcomes: [Vec<Outcome>; 2],
    stages: [Vec<Stage>; 2],
    stage_key: &'static str,
    pub(super) has_tiers: bool,
    /// The rules are the same, so no other seed could show a difference either.
    is_exact: bool,
}

pub(super) struct StageShift<'a> {
    pub stage: &'a Stage,
    /// Its place in the version after, from 1.
    pub number: Option<usize>,
    pub losses: Shift,
}

/// An object with a figure of each version.
pub fn both(of: impl Fn(usize) -> Value) -> Value {
    json!({ "before": of(0), "after": of(1) })
}

impl PairedRuns {
    pub fn new<P: Playtest>(
        request: &Request<P>,
        revision: &Revision<P::Content>,
        endings: [&[P::Ending]; 2],
    ) -> Self {
        let versions = [&revision.content, &request.content];
        let outcomes = [0, 1]
            .map(|at| Vec::from_iter(endings[at].iter().map(|it| P::outcome(versions[at], it))));
        let is_exact = revision.edits.is_empty() && outcomes[0] == outcomes[1];
        let (stages, has_tiers) = (versions.map(P::stages), request.tier.is_some());
        Self { outcomes, stages, stage_key: P::STAGE_KEY, has_tiers, is_exact }
    }

    /// The change in how often something happens. `happened` is asked of each version and run.
    pub fn shift(&self, happened: impl Fn(usize, usize) -> bool) -> Shift {
        self.shift_among(0..self.outcomes[0].len(), happened)
    }

    fn shift_among(
        &self,
        runs: impl Iterator<Item = usize> + Clone,
        happened: impl Fn(usize, usize) -> bool,
    ) -> Shift {
        let shift = Shift::of(runs.map(|run| (happened(0, run), happened(1, run))));
        match self.is_exact {
            true => Shift { change: Estimate { value: 0.0, low: 0.0, high: 0.0 }, ..shift },
            false => shift,
        }
    }

    pub fn wins(&self) -> Shift {
        self.shift(|version, run| self.outcomes[version][run].is_won)
    }

    pub(super) fn wins_among(&self, runs: &[usize]) -> Shift {
        self.shift_among(runs.iter().copied(), |version, run| self.outcomes[version][run].is_won)
    }

    /// Counts for a version the seeds on which it cleared more stages than the other. It shows
    /// edits that matter only in runs which are lost either way.
    pub(super) fn further(&self) -> Shift {
        let cleared = |version: usize, run: usize| self.outcomes[version][run].stages_cleared;
        self.shift(|version, run| cleared(version, run) > cleared(1 - version, run))
    }

    pub(super) fn mean_stages_cleared(&self) -> [f64; 2] {
        self.outcomes.each_ref().map(|runs| {
            runs.iter().map(|it| it.stages_cleared).sum::<usize>() as f64 / runs.len() as f64
        })
    }

    /// Matched by id, since an edit may add stages or reorder them. Removed stages come last.
    pub(super) fn stages(&self) -> impl Iterator<Item = StageShift<'_>> {
        let [before, after] = &self.stages;
        let removed = before.iter().filter(|old| after.iter().all(|new| new.id != old.id));
        let stages = (1..).map(Some).zip(after).chain(removed.map(|stage| (None, stage)));
        stages.map(|(number, stage)| {
            let losses = self.shift(|version, run| {
                let lost_at = self.outcomes[version][run].lost_at;
                let lost_at = lost_at.and_then(|at| self.stages[version].get(at));
                lost_at.is_some_and(|it| it.id == stage.id)
            });
            StageShift { stage, number, losses }
        })
    }

    /// The win rate, how far runs get and where they end. In JSON, shares are of all the runs.
    pub fn output(&self, style: Style) -> Output {
        let stages = self.stages().map(|it| {
            json!({ self.stage_key: it.stage.id, "stage": it.number, "lost": shift(&it.losses) })
        });
        let json = json!({
            "wins": shift(&self.wins()),
            "further": shift(&self.further()),
            "mean_stages_cleared": both(|version| json!(self.mean_stages_cleared()[version])),
            "stages": Value::from_iter(stages),
        });
        Output { lines: self.lines(style), json }
    }
}
