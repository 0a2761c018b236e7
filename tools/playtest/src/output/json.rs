//! The keys under which every game tells programs how its runs went.

use serde_json::{Value, json};

use crate::statistics::{Estimate, Rate, Shift};

/// One object with the keys of them all.
pub fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let entries = objects.into_iter().filter_map(|object| match object {
        Value::Object(entries) => Some(entries),
        _ => None,
    });
    Value::Object(entries.flatten().collect())
}

pub fn rate(rate: Rate) -> Value {
    let Estimate { value, low, high } = rate.estimate();
    json!({ "runs": rate.runs, "wins": rate.wins, "win_rate": value, "interval": [low, high] })
}

pub fn change(Estimate { value, low, high }: Estimate) -> Value {
    json!({ "change": value, "interval": [low, high] })
}

pub fn shift(shift: &Shift) -> Value {
    let counts = json!({
        "before": shift.counts[0], "after": shift.counts[1],
        "only_before": shift.pairs.only_before, "only_after": shift.pairs.only_after,
    });
    merged([counts, change(shift.change), json!({ "direction": shift.direction() })])
}
