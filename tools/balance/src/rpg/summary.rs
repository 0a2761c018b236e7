//! Sums up runs.

use std::{cmp::Reverse, collections::BTreeMap};

use sanguopai_schema::{
    Localized,
    rpg::{Content, Quest},
};
use serde::Serialize;
use sheetbake_types::Text;

use super::simulation::{Ending, Fate};
use crate::statistics::Rate;

/// The runs that share a job, a race or a background.
pub struct Group {
    pub id: Text,
    pub name: Localized,
    /// Positions in the endings.
    pub runs: Vec<usize>,
}

/// How some runs went. The means are of those that were won.
#[derive(Serialize)]
pub struct Figures {
    #[serde(skip)]
    pub rate: Rate,
    pub died: usize,
    pub stuck: usize,
    pub mean_level: Option<f64>,
    pub mean_turns: Option<f64>,
    pub mean_turns_hunting: Option<f64>,
}

pub struct QuestFigures {
    pub quest: &'static Quest,
    pub done: usize,
    /// On finishing it.
    pub mean_level: Option<f64>,
    pub lost: usize,
}

/// A row's id and name, and the deaths that are laid to it.
pub type Toll = (Text, Localized, usize);

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

impl Figures {
    pub fn of<'a>(endings: impl Iterator<Item = &'a Ending> + Clone) -> Self {
        let with = |fate| endings.clone().filter(move |it| it.fate == fate);
        Self {
            rate: endings.clone().map(Ending::is_won).collect(),
            died: with(Fate::Died).count(),
            stuck: with(Fate::Stuck).count(),
            mean_level: mean(with(Fate::Won).map(|it| it.level.into())),
            mean_turns: mean(with(Fate::Won).map(|it| it.turns as f64)),
            mean_turns_hunting: mean(with(Fate::Won).map(|it| it.turns_hunting.into())),
        }
    }
}

impl Group {
    pub fn figures(&self, endings: &[Ending]) -> Figures {
        Figures::of(self.runs.iter().map(|&run| &endings[run]))
    }
}

/// By job, by race and by background, in the sheets' order. Rows that no run had are left out.
pub fn groups(content: &Content, endings: &[Ending]) -> [Vec<Group>; 3] {
    let group = |(id, name), key: fn(&Ending) -> Text| {
        let runs = Vec::from_iter((0..endings.len()).filter(|&run| key(&endings[run]) == id));
        (!runs.is_empty()).then_some(Group { id, name, runs })
    };
    let jobs = content.jobs.iter().map(|it| (it.id.key(), it.name));
    let races = content.races.iter().map(|it| (it.id.key(), it.name));
    let backgrounds = content.backgrounds.iter().map(|it| (it.id.key(), it.name));
    [
        jobs.filter_map(|row| group(row, |it| it.hero.job.key())).collect(),
        races.filter_map(|row| group(row, |it| it.hero.race.key())).collect(),
        backgrounds.filter_map(|row| group(row, |it| it.hero.background.key())).collect(),
    ]
}

fn deaths(endings: &[Ending]) -> impl Iterator<Item = &Ending> {
    endings.iter().filter(|it| it.fate == Fate::Died)
}

/// The deaths on a quest, or else those of heroes who were out for experience.
pub fn lost_on(quest: Option<&Quest>, endings: &[Ending]) -> usize {
    deaths(endings).filter(|it| it.quest.map(|it| it.id) == quest.map(|it| it.id)).count()
}

pub fn quests(content: &Content, endings: &[Ending]) -> Vec<QuestFigures> {
    let figures = |quest: &'static Quest| {
        let done = endings.iter().flat_map(|it| &it.done).filter(|it| it.0 == quest.id);
        let mean_level = mean(done.clone().map(|it| it.1.into()));
        QuestFigures { quest, done: done.count(), mean_level, lost: lost_on(Some(quest), endings) }
    };
    content.quests.into_iter().map(figures).collect()
}

/// The places where heroes died, and the monsters that killed them, the deadliest first.
pub fn tolls(endings: &[Ending]) -> [Vec<Toll>; 2] {
    let count = |blame: fn(&Ending) -> Option<(Text, Localized)>| {
        let mut counts = BTreeMap::new();
        for (id, name) in deaths(endings).filter_map(blame) {
            counts.entry(id).or_insert((id, name, 0)).2 += 1;
        }
        let mut tolls = Vec::from_iter(counts.into_values());
        tolls.sort_by_key(|&(.., lost)| Reverse(lost));
        tolls
    };
    [
        count(|it| Some((it.place.id.key(), it.place.name))),
        count(|it| it.attacker.map(|monster| (monster.id.key(), monster.name))),
    ]
}

/// With their numbers in the batch, from 1.
pub fn stuck(endings: &[Ending]) -> impl Iterator<Item = (usize, &Ending)> {
    (1..).zip(endings).filter(|(_, it)| it.fate == Fate::Stuck)
}
