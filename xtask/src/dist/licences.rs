//! The licences of the crates that the programs link, from those crates' own sources.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use serde::Deserialize;
use spdx::{Expression, ParseMode};
use walkdir::WalkDir;

use super::{
    build::{GAMES, TOOLS},
    target::Target,
};
use crate::cargo::{cargo, output};

const FILE_NAMES: [&str; 6] = ["licence", "license", "copying", "copyright", "notice", "unlicense"];
const HEADING: &str = "\
The programs of SanGuoPai and of its kit link these crates unchanged, and Rust's standard library
(MIT OR Apache-2.0). The source of each is at https://crates.io/crates/NAME/VERSION.
After the list comes each licence's text, under the crates that it covers.
";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    license_file: Option<PathBuf>,
    manifest_path: PathBuf,
    /// Our own crates have none.
    source: Option<String>,
}

pub fn of_linked_crates(target: &Target) -> anyhow::Result<String> {
    let mut linked = BTreeSet::new();
    for packages in [GAMES, TOOLS] {
        // The metadata alone would add what only tests, macros and build scripts use.
        let mut tree = cargo("tree --locked --edges normal,no-proc-macro --prefix none --target");
        for line in output(tree.arg(&target.triple).args(packages.split_whitespace()))?.lines() {
            linked.insert(Vec::from_iter(line.split(' ').take(2)).join(" "));
        }
    }
    let mut metadata = cargo("metadata --locked --format-version 1 --all-features");
    let metadata = output(metadata.args(["--filter-platform", &target.triple]))?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
    packages.retain(|it| linked.remove(&it.title()) && it.source.is_some());
    linked.remove("");
    ensure!(linked.is_empty(), "cargo's metadata lacks the linked crates {linked:?}");
    notices(&packages)
}

pub fn notices(packages: &[Package]) -> anyhow::Result<String> {
    let mut page = format!("{HEADING}\n");
    let mut covered = BTreeMap::<String, Vec<String>>::new();
    for package in packages {
        let title = package.title();
        page += &format!("{title}: {}\n", package.license.as_deref().unwrap_or("see its text"));
        package.authors.iter().for_each(|author| page += &format!("    {author}\n"));
        for text in package.texts().with_context(|| format!("no licence is found for {title}"))? {
            covered
                .entry(text.replace("\r\n", "\n").trim().into())
                .or_default()
                .push(title.clone());
        }
    }
    let rule = "=".repeat(80);
    for (text, titles) in covered {
        page += &format!("\n{rule}\n{}\n{rule}\n\n{text}\n", titles.join("\n"));
    }
    Ok(page)
}

impl Package {
    fn title(&self) -> String {
        format!("{} v{}", self.name, self.version)
    }

    /// Its own licence, and that of any data that it carries, such as a dictionary.
    fn texts(&self) -> anyhow::Result<Vec<String>> {
        let folder = self.manifest_path.parent().context("its manifest is in no folder")?;
        let of_data = fs::read_to_string(folder.join("data/LICENSE")).ok();
        Ok(self.own_texts(folder)?.into_iter().chain(of_data).collect())
    }

    /// Its own files, or the standard text of what it declares if it was published without them.
    fn own_texts(&self, folder: &Path) -> anyhow::Result<Vec<String>> {
        let mut files = BTreeSet::from_iter(self.license_file.iter().map(|it| folder.join(it)));
        let entries = WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            entry.depth() > 1 || FILE_NAMES.iter().any(|it| name.starts_with(it))
        });
        for entry in entries {
            files.extend(Some(entry?.into_path()).filter(|path| path.is_file()));
        }
        if !files.is_empty() {
            let read = |file| Ok(String::from_utf8_lossy(&fs::read(file)?).into_owned());
            return files.iter().map(read).collect();
        }
        let declared = self.license.as_deref().context("it declares none")?;
        let declared = Expression::parse_mode(declared, ParseMode::LAX)?;
        let texts = declared.requirements().map(|it| Some(it.req.license.id()?.text().to_owned()));
        texts.collect::<Option<_>>().context("it declares one that has no standard text")
    }
}
