//! The result for programs. As in the flagship's, the difficulty is the `tier` and waves are `stages`.

use sanguopai_schema::survivors::Content;
use serde_json::{Value, json};

use super::{group_rate, win_rate};
use crate::{
    cli::json::{merged, rate},
    survivors::{
        simulation::{Batch, Ending},
        summary::{self, Group, mean},
    },
};

pub fn result(content: &Content, batch: &Batch, endings: &[Ending]) -> Value {
    let killers = summary::killers(endings).into_iter();
    let killers =
        killers.map(|(enemy, lost)| json!({ "enemy": enemy.map(|it| it.id), "lost": lost }));
    merged([
        heading(batch),
        rate(win_rate(endings)),
        json!({
            "mean_altars": mean(endings, |it| it.altars), "mean_chests": mean(endings, |it| it.chests),
            "mean_quests": mean(endings, |it| it.quests), "mean_dashes": mean(endings, |it| it.dashes),
            "stages": summary::waves(endings), "killers": Value::from_iter(killers),
        }),
        groups(content, endings, |group| rate(group_rate(group, endings))),
    ])
}

pub fn heading(batch: &Batch) -> Value {
    let Batch { bot, difficulty, seed, runs, .. } = batch;
    json!({ "bot": bot, "tier": difficulty.id, "difficulty": difficulty.id, "seed": seed, "runs": runs })
}

/// The lists `characters`, `weapons` and `places`, with the `figures` of each row.
pub fn groups(content: &Content, endings: &[Ending], figures: impl Fn(&Group) -> Value) -> Value {
    let [characters, weapons, places] = summary::groups(content, endings).map(|groups| {
        Value::from_iter(groups.iter().map(|it| merged([json!({ "id": it.id }), figures(it)])))
    });
    json!({ "characters": characters, "weapons": weapons, "places": places })
}
