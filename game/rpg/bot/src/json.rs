//! The result for programs. Quests are the `stages`.

use playtest::output::json::{merged, rate};
use rpg_schema::Content;
use serde_json::{Value, json};

use crate::{
    simulation::Ending,
    summary::{self, Figures, QuestFigures},
};

pub fn details(content: &Content, endings: &[Ending]) -> Value {
    let stages = summary::quests(content, endings).into_iter().map(|figures| {
        let QuestFigures { quest, done, mean_level, lost } = figures;
        json!({ "quest": quest.id, "kind": quest.kind, "done": done, "mean_level": mean_level, "lost": lost })
    });
    let stuck = summary::stuck(endings).map(|(run, it)| {
        json!({ "run": run, "job": it.hero.job, "place": it.place.id, "step": it.step.map(|it| it.id) })
    });
    let group = |runs: &[usize]| {
        let figures = Figures::of(runs.iter().map(|&run| &endings[run]));
        merged([rate(figures.rate), json!(figures)])
    };
    merged([
        json!(Figures::of(endings.iter())),
        json!({
            "stages": Value::from_iter(stages), "lost_off_quest": summary::lost_on(None, endings),
            "deadly_places": summary::deadly_places(endings).json(),
            "killers": summary::killers(endings).json(),
            "stuck_runs": Value::from_iter(stuck),
        }),
        summary::groups(content, endings).json(group),
    ])
}
