//! What is made from one game's workbooks.

use std::path::Path;

use sanguopai_content::{Gallery, load_with, module};
use sheetbake::{Generator, Report, Tables};
use sheetbake_types::Language;

use crate::{
    designer_tables::{self, Documented, Folder},
    games::{SCHEMAS, SNAPSHOTS},
};

const COLUMN_REFERENCES: [(&str, Language, &str); 2] = [
    ("columns.md", Language::English, "# Column reference\n\n[繁體中文](欄位說明.md)\n"),
    ("欄位說明.md", Language::TraditionalChinese, "# 欄位說明\n\n[English](columns.md)\n"),
];

pub struct Generated {
    /// The path and the Markdown of each.
    pub pages: Vec<(String, String)>,
    pub folders: Vec<Folder>,
    /// What the build script will make of the snapshot.
    pub rust: String,
}

pub fn generate<C: Documented>(gallery: &Gallery, report: &mut Report) -> Option<Generated> {
    let (content, tables) = load_with::<C>(Path::new(""), gallery, report)?;
    let mut folders = content.pictures(gallery);
    folders.push(text_folder(format!("{SCHEMAS}/{}", C::NAME), tables.schema_files()));
    folders.push(text_folder(format!("{SNAPSHOTS}/{}", C::NAME), tables.snapshot_files()));
    let mut pages = designer_tables::pages(&content);
    pages.extend(C::DOCS.into_iter().flat_map(|docs| column_references(docs, &tables)));
    let generator = Generator::new().bundle(&format!("{}::Content", module::<C>()));
    Some(Generated { pages, folders, rust: tables.rust(&generator, report)? })
}

fn text_folder(path: String, files: impl Iterator<Item = (String, String)>) -> Folder {
    (path, files.map(|(name, text)| (name, text.into_bytes())).collect())
}

fn column_references(docs: &str, tables: &Tables) -> [(String, String); 2] {
    COLUMN_REFERENCES.map(|(file, language, title)| {
        (format!("{docs}/{file}"), title.to_owned() + &tables.column_reference(language))
    })
}
