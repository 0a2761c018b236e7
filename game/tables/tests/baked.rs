//! `cargo xtask content --check` holds the snapshot to the workbooks; this holds the baked rows to
//! the snapshot.

use std::fs;

use game_tables::{COMMON, RPG, SANGUOPAI, SURVIVORS};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

fn imported<Content: DeserializeOwned>(game: &str) -> Content {
    let mut tables = Map::new();
    for file in fs::read_dir(format!("data/{game}")).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        tables.insert(name, serde_json::from_slice(&fs::read(file).unwrap()).unwrap());
    }
    serde_json::from_value(Value::Object(tables)).unwrap()
}

#[test]
fn baked_rows_equal_imported_rows() {
    assert_eq!(SANGUOPAI, imported("sanguopai"));
    assert_eq!(SURVIVORS, imported("survivors"));
    assert_eq!(RPG, imported("rpg"));
    assert_eq!(COMMON, imported("common"));
}
