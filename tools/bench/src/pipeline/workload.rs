//! The tables that every contender reads: items of ten columns, each of which refers to a maker.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

pub const MAKERS: u32 = 200;
const KINDS: [&str; 4] = ["Weapon", "Armor", "Material", "Consumable"];
const WORDS: [&str; 8] = ["青銅", "iron", "玉", "silk", "赤", "bamboo", "古", "ox horn"];

pub struct Table {
    pub name: String,
    pub schema: Value,
    pub header: Vec<String>,
    pub rows: u32,
    pub row: fn(u32, &mut Pcg32) -> Vec<Value>,
}

pub fn tables(rows: u32) -> [Table; 2] {
    [items("items", rows), makers()]
}

pub fn items(name: &str, rows: u32) -> Table {
    let columns = json!({
        "id": { "type": "integer", "minimum": 1 },
        "name": { "type": "string" },
        "kind": { "enum": KINDS },
        "level": { "type": "integer", "minimum": 1, "maximum": 99 },
        "price": { "type": "integer", "minimum": 0, "maximum": 1_000_000 },
        "weight": { "type": "number" },
        "tradable": { "type": "boolean" },
        "maker": { "type": "integer", "x-ref": "makers" },
        "bonuses": { "type": "array", "items": { "type": "integer" } },
        "description": { "type": "string" },
    });
    Table::flat(name, columns, rows, item)
}

pub fn makers() -> Table {
    let columns = json!({ "id": { "type": "integer" }, "name": { "type": "string" } });
    Table::flat("makers", columns, MAKERS, maker)
}

pub fn keyed_schema(properties: Value) -> Value {
    let required = Vec::from_iter(properties.as_object().into_iter().flat_map(|it| it.keys()));
    json!({ "type": "object", "x-key": "id", "required": required, "properties": properties })
}

pub fn item_name(id: u32) -> String {
    format!("寶物 {id} 號")
}

fn item(id: u32, rng: &mut Pcg32) -> Vec<Value> {
    let words = [(); 4].map(|()| WORDS[rng.random_range(0..WORDS.len())]);
    let bonuses = [(); 3].map(|()| rng.random_range(1..20).to_string());
    vec![
        json!(id),
        json!(item_name(id)),
        json!(KINDS[rng.random_range(0..KINDS.len())]),
        json!(rng.random_range(1..=99)),
        json!(rng.random_range(0..100_000)),
        json!(f64::from(rng.random_range(1..10_000)) / 100.0),
        json!(rng.random::<bool>()),
        json!(rng.random_range(1..=MAKERS)),
        json!(bonuses.join(",")),
        json!(words.join(" ")),
    ]
}

fn maker(id: u32, _: &mut Pcg32) -> Vec<Value> {
    vec![json!(id), json!(format!("工坊 {id}"))]
}

/// Reads piece by piece, as the measuring process has to stay small.
pub fn mentions_row(output: &Path, id: u32) -> anyhow::Result<bool> {
    let name = item_name(id);
    for piece in BufReader::new(File::open(output)?).split(b',') {
        if String::from_utf8_lossy(&piece?).contains(&name) {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Table {
    fn flat(name: &str, columns: Value, rows: u32, row: fn(u32, &mut Pcg32) -> Vec<Value>) -> Self {
        let header = columns.as_object().into_iter().flat_map(|it| it.keys()).cloned().collect();
        Self { name: name.into(), schema: keyed_schema(columns), header, rows, row }
    }

    /// Writes the schema and the workbook into a project of sheetbake.
    pub fn add_to(&self, project: &Path) -> anyhow::Result<()> {
        let schemas = project.join("schemas");
        fs::create_dir_all(&schemas)?;
        fs::write(schemas.join(format!("{}.schema.json", self.name)), self.schema.to_string())?;
        self.save(&project.join("content"), std::slice::from_ref(&self.header), 0)
    }

    /// Saves `<name>.xlsx` with the same rows each time, under a tool's own header.
    pub fn save(&self, folder: &Path, header: &[Vec<String>], indent: u16) -> anyhow::Result<()> {
        let (mut workbook, mut rng) = (Workbook::new(), Pcg32::seed_from_u64(0));
        let sheet = workbook.add_worksheet().set_name(&self.name)?;
        sheet.write_row_matrix(0, 0, header)?;
        for (row, id) in (header.len() as u32..).zip(1..=self.rows) {
            for (column, value) in (indent..).zip((self.row)(id, &mut rng)) {
                match value {
                    Value::Bool(flag) => sheet.write(row, column, flag),
                    Value::String(text) => sheet.write(row, column, text),
                    number => sheet.write(row, column, number.as_f64()),
                }?;
            }
        }
        fs::create_dir_all(folder)?;
        Ok(workbook.save(folder.join(format!("{}.xlsx", self.name)))?)
    }
}
