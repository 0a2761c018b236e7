//! Reads bytes as a table, and checks what comes of it.

use serde_json::{Value, json};
use sheetbake_import::{Diagnostic, Importer, Notations};
use sheetbake_model::Schema;

use crate::{grid::Sheet, write::Format};

#[derive(Debug)]
pub struct Outcome {
    pub rows: Value,
    pub diagnostics: Vec<Diagnostic>,
    pub data_rows: Vec<u32>,
}

impl Outcome {
    /// Each as `C4 unknown-choice`, with `?` after a warning.
    pub fn faults(&self) -> Vec<String> {
        let brief = |fault: &Diagnostic| {
            let cell = fault.place.cell.map(|cell| format!("{cell} ")).unwrap_or_default();
            format!("{cell}{}{}", fault.code, if fault.is_error() { "" } else { "?" })
        };
        self.diagnostics.iter().map(brief).collect()
    }

    #[track_caller]
    pub fn clean_rows(self) -> Value {
        assert_eq!(self.diagnostics, []);
        self.rows
    }
}

#[derive(Default)]
pub struct Options<'a> {
    pub sheet: Option<&'a str>,
    pub encoding: Option<&'a str>,
}

pub fn read(bytes: &[u8], schema: &Value) -> Outcome {
    read_with(bytes, schema, Options::default())
}

/// The file's extension is always the same, as it must not matter.
pub fn read_with(bytes: &[u8], schema: &Value, options: Options) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("units.csv");
    std::fs::write(&path, bytes).unwrap();
    let (schema, notations) = (Schema::new("units", schema.clone()).unwrap(), Notations::default());
    let importer =
        Importer::new(&notations).encoding(options.encoding.map(|it| it.parse().unwrap()));
    let import = importer.file(&path, options.sheet, &schema).unwrap();
    let rows = import.tables[0].snapshot().rows().collect();
    let data_rows = import.tables[0].sheets().iter().flat_map(|it| it.data_rows.clone()).collect();
    Outcome { rows, diagnostics: import.diagnostics, data_rows }
}

pub fn units() -> Value {
    json!({
        "type": "object", "x-key": "id", "required": ["id", "max_hp"],
        "properties": {
            "id": { "type": "string", "title": "編號" },
            "max_hp": { "type": "integer", "title": "體力", "minimum": 1 },
            "side": { "title": "陣營", "oneOf": [
                { "const": "wei", "title": "魏" }, { "const": "shu", "title": "蜀" },
            ] },
            "rate": { "type": "number" },
            "tags": { "type": "array", "items": { "type": "string" } },
            "note": { "type": "string", "x-aliases": ["說明"] },
        },
    })
}

/// A table with a column `id`, and a column `value` of this type.
pub fn table_of(value: Value) -> Value {
    let properties = json!({ "id": { "type": "string" }, "value": value });
    json!({ "type": "object", "required": ["id"], "properties": properties })
}

#[track_caller]
pub fn assert_rows(formats: &[Format], sheets: &[Sheet], schema: &Value, rows: Value) {
    for format in formats {
        let outcome = read(&format.write(sheets), schema);
        assert_eq!((&outcome.rows, outcome.faults()), (&rows, vec![]), "{format:?}");
    }
}

#[track_caller]
pub fn assert_faults(formats: &[Format], sheets: &[Sheet], schema: &Value, faults: &[&str]) {
    for format in formats {
        assert_eq!(read(&format.write(sheets), schema).faults(), faults, "{format:?}");
    }
}
