//! The spreadsheets in a folder and below it.

use std::path::{Path, PathBuf};

use sheetbake_model::Schema;
use sheetbake_spelling::nearest;
use sheetbake_types::message;
use walkdir::WalkDir;

use super::{listed_sheets, namesakes, sheet::is_aside};
use crate::{
    Code, Diagnostic, Place,
    diagnostic::Fault,
    formats::{Book, FileBytes, unreadable},
    names::listed,
    table::TablePlan,
};

const WORKBOOK_EXTENSIONS: &[&str] = &["xlsx", "xlsm", "xlsb", "xls", "ods"];
const TEXT_EXTENSIONS: &[&str] = &["csv", "tsv", "txt"];

pub(crate) struct ContentFolder {
    root: PathBuf,
    files: Vec<File>,
    /// Whether some file could not be opened, and so may hold any table.
    has_closed_file: bool,
}

struct File {
    path: PathBuf,
    stem: String,
    workbook: Option<Box<dyn Book>>,
}

pub(crate) struct Source<'a> {
    pub path: &'a Path,
    /// A text file is opened only once its table is known.
    pub workbook: Option<&'a dyn Book>,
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
        substitute: Option<(&Path, &Path)>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut folder = Self { root: root.to_owned(), files: Vec::new(), has_closed_file: false };
        let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        for entry in
            entries.filter_entry(|entry| entry.depth() == 0 || !is_passed_over(entry.path()))
        {
            let (path, added) = match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let path = entry.path();
                    let copy = substitute.filter(|(original, _)| *original == path);
                    (path.to_owned(), folder.add(path, copy.map_or(path, |(_, copy)| copy)))
                }
                Ok(_) => continue,
                Err(error) if error.path().is_some_and(is_passed_over) && error.depth() > 0 => {
                    continue;
                }
                Err(error) => {
                    (error.path().unwrap_or(root).to_owned(), Err(unreadable(error.into())))
                }
            };
            if let Err(fault) = added {
                folder.has_closed_file = true;
                diagnostics.push(fault.at(Place::file(&path)));
            }
        }
        folder
    }

    fn add(&mut self, path: &Path, contents: &Path) -> Result<(), Fault> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let workbook = match extension.as_str() {
            known if WORKBOOK_EXTENSIONS.contains(&known) => {
                FileBytes::read(contents)?.open_workbook()
            }
            known if TEXT_EXTENSIONS.contains(&known) => None,
            _ => return Ok(()),
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.files.push(File { path: path.to_owned(), stem, workbook: workbook.transpose()? });
        Ok(())
    }

    /// Where a table is, and the faults of looking for it. `all` are the tables of the folder.
    pub fn sources(&self, plan: &TablePlan, all: &[&Schema]) -> Found<'_> {
        let (schema, mut found) = (plan.schema, Found::default());
        let mut missing = Vec::new();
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
            let listed = self.listed(entry, plan, all);
            missing.extend(listed.is_empty().then(|| unmatched(entry, &schema.name)));
            let is_new = |it: &Source| {
                found.sources.iter().all(|old| (old.path, old.sheet) != (it.path, it.sheet))
            };
            found.sources.extend(Vec::from_iter(listed.into_iter().filter(is_new)));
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

    fn listed(
        &self,
        entry: &sheetbake_model::Source,
        plan: &TablePlan,
        all: &[&Schema],
    ) -> Vec<Source<'_>> {
        let name_of = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        let mut sources = Vec::new();
        for File { path, workbook, .. } in &self.files {
            let within = path.strip_prefix(&self.root).unwrap_or(path).to_string_lossy();
            if entry.has_file(&within)
                && (!is_aside(&name_of(&within)) || is_aside(&name_of(&entry.file)))
            {
                let workbook = workbook.as_deref();
                let sheets =
                    workbook.map_or(vec![None], |book| listed_sheets(book, path, entry, plan, all));
                sources.extend(sheets.into_iter().map(|sheet| Source { path, workbook, sheet }));
            }
        }
        sources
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
    fn sources(&self, table: &str) -> Vec<Source<'_>> {
        let workbook = self.workbook.as_deref();
        let source = |sheet| Source { path: &self.path, workbook, sheet };
        namesakes(workbook, &self.stem, table).into_iter().map(source).collect()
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
    let all = listed(sources.iter().map(|source| match source.workbook.zip(source.sheet) {
        Some((book, sheet)) => format!("{} ({})", source.path.display(), book.sheets()[sheet].name),
        None => source.path.display().to_string(),
    }));
    let message = message!(
        "the table {table} has more than one source: {all}",
        "資料表 {table} 的來源不只一個：{all}"
    );
    Fault::new(Code::AmbiguousSource, message).with_help(message!(
        "keep one, and rename the others or move them out of this folder",
        "請只保留一個，其餘的改名或移出這個資料夾"
    ))
}
