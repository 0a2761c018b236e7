//! The spreadsheets in a folder and below it.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use sheetbake_model::Schema;
use sheetbake_spelling::nearest;
use sheetbake_types::message;
use walkdir::WalkDir;

use super::{listed::is_anothers_file, listed_sheets, namesakes, sheet::is_aside};
use crate::{
    Code, Diagnostic, ID_CHANGES, ID_CHANGES_FILE, Place,
    diagnostic::Fault,
    formats::{Book, FileBytes, unreadable},
    names::listed,
    table::TablePlan,
};

const WORKBOOK_EXTENSIONS: &[&str] = &["xlsx", "xlsm", "xlsb", "xls", "ods"];
const TEXT_EXTENSIONS: &[&str] = &["csv", "tsv", "txt"];

pub(crate) struct ContentFolder {
    root: PathBuf,
    pub files: Vec<File>,
    /// Whether some file could not be opened, and so may hold any table.
    pub has_closed_file: bool,
}

pub(crate) struct File {
    pub path: PathBuf,
    stem: String,
    /// Only a text file may have a fault here, which counts if a table is read from it.
    pub bytes: Result<FileBytes, Fault>,
    /// A text file is opened only once its table is known.
    pub workbook: Option<Box<dyn Book>>,
    /// Whether it was not there before the last refresh, or had other bytes.
    pub is_new: bool,
}

pub(crate) struct Source<'a> {
    pub file: &'a File,
    /// `None` where only the file is known, and the sheet that fits best is meant.
    pub sheet: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Found<'a> {
    pub sources: Vec<Source<'a>>,
    pub faults: Vec<Diagnostic>,
    /// Whether no sheet of the table can be missing from `sources`.
    pub is_whole: bool,
    /// Whether it is certain that the table has no sheet.
    pub is_absent: bool,
}

impl ContentFolder {
    pub fn open(
        root: &Path,
        substitutes: &[(PathBuf, PathBuf)],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut folder = Self::unopened(root);
        folder.refresh(substitutes, diagnostics);
        folder
    }

    pub fn unopened(root: &Path) -> Self {
        Self { root: root.to_owned(), files: Vec::new(), has_closed_file: false }
    }

    /// Opens the files that are new. Bytes are compared, as a file may change and keep its size and time.
    pub fn refresh(
        &mut self,
        substitutes: &[(PathBuf, PathBuf)],
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let mut earlier: HashMap<_, _> =
            self.files.drain(..).map(|it| (it.path.clone(), it)).collect();
        let root = &self.root;
        self.has_closed_file = false;
        let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        for entry in
            entries.filter_entry(|entry| entry.depth() == 0 || !is_passed_over(entry.path()))
        {
            let (path, opened) = match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let path = entry.path();
                    let copy = substitutes.iter().find(|(original, _)| original == path);
                    let contents = copy.map_or(path, |(_, copy)| copy.as_path());
                    (path.to_owned(), File::open(path, contents, earlier.remove(path)))
                }
                Ok(_) => continue,
                Err(error) if error.path().is_some_and(is_passed_over) && error.depth() > 0 => {
                    continue;
                }
                Err(error) => {
                    (error.path().unwrap_or(root).to_owned(), Err(unreadable(error.into())))
                }
            };
            match opened {
                Ok(file) => self.files.extend(file),
                Err(fault) => {
                    self.has_closed_file = true;
                    diagnostics.push(fault.at(Place::file(&path)));
                }
            }
        }
    }

    /// Where a table is, and the faults of looking for it. `all` are the tables of the folder.
    pub fn sources(&self, plan: &TablePlan, all: &[&Schema]) -> Found<'_> {
        let (schema, mut found) = (plan.schema, Found::default());
        let (mut missing, mut seen) = (Vec::new(), HashSet::new());
        if schema.sources.is_empty() {
            found.sources.extend(self.files.iter().flat_map(|it| it.sources(&schema.name)));
            match found.sources.len() {
                0 => missing.push(self.missing(&schema.name)),
                1 => {}
                _ => {
                    let fault = ambiguous(&schema.name, &std::mem::take(&mut found.sources));
                    found.faults.push(fault.at(Place::file(&self.root)));
                }
            }
        }
        for entry in &schema.sources {
            let listed = Vec::from_iter(
                self.files.iter().flat_map(|it| it.listed(&self.root, entry, plan, all)),
            );
            missing.extend(listed.is_empty().then(|| unmatched(entry, &schema.name)));
            let is_new = |it: &Source| seen.insert((it.file.path.clone(), it.sheet));
            found.sources.extend(listed.into_iter().filter(is_new));
        }
        // A file that could not be opened has been reported, and may hold any table.
        found.is_whole = found.faults.is_empty() && (missing.is_empty() || schema.is_optional);
        found.is_whole &=
            !self.has_closed_file || (schema.sources.is_empty() && missing.is_empty());
        found.is_absent =
            found.sources.is_empty() && found.faults.is_empty() && !self.has_closed_file;
        if !self.has_closed_file && !schema.is_optional {
            found.faults.extend(missing.into_iter().map(|it| it.at(Place::file(&self.root))));
        }
        found
    }

    /// Whether a file that is new has a sheet of the table.
    pub fn has_new_source(&self, plan: &TablePlan, all: &[&Schema]) -> bool {
        let Schema { name, sources: entries, .. } = plan.schema;
        self.files.iter().filter(|file| file.is_new).any(|file| {
            (entries.is_empty() && !file.sources(name).is_empty())
                || entries.iter().any(|it| !file.listed(&self.root, it, plan, all).is_empty())
        })
    }

    /// Every file, with its workbook unless it is text.
    pub fn files(&self) -> impl Iterator<Item = (&Path, Option<&dyn Book>)> {
        self.files.iter().map(|file| (&*file.path, file.workbook.as_deref()))
    }

    fn missing(&self, table: &str) -> Fault {
        let names = self.files.iter().flat_map(|file| {
            let sheets = file.workbook.iter().flat_map(|book| book.sheets());
            let names = sheets.map(|sheet| sheet.name.as_str()).chain([file.stem.as_str()]);
            names.map(move |name| (name, (name, file.path.display())))
        });
        let help = match nearest(table, names) {
            Some((name, file)) => message!(
                "if \"{name}\" in {file} is meant, rename it",
                "如果指的是 {file} 的「{name}」，請更改它的名稱"
            ),
            None => message!("add a sheet or a file of that name", "請新增同名的工作表或檔案"),
        };
        let message = message!(
            "no sheet or file is called \"{table}\"",
            "找不到名為「{table}」的工作表或檔案"
        );
        Fault::new(Code::MissingSource, message).with_help(help)
    }
}

