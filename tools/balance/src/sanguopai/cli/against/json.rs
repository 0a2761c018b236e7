//! A comparison for programs. Shares and their changes are fractions of all the runs.

use serde_json::{Value, json};

use super::Against;
use crate::{
    output::json::{merged, shift},
    sanguopai::comparison::{Comparison, Figures, Usage},
};

pub fn comparison(against: &Against<'_>, commit: &str, comparison: &Comparison) -> Value {
    let details = json!({
        "edits": comparison.edits,
        "usual": figures(&comparison.usual),
        "given": comparison.given.as_ref().map(figures),
    });
    merged([against.heading.json_against(against.revision, commit), details])
}

fn figures(figures: &Figures) -> Value {
    let stages = figures
        .stages
        .iter()
        .map(|it| json!({ "enemy": it.enemy.id, "stage": it.stage, "lost": shift(&it.losses) }));
    json!({
        "wins": shift(&figures.wins),
        "further": shift(&figures.further),
        "mean_stages_cleared": both(|version| json!(figures.stages_cleared[version])),
        "stronger": shift(&figures.stronger),
        "mean_first_damage": both(|version| json!(figures.first_blow.map(|it| it[version]))),
        "stages": Value::from_iter(stages),
        "generals": Value::from_iter(figures.generals.iter().map(usage)),
    })
}

fn usage(usage: &Usage) -> Value {
    json!({
        "general": usage.id,
        "exists": both(|version| json!(usage.rows[version].is_some())),
        "bought": shift(&usage.bought),
        "battles": both(|version| json!(usage.battles[version])),
        "firings": both(|version| json!(usage.firings[version])),
        "always_on": both(|version| json!(usage.is_always_on(version))),
    })
}

fn both(of: impl Fn(usize) -> Value) -> Value {
    json!({ "before": of(0), "after": of(1) })
}
