//! Sums up runs.

use playtest::{
    output::{Cause, Grouping, Groups, LossCauses},
    statistics::Rate,
};
use serde::Serialize;
use sheetbake_types::{Row, message};
use survivors_schema::Content;

use crate::simulation::{Ending, WaveRecord};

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

pub fn groups(content: &Content, endings: &[Ending]) -> Groups {
    let runs = || endings.iter();
    let by_character = message!("Wins by character", "各角色的勝率");
    let by_weapon = message!("Wins by weapon", "各武器的勝率");
    let by_place = message!("Wins by place", "各地點的勝率");
    let characters = runs().map(|it| it.weapon.character.key());
    Groups(vec![
        Grouping::new(by_character, content.characters, |it| it.name, characters),
        Grouping::new(by_weapon, content.weapons, |it| it.name, runs().map(|it| it.weapon.key())),
        Grouping::new(by_place, content.places, |it| it.name, runs().map(|it| it.place.key())),
    ])
}

pub fn win_rate(endings: &[Ending], runs: &[usize]) -> Rate {
    runs.iter().map(|&run| endings[run].is_won).collect()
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

pub fn killers(endings: &[Ending]) -> LossCauses {
    let blame = |ending: &Ending| match ending.killer {
        Some(enemy) => Cause::row(enemy.key(), enemy.name),
        None => Cause::other(message!("(the boss would not fall)", "（遲遲打不倒首領）")),
    };
    endings.iter().filter(|it| !it.is_won).map(blame).collect()
}

pub fn mean(endings: &[Ending], of: fn(&Ending) -> u64) -> f64 {
    endings.iter().map(of).sum::<u64>() as f64 / endings.len() as f64
}

/// How many runs have the figure, and its mean over those.
fn among(endings: &[Ending], of: fn(&Ending) -> Option<f64>) -> (usize, Option<f64>) {
    let figures = Vec::from_iter(endings.iter().filter_map(of));
    (
        figures.len(),
        (!figures.is_empty()).then(|| figures.iter().sum::<f64>() / figures.len() as f64),
    )
}

pub fn evolving(endings: &[Ending]) -> (usize, Option<f64>) {
    among(endings, |it| it.evolved_by.map(|wave| wave as f64))
}

pub fn endless(endings: &[Ending]) -> (usize, Option<f64>) {
    among(endings, |it| it.furthest_wave.map(f64::from))
}
