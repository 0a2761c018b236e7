//! The spreadsheets in a folder and below it.

use std::path::{Path, PathBuf};

use sheetbake_spelling::nearest;
use sheetbake_types::message;
use walkdir::WalkDir;

use super::namesakes;
use crate::{
    Code, Diagnostic, Place,
    diagnostic::Fault,
    formats::{Book, FileBytes, unreadable},
    names::listed,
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
    /// `None` where the file has the table's name and no sheet does.
    pub sheet: Option<usize>,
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

    /// The error is `None` if a fault that has been reported may be the cause.
    pub fn source(&self, table: &str) -> Result<Source<'_>, Option<Box<Diagnostic>>> {
        let mut sources: Vec<Source> = self.files.iter().flat_map(|it| it.sources(table)).collect();
        let fault = match sources.len() {
            1 => return Ok(sources.remove(0)),
            0 if self.has_closed_file => return Err(None),
            0 => self.missing(table),
            _ => ambiguous(table, &sources),
        };
        Err(Some(Box::new(fault.at(Place::file(&self.root)))))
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
