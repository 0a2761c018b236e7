//! Finds formulas that were last calculated from old values of another workbook in the folder.
//!
//! A workbook keeps a copy of the cells that it reads from another. That copy is compared with the
//! cells as they are now.

mod comparison;
mod paths;
mod readings;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    path::{Path, PathBuf},
};

use comparison::{Comparison, Difference};
pub use paths::find as linked_file;
use readings::Reading;
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;

use crate::{
    Code, Diagnostic, ImportedTable, Place,
    cell::Cell,
    diagnostic::Folder,
    formats::{Book, guarded},
    names::shortened,
    sources::ContentFolder,
};

/// What a workbook reads from others.
#[derive(Default)]
pub(crate) struct Links {
    /// A formula calls the first `[1]`.
    pub links: Vec<Link>,
    /// The workbook's own names, which may stand for cells of another.
    pub names: Vec<Name>,
    /// Whether LibreOffice saved it.
    pub is_from_calc: bool,
}

#[derive(Default)]
pub(crate) struct Link {
    /// Where the other workbook was. Excel may say so in several ways.
    pub paths: Vec<String>,
    pub sheets: Vec<CopiedSheet>,
    /// The other workbook's names.
    pub names: Vec<Name>,
}

pub(crate) struct CopiedSheet {
    pub name: String,
    pub cells: Vec<(CellAddress, Cell<'static>)>,
    /// `false` if the program says that it has not copied the cells.
    pub is_kept: bool,
}

pub(crate) struct Name {
    pub name: String,
    pub formula: String,
}

pub(crate) struct Formula<'a> {
    pub at: CellAddress,
    pub text: &'a str,
    /// A formula that is filled down may have its text in the first of its cells only.
    pub written_at: CellAddress,
}

type Workbook<'a> = (&'a Path, &'a dyn Book);

/// The outcome for each workbook, kept until it or one that it reads changes.
#[derive(Default)]
pub(crate) struct LinkChecks {
    workbooks: Vec<PathBuf>,
    /// By the position of their workbook.
    outcomes: HashMap<usize, Outcome>,
}

#[derive(Default)]
struct Outcome {
    /// The workbooks whose cells its formulas read.
    reads: BTreeSet<usize>,
    diagnostics: Vec<Diagnostic>,
}

impl LinkChecks {
    /// Checks the workbooks that hold tables, and those that they read from in turn.
    pub fn stale(
        &mut self,
        root: &Path,
        folder: &ContentFolder,
        tables: &[ImportedTable],
    ) -> Vec<Diagnostic> {
        let workbooks = folder
            .files
            .iter()
            .filter_map(|file| Some(((&*file.path, file.workbook.as_deref()?), file.is_new)));
        let (all, is_new): (Vec<Workbook>, Vec<_>) = workbooks.unzip();
        let files = Vec::from_iter(all.iter().map(|(path, _)| *path));
        // Any workbook that comes or goes may change where a link leads.
        if self.workbooks != files {
            *self =
                Self { workbooks: files.iter().map(PathBuf::from).collect(), ..Self::default() };
        }
        self.outcomes.retain(|own, it| !it.reads.iter().chain([own]).any(|&it| is_new[it]));
        let sheets = tables.iter().flat_map(ImportedTable::sheets);
        let with_tables: HashSet<_> = sheets.filter_map(|it| it.source.file.as_deref()).collect();
        let mut waiting =
            Vec::from_iter((0..all.len()).rev().filter(|&it| with_tables.contains(files[it])));
        let (mut seen, mut diagnostics) = (HashSet::new(), Vec::new());
        while let Some(index) = waiting.pop() {
            if seen.insert(index) {
                let outcome = self
                    .outcomes
                    .entry(index)
                    .or_insert_with(|| Outcome::of(index, &all, &files, root));
                waiting.extend(&outcome.reads);
                diagnostics.extend_from_slice(&outcome.diagnostics);
            }
        }
        diagnostics
    }
}

