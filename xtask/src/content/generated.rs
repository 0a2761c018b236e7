//! What is made from one game's workbooks.

use std::path::Path;

use game_common::Authored;
use game_workbooks::{
    Gallery, load_with,
    pages::{Folder, Pages},
};
use sheetbake::{Generator, Report, Tables};
use sheetbake_types::Language;

use crate::games::{SCHEMAS, SNAPSHOTS};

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

pub fn generate<C: Authored>(
    docs: Option<&Pages<C>>,
    gallery: &Gallery,
    report: &mut Report,
) -> Option<Generated> {
    let (content, tables) = load_with::<C>(Path::new(""), gallery, report)?;
    let mut folders =
        Vec::from_iter(docs.into_iter().flat_map(|it| (it.pictures)(&content, gallery)));
    folders.push(text_folder(format!("{SCHEMAS}/{}", C::NAME), tables.schema_files()));
    folders.push(text_folder(format!("{SNAPSHOTS}/{}", C::NAME), tables.snapshot_files()));
    let mut pages = Vec::from_iter(docs.into_iter().flat_map(|it| it.write(&content)));
    pages.extend(docs.into_iter().flat_map(|it| column_references(it.folder, &tables)));
    let generator = Generator::new().bundle(&format!("{}::Content", C::CRATE));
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
