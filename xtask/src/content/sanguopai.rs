//! The flagship's workbooks, and what is made from them.

use std::{path::Path, thread};

use sanguopai_content::{Gallery, MODULE};
use sanguopai_schema::sanguopai::Content;
use sheetbake::{Generator, Outputs, Report, Tables};
use sheetbake_types::Language;

use super::generated_page;
use crate::designer_tables;

const COLUMN_REFERENCES: [(&str, Language, &str); 2] = [
    ("docs/columns.md", Language::English, "# Column reference\n\n[繁體中文](欄位說明.md)\n"),
    ("docs/欄位說明.md", Language::TraditionalChinese, "# 欄位說明\n\n[English](columns.md)\n"),
];

/// Adds the committed outputs, and returns the Rust that the build script will make of them.
pub fn generate(outputs: &mut Outputs, report: &mut Report) -> Option<String> {
    let (root, mut portraits) = (Path::new(""), Vec::new());
    let gallery = Gallery::open(root);
    let (content, tables) = sanguopai_content::load_with(root, &gallery, report)?;
    let rust = thread::scope(|scope| {
        scope.spawn(|| portraits.extend(designer_tables::portraits(&content, &gallery)));
        add_texts(&content, &tables, outputs);
        tables.rust(&Generator::new().bundle(&format!("{MODULE}::Content")), report)
    });
    portraits.into_iter().for_each(|(folder, files)| outputs.add_folder(folder, files));
    rust
}

fn add_texts(content: &Content, tables: &Tables, outputs: &mut Outputs) {
    outputs.add_folder("game/tables/schemas/sanguopai", tables.schema_files());
    outputs.add_folder("game/tables/data/sanguopai", tables.snapshot_files());
    for (path, page) in designer_tables::pages(content) {
        outputs.add(path, generated_page(&page));
    }
    for (path, language, title) in COLUMN_REFERENCES {
        outputs.add(path, generated_page(&(title.to_owned() + &tables.column_reference(language))));
    }
}
