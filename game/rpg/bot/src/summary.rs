//! Sums up runs.

use playtest::{
    output::{Cause, Grouping, Groups, LossCauses},
    statistics::Rate,
};
use rpg_schema::{Content, Quest};
use serde::Serialize;
use sheetbake_types::message;

use crate::simulation::{Ending, Fate};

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

pub fn groups(content: &Content, endings: &[Ending]) -> Groups {
    let heroes = || endings.iter().map(|it| &it.hero);
    let by_job = message!("Wins by job", "各職業的勝率");
    let by_race = message!("Wins by race", "各種族的勝率");
    let by_background = message!("Wins by background", "各背景的勝率");
    let backgrounds = heroes().map(|it| it.background.key());
    Groups(vec![
        Grouping::new(by_job, content.jobs, |it| it.name, heroes().map(|it| it.job.key())),
        Grouping::new(by_race, content.races, |it| it.name, heroes().map(|it| it.race.key())),
        Grouping::new(by_background, content.backgrounds, |it| it.name, backgrounds),
    ])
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

pub fn deadly_places(endings: &[Ending]) -> LossCauses {
    deaths(endings).map(|it| Cause::row(it.place.id.key(), it.place.name)).collect()
}

pub fn killers(endings: &[Ending]) -> LossCauses {
    let monsters = deaths(endings).filter_map(|it| it.attacker);
    monsters.map(|it| Cause::row(it.id.key(), it.name)).collect()
}

/// With their numbers in the batch, from 1.
pub fn stuck(endings: &[Ending]) -> impl Iterator<Item = (usize, &Ending)> {
    (1..).zip(endings).filter(|(_, it)| it.fate == Fate::Stuck)
}
