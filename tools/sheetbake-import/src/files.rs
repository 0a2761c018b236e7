//! Checks that every value under `x-file` names a file.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
};

use sheetbake_spelling::nearest;
use sheetbake_types::message;

use crate::{
    Code, Diagnostic, ImportedTable, Importer, diagnostic::Fault, names::shortened,
    references::MentionFaults,
};

/// Returns the folders in which it has looked.
pub(crate) fn check(
    importer: &Importer,
    tables: &[ImportedTable],
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<PathBuf> {
    let (project, mut listings) = (importer.project, Listings::default());
    for table in tables {
        let mut faults = MentionFaults::default();
        for (pattern, mentions) in &table.files {
            let start =
                pattern[..pattern.find("{}").unwrap_or(0)].rfind('/').map_or(0, |it| it + 1);
            let (folder, rest) = pattern.split_at(start);
            for mention in mentions {
                let path = rest.replace("{}", &mention.text);
                let is_coming = || {
                    importer.substitutes.iter().any(|it| it.0 == project.join(folder).join(&path))
                };
                if let Err((within, name)) = listings.find(project.join(".").join(folder), &path)
                    && !is_coming()
                {
                    faults.push(table, mention, Code::MissingFile, || {
                        let names = listings.of(&within).iter().map(|it| (it.as_str(), it));
                        no_file(&format!("{folder}{path}"), nearest(name, names))
                    });
                }
            }
        }
        diagnostics.extend(faults.into_diagnostics());
    }
    listings.0.into_keys().collect()
}

/// The names in each folder. Windows would open `Axe.png` as `axe.png`, and a player's phone not.
#[derive(Default)]
struct Listings(HashMap<PathBuf, BTreeSet<String>>);

impl Listings {
    fn of(&mut self, folder: &Path) -> &BTreeSet<String> {
        self.0.entry(folder.to_owned()).or_insert_with(|| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
        })
    }

    /// Fails with the first name that is not there, and its folder.
    fn find<'p>(&mut self, mut folder: PathBuf, path: &'p str) -> Result<(), (PathBuf, &'p str)> {
        for name in path.split('/') {
            if !self.of(&folder).contains(name) {
                return Err((folder, name));
            }
            folder.push(name);
        }
        if folder.is_file() { Ok(()) } else { Err((folder, "")) }
    }
}

fn no_file(path: &str, near: Option<&String>) -> Fault {
    let path = path.replace('\n', "\\n");
    let help = match near.map(|name| shortened(name)) {
        Some(name) => message!(
            "there is one called \"{name}\"; capital letters count",
            "有一個叫做「{name}」的檔案；大小寫必須相同"
        ),
        None => message!("add the file, or correct the cell", "請加入這個檔案，或更正儲存格"),
    };
    let message = message!("there is no file {path}", "找不到檔案 {path}");
    Fault::new(Code::MissingFile, message).with_help(help)
}
