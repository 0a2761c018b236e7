//! `cargo xtask content --check` holds the snapshot to the workbooks; this holds the baked rows to
//! the snapshot.

use std::fs;

use sanguopai_schema::sanguopai::Content;
use sanguopai_tables::CONTENT;
use serde_json::{Map, Value};

#[test]
fn baked_rows_equal_imported_rows() {
    let mut tables = Map::new();
    for file in fs::read_dir("data/sanguopai").unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        tables.insert(name, serde_json::from_slice(&fs::read(file).unwrap()).unwrap());
    }
    let imported: Content = serde_json::from_value(Value::Object(tables)).unwrap();
    assert!(imported.generals.len() >= 30);
    assert_eq!(imported, CONTENT);
}