impl File {
    /// Gives `None` for a file that is no spreadsheet.
    fn open(path: &Path, contents: &Path, earlier: Option<Self>) -> Result<Option<Self>, Fault> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_workbook = WORKBOOK_EXTENSIONS.contains(&extension.as_str());
        if !is_workbook && !TEXT_EXTENSIONS.contains(&extension.as_str()) {
            return Ok(None);
        }
        let bytes = FileBytes::read(contents);
        if let Some(same) = earlier.filter(|it| it.bytes == bytes) {
            return Ok(Some(Self { is_new: false, ..same }));
        }
        let workbook = match is_workbook {
            true => bytes.as_ref().map_err(Fault::clone)?.open_workbook().transpose()?,
            false => None,
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Some(Self { path: path.to_owned(), stem, bytes, workbook, is_new: true }))
    }

    fn sources(&self, table: &str) -> Vec<Source<'_>> {
        let sheets = namesakes(self.workbook.as_deref(), &self.stem, table);
        sheets.into_iter().map(|sheet| Source { file: self, sheet }).collect()
    }

    fn listed(
        &self,
        root: &Path,
        entry: &sheetbake_model::Source,
        plan: &TablePlan,
        all: &[&Schema],
    ) -> Vec<Source<'_>> {
        let has_aside = |path: &str| path.split(['/', '\\']).any(is_aside);
        let within = self.path.strip_prefix(root).unwrap_or(&self.path).to_string_lossy();
        if !entry.has_file(&within)
            || (within == ID_CHANGES_FILE && plan.schema.name != ID_CHANGES)
            || (has_aside(&within) && !has_aside(&entry.file))
            || is_anothers_file(self.workbook.as_deref(), &self.path, entry, all)
        {
            return Vec::new();
        }
        let listed = |book| listed_sheets(book, &self.path, entry, plan, all);
        let sheets = self.workbook.as_deref().map_or(vec![None], listed);
        sheets.into_iter().map(|sheet| Source { file: self, sheet }).collect()
    }
}

/// Lock files, and whatever else is hidden.
fn is_passed_over(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("~$") || name.starts_with('.')
}

fn unmatched(entry: &sheetbake_model::Source, table: &str) -> Fault {
    let message = message!(
        "nothing in this folder is \"{entry}\", where the table {table} has its rows",
        "資料表 {table} 的資料在「{entry}」，但這個資料夾裡沒有"
    );
    Fault::new(Code::MissingSource, message).with_help(message!(
        "if a file or a sheet was renamed, give it its name back, or change `x-source` in the schema",
        "如果檔案或工作表改過名，請改回來，或修改結構描述的 `x-source`"
    ))
}

fn ambiguous(table: &str, sources: &[Source]) -> Fault {
    let all =
        listed(sources.iter().map(
            |Source { file, sheet }| match file.workbook.as_ref().zip(*sheet) {
                Some((book, sheet)) => {
                    format!("{} ({})", file.path.display(), book.sheets()[sheet].name)
                }
                None => file.path.display().to_string(),
            },
        ));
    let message = message!(
        "the table {table} has more than one source: {all}",
        "資料表 {table} 的來源不只一個：{all}"
    );
    Fault::new(Code::AmbiguousSource, message).with_help(message!(
        "keep one, and rename the others or move them out of this folder",
        "請只保留一個，其餘的改名或移出這個資料夾"
    ))
}
