//! Sums up pairs of runs.

use std::array;

use sanguopai_schema::{Content, Effect, Enemy, General, Trigger};
use sheetbake_types::Id;

use super::record::Record;
use crate::statistics::{Estimate, Shift};

pub struct Figures {
    pub wins: Shift,
    /// The mean of each version.
    pub stages_cleared: [f64; 2],
    /// Counts for a version the seeds on which it cleared more stages than the other. It tells of
    /// edits that move runs which are lost either way.
    pub further: Shift,
    /// The mean damage of a run's first winning hand, over the seeds that have one in both versions.
    /// A pair has seldom parted ways by then, so this shows edits too small for the win rate.
    pub first_blow: Option<[f64; 2]>,
    /// Counts for a version the seeds on which that hand did more damage than in the other.
    pub stronger: Shift,
    /// In the order of the chronicle after; enemies who have left it come last.
    pub stages: Vec<StageShift>,
    pub generals: Vec<Usage>,
}

pub struct StageShift {
    pub enemy: &'static Enemy,
    /// Its place in the chronicle after, from 1.
    pub stage: Option<usize>,
    pub losses: Shift,
}

pub struct Usage {
    pub id: Id<General>,
    /// The general's row in each version that has one.
    pub rows: [Option<&'static General>; 2],
    pub bought: Shift,
    /// Battles that began with the general on the roster, over all runs.
    pub battles: [u64; 2],
    pub firings: [u64; 2],
}

impl Usage {
    /// Whether the skill is in force all the time, and so has no firings to count.
    pub fn is_always_on(&self, version: usize) -> bool {
        self.rows[version]
            .is_some_and(|row| row.trigger == Trigger::Passive && row.effect != Effect::Copy)
    }

    pub fn firings_per_battle(&self, version: usize) -> Option<f64> {
        let (battles, firings) = (self.battles[version], self.firings[version]);
        (battles > 0 && !self.is_always_on(version)).then(|| firings as f64 / battles as f64)
    }
}

pub(super) struct Played<'a> {
    pub versions: &'a [Content; 2],
    pub records: [Vec<Record>; 2],
    /// The rules are the same, so no other seed could show a difference either.
    pub is_exact: bool,
}

impl Played<'_> {
    pub fn figures(&self, watched: &[Id<General>]) -> Figures {
        let cleared = |run: usize, version: usize| self.records[version][run].stages_cleared();
        let runs = self.records[0].len();
        let blows =
            |run: usize| Some([self.records[0][run].first_blow?, self.records[1][run].first_blow?]);
        let pairs = Vec::from_iter((0..runs).filter_map(blows));
        let mean_blow =
            |at: usize| pairs.iter().map(|pair| pair[at] as f64).sum::<f64>() / pairs.len() as f64;
        Figures {
            first_blow: (!pairs.is_empty()).then(|| array::from_fn(mean_blow)),
            stronger: self.shift(|at, run| blows(run).is_some_and(|it| it[at] > it[1 - at])),
            wins: self.shift(|version, run| self.records[version][run].ending.is_won),
            stages_cleared: array::from_fn(|version| {
                (0..runs).map(|run| cleared(run, version)).sum::<usize>() as f64 / runs as f64
            }),
            further: self.shift(|version, run| cleared(run, version) > cleared(run, 1 - version)),
            stages: self.stages(),
            generals: watched.iter().map(|&general| self.usage(general)).collect(),
        }
    }

    /// `happened` is asked of each version and run.
    fn shift(&self, happened: impl Fn(usize, usize) -> bool) -> Shift {
        let runs = 0..self.records[0].len();
        let shift = Shift::of(runs.map(|run| (happened(0, run), happened(1, run))));
        match self.is_exact {
            true => Shift { change: Estimate { value: 0.0, low: 0.0, high: 0.0 }, ..shift },
            false => shift,
        }
    }

    /// Matched by enemy, since an edit may add stages or reorder them.
    fn stages(&self) -> Vec<StageShift> {
        let chronicles = self.versions.each_ref().map(Content::chronicle);
        let kept = (1..).map(Some).zip(&chronicles[1]);
        let gone = chronicles[0].iter().filter(|it| self.versions[1].enemies.get(it.id).is_none());
        let stage_shift = |(stage, &enemy): (_, &&'static Enemy)| {
            let losses = self.shift(|version, run| {
                let ending = self.records[version][run].ending;
                !ending.is_won && chronicles[version][ending.stage].id == enemy.id
            });
            StageShift { enemy, stage, losses }
        };
        kept.chain(gone.map(|enemy| (None, enemy))).map(stage_shift).collect()
    }

    fn usage(&self, id: Id<General>) -> Usage {
        let services =
            |version: usize| self.records[version].iter().filter_map(|it| it.service(id));
        Usage {
            id,
            rows: self.versions.each_ref().map(|content| content.generals.get(id)),
            bought: self.shift(|version, run| {
                self.records[version][run].service(id).is_some_and(|it| it.is_bought)
            }),
            battles: array::from_fn(|at| services(at).map(|it| u64::from(it.battles)).sum()),
            firings: array::from_fn(|at| services(at).map(|it| u64::from(it.firings)).sum()),
        }
    }
}
