//! The tables that tests play on, so that no edit of the workbooks can fail a test.
//!
//! `fixtures/` is a snapshot that no command updates: rows are copied in by hand when a test needs
//! them. It is read through serde and meets no check, so a later column takes its default and a
//! later table is empty. Only the keys of `texts`, which the code decides, follow the live table.

use std::{fs, path::Path, sync::LazyLock};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// If this environment variable is set, a binary that was built for tests plays on the fixtures.
pub const VARIABLE: &str = "GAME_FIXTURES";

include!(concat!(env!("OUT_DIR"), "/fixtures.rs"));

fn read<C: Serialize + DeserializeOwned>(game: &str, live: &C) -> C {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(game);
    let mut tables = json!(live);
    for (name, rows) in tables.as_object_mut().unwrap() {
        let file = fs::read(folder.join(format!("{name}.json"))).unwrap_or("[]".into());
        let frozen: Vec<Value> = serde_json::from_slice(&file).unwrap();
        if name == "texts" {
            for row in rows.as_array_mut().unwrap() {
                *row = frozen.iter().find(|it| it["id"] == row["id"]).unwrap_or(row).clone();
            }
        } else {
            *rows = frozen.into();
        }
    }
    serde_json::from_value(tables).unwrap()
}
