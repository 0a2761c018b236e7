//! Sums up runs.

use std::{cmp::Reverse, collections::BTreeMap};

use sanguopai_schema::{
    Localized,
    survivors::{Content, Enemy},
};
use serde::Serialize;
use sheetbake_types::{Row, Table, Text};

use super::simulation::{Ending, WaveRecord};

/// The runs that share a character, a weapon or a place.
pub struct Group {
    pub id: Text,
    pub name: Localized,
    /// Positions in the endings.
    pub runs: Vec<usize>,
}

/// What the runs that began a wave met in it, on average.
#[derive(Serialize)]
pub struct WaveFigures {
    pub wave: usize,
    pub reached: usize,
    pub lost: usize,
    pub mean_seconds: f64,
    pub mean_crowd: f64,
    pub mean_kills: f64,
    pub mean_hits: f64,
    pub mean_crystals: f64,
    /// Of the runs that got through it.
    pub mean_purchases: f64,
}

/// By character, by weapon and by place, in the sheets' order. Rows that no run had are left out.
pub fn groups(content: &Content, endings: &[Ending]) -> [Vec<Group>; 3] {
    [
        group(content.characters, |it| it.name, endings, |it| it.weapon.character.key()),
        group(content.weapons, |it| it.name, endings, |it| it.weapon.key()),
        group(content.places, |it| it.name, endings, |it| it.place.key()),
    ]
}

fn group<T: Row<Key = Text>>(
    table: Table<T>,
    name: fn(&T) -> Localized,
    endings: &[Ending],
    key: fn(&Ending) -> Text,
) -> Vec<Group> {
    let groups = table.into_iter().map(|row| {
        let runs = (0..endings.len()).filter(|&run| key(&endings[run]) == row.key());
        Group { id: row.key(), name: name(row), runs: runs.collect() }
    });
    groups.filter(|group| !group.runs.is_empty()).collect()
}

/// As far as any run got.
pub fn waves(endings: &[Ending]) -> Vec<WaveFigures> {
    let furthest = endings.iter().map(|it| it.waves.len()).max().unwrap_or(0);
    let figures = |wave: usize| {
        let records = Vec::from_iter(endings.iter().filter_map(|it| it.waves.get(wave - 1)));
        let lost = endings.iter().filter(|it| !it.is_won && it.waves.len() == wave).count();
        let sum = |of: fn(&WaveRecord) -> f64| records.iter().copied().map(of).sum::<f64>();
        let reached = records.len();
        WaveFigures {
            wave,
            reached,
            lost,
            mean_seconds: sum(|it| it.seconds.into()) / reached as f64,
            mean_crowd: sum(|it| it.crowd as f64) / reached as f64,
            mean_kills: sum(|it| it.kills as f64) / reached as f64,
            mean_hits: sum(|it| it.hits as f64) / reached as f64,
            mean_crystals: sum(|it| it.crystals as f64) / reached as f64,
            mean_purchases: sum(|it| it.purchases as f64) / (reached - lost).max(1) as f64,
        }
    };
    (1..=furthest).map(figures).collect()
}

/// Who ended how many runs, the deadliest first. `None` stands for running out of time.
pub fn killers(endings: &[Ending]) -> Vec<(Option<&'static Enemy>, usize)> {
    let mut counts = BTreeMap::new();
    for Ending { killer, .. } in endings.iter().filter(|it| !it.is_won) {
        counts.entry(killer.map(|it| it.id)).or_insert((*killer, 0)).1 += 1;
    }
    let mut killers = Vec::from_iter(counts.into_values());
    killers.sort_by_key(|&(_, lost)| Reverse(lost));
    killers
}

pub fn mean(endings: &[Ending], of: fn(&Ending) -> u64) -> f64 {
    endings.iter().map(of).sum::<u64>() as f64 / endings.len() as f64
}
