//! The same workload as a project of Sora 0.13, which turns it into JSON and Rust types.

use std::{fs, path::Path, process::Command};

use calamine::{Reader, Xlsx};

use super::workload;
use crate::measure::Cost;

pub const OUTPUT: &str = "sora.json";
const HEADER_ROWS: usize = 7;

const PROJECT: &str = r#"
project = { id = "bench" }
groups = { common = { default = true } }
views = { default = { contract = "bench/default", groups = ["common"] } }
includes = ["sora-schema.toml"]

[build]
default_source_format = "xlsx"
data_root = "sora-content"
view = "default"
codegen = [{ target = "rust", out = "generated/rust", format = "never" }]
exports = [{ format = "json", out = "generated/sora.json" }]

[codegen.rust]
runtime_format = "json"
"#;

const SCHEMA: &str = r#"
[enums]
Kind = ["Weapon", "Armor", "Material", "Consumable"]

[tables.Item]
id = "item"
mode = "map"
key = "id"
source = { file = "items.xlsx", sheet = "items" }

[tables.Item.fields]
id = { type = "i32" }
name = { type = "string" }
kind = { type = "enum<Kind>" }
level = { type = "i32", range = [1, 99] }
price = { type = "i32", range = [0, 1000000] }
weight = { type = "f64" }
tradable = { type = "bool" }
maker = { type = "ref<Maker.id>" }
bonuses = { type = "list<i32>" }
description = { type = "string" }

[tables.Maker]
id = "maker"
mode = "map"
key = "id"
source = { file = "makers.xlsx", sheet = "makers" }

[tables.Maker.fields]
id = { type = "i32" }
name = { type = "string" }
"#;

/// Its name and version, if it is installed.
pub fn version() -> Option<String> {
    let output = Command::new("sora").arg("--version").output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn build() -> Command {
    let mut command = Command::new("sora");
    command.args(["build", "--project", "./sora.toml"]);
    command
}

pub fn write_project(folder: &Path, rows: u32) -> anyhow::Result<()> {
    fs::write(folder.join("sora.toml"), PROJECT)?;
    fs::write(folder.join("sora-schema.toml"), SCHEMA)?;
    // Its header holds a hash of the schema, so it has to come from Sora's own template.
    let mut template = Command::new("sora");
    template.args(["excel-template", "--project", "./sora.toml", "--out", "templates"]);
    Cost::of(template.current_dir(folder))?;
    for table in workload::tables(rows) {
        let path = folder.join(format!("templates/{}.xlsx", table.name));
        let range = calamine::open_workbook::<Xlsx<_>, _>(path)?.worksheet_range(&table.name)?;
        let header = range.rows().take(HEADER_ROWS);
        let header = header.map(|row| row.iter().map(ToString::to_string).collect());
        table.save(&folder.join("sora-content"), &Vec::from_iter(header), 1)?;
    }
    Ok(())
}
