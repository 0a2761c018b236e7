//! The flagship's workbooks, and what is made from them.

use std::path::Path;

use sanguopai_schema::sanguopai::{self, Condition, Content};
use sheetbake::{Generator, Outputs, Pipeline, Report};
use sheetbake_types::Language;

use super::generated_page;
use crate::designer_tables;

const MODULE: &str = "sanguopai_schema::sanguopai";

const COLUMN_REFERENCES: [(&str, Language, &str); 2] = [
    ("docs/columns.md", Language::English, "# Column reference\n\n[繁體中文](欄位說明.md)\n"),
    ("docs/欄位說明.md", Language::TraditionalChinese, "# 欄位說明\n\n[English](columns.md)\n"),
];

/// Adds the committed outputs, and returns the Rust that the build script will make of them.
pub fn generate(outputs: &mut Outputs, report: &mut Report) -> Option<String> {
    let (content, tables) = Pipeline::<Content>::new(MODULE)
        .header_rows(2)
        .notation::<Condition>()
        .check(sanguopai::check)
        .load(Path::new("content/sanguopai"), report)?;
    outputs.add_folder("game/tables/schemas/sanguopai", tables.schema_files());
    outputs.add_folder("game/tables/data/sanguopai", tables.snapshot_files());
    for (path, page) in designer_tables::pages(&content) {
        outputs.add(path, generated_page(&page));
    }
    for (path, language, title) in COLUMN_REFERENCES {
        outputs.add(path, generated_page(&(title.to_owned() + &tables.column_reference(language))));
    }
    tables.rust(&Generator::new().bundle(&format!("{MODULE}::Content")), report)
}
