//! The result for programs. There is no `tier`, and quests are the `stages`.

use sanguopai_schema::rpg::Content;
use serde_json::{Value, json};

use crate::{
    cli::json::{merged, rate},
    rpg::{
        simulation::{Batch, Ending},
        summary::{self, Figures, Group, QuestFigures},
    },
};

pub fn result(content: &Content, batch: &Batch, endings: &[Ending]) -> Value {
    let stages = summary::quests(content, endings).into_iter().map(|figures| {
        let QuestFigures { quest, done, mean_level, lost } = figures;
        json!({ "quest": quest.id, "kind": quest.kind, "done": done, "mean_level": mean_level, "lost": lost })
    });
    let [places, killers] = summary::tolls(endings);
    let places = places.iter().map(|(id, _, lost)| json!({ "place": id, "lost": lost }));
    let killers = killers.iter().map(|(id, _, lost)| json!({ "monster": id, "lost": lost }));
    let stuck = summary::stuck(endings).map(|(run, it)| {
        json!({ "run": run, "job": it.hero.job, "place": it.place.id, "step": it.step.map(|it| it.id) })
    });
    merged([
        heading(batch),
        figures(&Figures::of(endings.iter())),
        json!({
            "stages": Value::from_iter(stages), "lost_off_quest": summary::lost_on(None, endings),
            "places": Value::from_iter(places), "killers": Value::from_iter(killers),
            "stuck_runs": Value::from_iter(stuck),
        }),
        groups(content, endings, |group| figures(&group.figures(endings))),
    ])
}

pub fn heading(batch: &Batch) -> Value {
    json!({ "bot": batch.bot, "tier": null, "seed": batch.seed, "runs": batch.runs })
}

/// The lists `jobs`, `races` and `backgrounds`, with the `figures` of each row.
pub fn groups(content: &Content, endings: &[Ending], figures: impl Fn(&Group) -> Value) -> Value {
    let row = |group: &Group| merged([json!({ "id": group.id }), figures(group)]);
    let [jobs, races, backgrounds] =
        summary::groups(content, endings).map(|groups| Value::from_iter(groups.iter().map(row)));
    json!({ "jobs": jobs, "races": races, "backgrounds": backgrounds })
}

fn figures(figures: &Figures) -> Value {
    merged([rate(figures.rate), json!(figures)])
}
