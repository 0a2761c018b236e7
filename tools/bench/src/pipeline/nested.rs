//! A table with a list of objects, a map and a union, in cells and in columns.

use rand::RngExt;
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::workload::{MAKERS, Table, item_name, keyed_schema};

const HEADER: [&str; 10] = [
    "id",
    "name",
    "parts",
    "stats.hp",
    "stats.speed",
    "unlock",
    "bonuses.1.level",
    "bonuses.1.amount",
    "bonuses.2.level",
    "bonuses.2.amount",
];

pub fn table(rows: u32) -> Table {
    let number = json!({ "type": "integer", "minimum": 1 });
    let variant = |kind: &str| {
        json!({
            "x-pattern": format!("{kind} {{number}}"),
            "required": ["kind", "number"],
            "properties": { "kind": { "const": kind }, "number": number },
        })
    };
    let part = json!({
        "x-pattern": "{maker}[,{count}]",
        "required": ["maker"],
        "properties": {
            "maker": { "type": "integer", "x-ref": "makers" },
            "count": { "type": "integer", "default": 1 },
        },
    });
    let bonus = json!({ "properties": { "level": number, "amount": number } });
    let schema = keyed_schema(json!({
        "id": number,
        "name": { "type": "string" },
        "parts": { "type": "array", "x-separator": ";", "items": part },
        "stats": { "type": "object", "additionalProperties": number },
        "unlock": { "oneOf": [variant("level"), variant("quest")] },
        "bonuses": { "type": "array", "items": bonus },
    }));
    Table { name: "items".into(), schema, header: HEADER.map(String::from).into(), rows, row }
}

fn row(id: u32, rng: &mut Pcg32) -> Vec<Value> {
    let [first, second, third] = [(); 3].map(|()| rng.random_range(1..=MAKERS));
    let [count, hp, speed, number, bonuses @ ..] = [(); 8].map(|()| rng.random_range(1..100));
    let kind = if rng.random() { "level" } else { "quest" };
    let mut cells = vec![
        json!(id),
        json!(item_name(id)),
        json!(format!("{first},{count};{second};{third},2")),
        json!(hp),
        json!(speed),
        json!(format!("{kind} {number}")),
    ];
    cells.extend(bonuses.map(Value::from));
    cells
}
