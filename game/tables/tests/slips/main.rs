//! Each kind of slip in each game, made by changing a few cells of the fixtures.

mod rpg;
mod sanguopai;
mod survivors;

use std::collections::BTreeSet;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sheetbake_types::Finding;

/// Each change is under `table key`. A key that the table lacks copies its first row.
fn changed<C: Serialize + DeserializeOwned>(content: &C, changes: &Value) -> C {
    let mut tables = json!(content);
    for (name, cells) in changes.as_object().unwrap() {
        let (table, key) = name.split_once(' ').unwrap_or((name, ""));
        let rows = tables[table].as_array_mut().unwrap();
        let found = rows.iter().position(|row| row["id"] == key || key.is_empty());
        let position = found.or(key.parse().ok()).unwrap_or_else(|| {
            rows.push(rows[0].clone());
            rows.last_mut().unwrap()["id"] = key.into();
            rows.len() - 1
        });
        rows[position].as_object_mut().unwrap().extend(cells.as_object().unwrap().clone());
    }
    serde_json::from_value(tables).unwrap()
}

/// Each case is the changes, and then every slip that they add, as `kind table.column`.
#[track_caller]
fn assert_cases<C: Serialize + DeserializeOwned>(
    content: &C,
    slips: fn(&C) -> Vec<Finding>,
    cases: &Value,
) {
    let before = slips(content);
    for case in cases.as_array().unwrap() {
        let (changes, expected) = case.as_array().unwrap().split_first().unwrap();
        let mut found = slips(&changed(content, changes));
        found.retain(|it| !before.contains(it));
        let brief = |it: &Finding| {
            format!("{} {}.{}", it.slip.unwrap().name(), it.table, it.cell.unwrap().1)
        };
        let expected = expected.iter().map(|it| it.as_str().unwrap().to_owned());
        let told = BTreeSet::from_iter(found.iter().map(brief));
        assert_eq!(told, expected.collect(), "{changes}: {found:#?}");
    }
}