impl Outcome {
    fn of(index: usize, all: &[Workbook], files: &[&Path], root: &Path) -> Self {
        let ((path, book), mut reads) = (all[index], BTreeSet::new());
        let checked = guarded(|| {
            let links = book.links()?;
            let find =
                |link: &Link| link.paths.iter().find_map(|it| paths::find(it, path, root, files));
            let sources: Vec<_> = links.links.iter().map(find).collect();
            if sources.iter().all(Option::is_none) {
                return Ok(Vec::new());
            }
            let readings = readings::all(book, &links)?;
            reads.extend(readings.iter().filter_map(|it| sources[it.link]));
            let sources: Vec<_> = sources.iter().map(|it| it.map(|source| all[source])).collect();
            Ok(check(all[index], &links, &sources, &readings))
        });
        Self {
            reads,
            diagnostics: checked.unwrap_or_else(|fault| vec![fault.at(Place::file(path))]),
        }
    }
}

fn check(
    (path, book): Workbook,
    links: &Links,
    sources: &[Option<Workbook>],
    readings: &[Reading],
) -> Vec<Diagnostic> {
    let mut by_copy = BTreeMap::<_, Vec<_>>::new();
    for reading in readings {
        by_copy.entry((reading.link, reading.copy)).or_default().push(reading);
    }
    let mut stale = BTreeMap::new();
    for ((link, copy), readings) in by_copy {
        let Some((file, source)) = sources[link] else { continue };
        let copy = &links.links[link].sheets[copy];
        let areas = readings.iter().filter_map(|it| it.area);
        let comparison = Comparison::new(copy, source, links.is_from_calc, areas);
        for reading in readings {
            let Some(difference) = comparison.within(reading.area) else { continue };
            let first =
                stale.entry(reading.formula).or_insert((file, &copy.name, Difference::Unknown));
            if matches!(first.2, Difference::Unknown) {
                *first = (file, &copy.name, difference);
            }
        }
    }
    // A doubt is folded apart, so that no error goes under a warning.
    let mut folders = BTreeMap::<_, Folder>::new();
    for ((sheet, at), (file, name, difference)) in stale {
        let place = Place { sheet: Some(book.sheets()[sheet].name.clone()), ..Place::file(path) };
        let folder = folders.entry((sheet, matches!(difference, Difference::Unknown))).or_default();
        folder.push_at(Code::StaleLink, at, || describe(&difference, file, name, place.at(at)));
    }
    folders.into_values().flat_map(Folder::into_diagnostics).collect()
}

fn describe(difference: &Difference, file: &Path, sheet: &str, place: Place) -> Diagnostic {
    let file = file.display();
    let change = match difference {
        Difference::Unknown => {
            let message = message!(
                "this formula reads {file}, and its result may be out of date: this workbook has no sound copy of the cells to check it by",
                "這個公式引用了 {file}，結果可能已過期：這個活頁簿沒有保存那些儲存格的完整副本，無從核對"
            );
            return Diagnostic::warning(Code::StaleLink, message, place).with_help(message!(
                "let Excel save external link values; in LibreOffice, start the range at a row and a column that are not empty",
                "請讓 Excel 儲存外部連結的值；在 LibreOffice，請讓範圍從不是空白的列與欄開始"
            ));
        }
        Difference::NoSheet => {
            message!("has no sheet \"{sheet}\" any more", "已經沒有「{sheet}」這張工作表")
        }
        Difference::At(at, Some(cell)) => match cell.text().map(|it| shortened(&it)) {
            Some(text) => {
                message!("now has \"{text}\" in {sheet}!{at}", "的 {sheet}!{at} 現在是「{text}」")
            }
            None => message!("has changed in {sheet}!{at}", "的 {sheet}!{at} 已經改變"),
        },
        Difference::At(at, None) => {
            message!("now has nothing in {sheet}!{at}", "的 {sheet}!{at} 現在是空白")
        }
    };
    let message = message!(
        "this formula was calculated from an older {file}, which {change}",
        "這個公式是用舊的內容算出來的：{file} {change}"; change
    );
    Diagnostic::error(Code::StaleLink, message, place).with_help(message!(
        "open this workbook and {file}, update the links (or point them at that file), and save",
        "請同時開啟這個活頁簿與 {file}，更新連結（或把連結改指向那個檔案）後存檔"
    ))
}
