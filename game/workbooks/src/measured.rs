//! Which content a game's balance page measured.

use std::{collections::BTreeMap, fs, path::Path};

use game_common::{Authored, IdChange};
use serde_json::Value;
use sheetbake_types::{Message, Row, message};

/// Columns that speak to the tools, in whichever table they stand.
const FOR_TOOLS: [&str; 2] = ["min_win_rate", "max_win_rate"];

/// The file of a game's figures, from the root of a checkout.
pub fn path(game: &str) -> String {
    format!("docs/measured/{game}.json")
}

/// The fingerprint of the content that the game's page was made from, if it has one.
pub fn last(root: &Path, game: &str) -> Option<String> {
    #[derive(serde::Deserialize, Default)]
    struct Measured {
        content: String,
    }
    let text = fs::read_to_string(root.join(path(game))).ok()?;
    // A damaged file, such as one that a merge left, fits no content.
    Some(serde_json::from_str::<Measured>(&text).unwrap_or_default().content)
}

/// `command` is what the user types before a task's name.
pub fn stale(game: &str, command: &str) -> Message {
    message!(
        "The balance page of {game} is stale: it measured other rules than these. Before a release, run `{command} balance --game {game} --report`.",
        "{game} 的平衡報告已過時：它量測的不是現在的規則。發佈前請執行 `{command} balance --game {game} --report`。"
    )
}

/// Whether an edit to this column can change a run, unless it is text for players.
pub fn affects_play<C: Authored>(table: &str, column: &str) -> bool {
    let group = column.split('.').next().unwrap_or(column);
    // Only the opening of a save reads the changes of ids.
    table != IdChange::TABLE && !FOR_TOOLS.contains(&group) && C::affects_play(table, group)
}

/// Differs when anything does that can change a run. Wording, pictures, notes, blank cells and the
/// order of rows and columns do not count.
pub fn fingerprint<C: Authored>(content: &C) -> String {
    of_json(&serde_json::to_value(content).unwrap_or_default(), affects_play::<C>)
}

/// Not generic, so that it is compiled once, and optimised, in this crate.
fn of_json(content: &Value, affects_play: fn(&str, &str) -> bool) -> String {
    let mut lines = Vec::new();
    for (table, rows) in content.as_object().into_iter().flatten() {
        for row in rows.as_array().into_iter().flatten().filter_map(Value::as_object) {
            let cells = row.iter().filter(|(column, _)| affects_play(table, column));
            lines.extend(fields(cells).map(|row| format!("{table} {row}\n")));
        }
    }
    lines.sort_unstable();
    format!("{:08x}", crc32fast::hash(lines.concat().as_bytes()))
}

/// `None` if nothing of the value counts.
fn rules(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::Object(text) if text.contains_key("zh") && text.contains_key("en") => None,
        Value::Object(object) => fields(object.iter()),
        Value::Array(items) => {
            let items = Vec::from_iter(items.iter().filter_map(rules));
            (!items.is_empty()).then(|| format!("[{}]", items.join(",")))
        }
        _ => Some(value.to_string()),
    }
}

fn fields<'a>(all: impl Iterator<Item = (&'a String, &'a Value)>) -> Option<String> {
    let sorted = BTreeMap::from_iter(all.filter_map(|(name, value)| Some((name, rules(value)?))));
    let fields = Vec::from_iter(sorted.iter().map(|(name, value)| format!("{name}:{value}")));
    (!fields.is_empty()).then(|| format!("{{{}}}", fields.join(",")))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_affects_play_changes_the_fingerprint() {
        let of = |rows: Value| of_json(&json!({ "foes": rows }), |_, column| column != "picture");
        let first = of(json!([{ "id": "a", "hits": [1, 2] }, { "id": "b", "hits": [3] }]));
        let name = json!({ "zh": "甲", "en": "A", "ja": "エー" });
        let dressed = json!([
            { "hits": [3], "id": "b", "picture": "b.png", "cap": null, "tags": [] },
            { "id": "a", "name": name, "hits": [1, 2], "cries": [{ "text": name }] },
        ]);
        assert_eq!(of(dressed), first);
        for edited in [
            json!([{ "id": "a", "hits": [2, 1] }, { "id": "b", "hits": [3] }]),
            json!([{ "id": "a", "hits": [3] }, { "id": "b", "hits": [1, 2] }]),
            json!([{ "id": "a", "hits": [1, 2], "cap": 0 }, { "id": "b", "hits": [3] }]),
            json!([{ "id": "a", "hits": [1, 2] }]),
        ] {
            assert_ne!(of(edited), first);
        }
    }
}
