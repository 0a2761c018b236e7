//! The figures of `--report` for other tools, with the content that they are of.

use serde_json::{Value, json};
use sheetbake_types::Text;

use crate::statistics::{Estimate, Rate};

/// How strong one row was found to be.
pub struct Strength {
    table: &'static str,
    key: Text,
    measure: &'static str,
    estimate: Estimate,
    runs: usize,
}

impl Strength {
    /// Of the runs that were played with the row.
    pub fn win_rate(table: &'static str, key: Text, rate: Rate) -> Self {
        Self { table, key, measure: "win_rate", estimate: rate.estimate(), runs: rate.runs }
    }

    /// What having the row adds to the win rate, in a trial of so many runs.
    pub fn win_rate_change(table: &'static str, key: Text, change: Estimate, runs: usize) -> Self {
        Self { table, key, measure: "win_rate_change", estimate: change, runs }
    }
}

pub(crate) fn file(fingerprint: &str, strengths: &[Strength]) -> String {
    let mut rows = json!({});
    for &Strength { table, key, measure, estimate, runs } in strengths {
        let [value, low, high] =
            [estimate.value, estimate.low, estimate.high].map(|it| (it * 1e4).round() / 1e4);
        rows[table][key.as_str()] =
            json!({ "measure": measure, "value": value, "low": low, "high": high, "runs": runs });
    }
    let file: Value = json!({ "content": fingerprint, "rows": rows });
    format!("{file:#}\n")
}
