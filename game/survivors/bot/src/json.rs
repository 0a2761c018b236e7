//! The result for programs. Waves are the `stages`.

use playtest::output::json::{merged, rate};
use serde_json::{Value, json};
use survivors_schema::Content;

use crate::{
    simulation::Ending,
    summary::{self, mean, win_rate},
};

pub fn details(content: &Content, endings: &[Ending]) -> Value {
    let (evolved, mean_evolved_wave) = summary::evolving(endings);
    merged([
        json!({
            "mean_altars": mean(endings, |it| it.altars), "mean_chests": mean(endings, |it| it.chests),
            "mean_quests": mean(endings, |it| it.quests), "mean_dashes": mean(endings, |it| it.dashes),
            "evolved": evolved, "mean_evolved_wave": mean_evolved_wave,
            "mean_endless_wave": summary::endless(endings).1,
            "stages": summary::waves(endings), "killers": summary::killers(endings).json(),
        }),
        summary::groups(content, endings).json(|runs| rate(win_rate(endings, runs))),
    ])
}
