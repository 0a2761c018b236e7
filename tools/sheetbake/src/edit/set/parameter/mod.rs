//! One number of the workbooks, for a tool that tries other values of it on a copy.

mod column;
mod named;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;
use sheetbake_xlsx::{EditError, Value};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::Set;
use crate::{
    Code, Diagnostic, Pipeline, Place, Report, Tables,
    edit::{
        Content, Progress, Refusal,
        draft::{Draft, refused},
    },
};

/// A number in a table, or one that formulas read.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// What to call it.
    pub name: String,
    /// Where it is.
    pub place: Place,
    /// `None` if the cell is blank.
    pub value: Option<f64>,
    /// The median of its column, among the rows that have one.
    pub usual: Option<f64>,
    /// The least and the most that its schema allows, where it says.
    pub limits: [Option<f64>; 2],
    /// What its values must be multiples of.
    pub step: Option<f64>,
    home: Home,
}

#[derive(Clone, Debug)]
enum Home {
    Column {
        table: String,
        key: Option<String>,
        column: String,
    },
    Cell {
        sheet: String,
        at: CellAddress,
    },
    /// A defined name that stands for the number itself, by its place among the workbook's names.
    Name(usize),
}

/// A parameter, with a copy of its folder as that was at one moment.
#[derive(Debug)]
pub struct Trials {
    /// What is varied.
    pub parameter: Parameter,
    folder: PathBuf,
    copy: TempDir,
    /// The parameter's workbook within either folder, and the bytes that it had.
    workbook: PathBuf,
    original: Vec<u8>,
}

impl<C: JsonSchema + DeserializeOwned> Pipeline<C> {
    /// Finds the number that `words` name: a key and a column of the table `scope`, a setting,
    /// `SHEET!CELL` or a defined name. For the last two, `scope` may be a table, a workbook or a
    /// sheet. Returns nothing if it has added an error to the report.
    #[doc(hidden)]
    pub fn trials(
        &self,
        folder: &Path,
        scope: Option<&str>,
        words: &[String],
        report: &mut Report,
    ) -> Option<Trials> {
        let found = self.editing(folder, report, |content| {
            let parameter = find(content, scope, words)?;
            Trials::new(folder, parameter)
                .map_err(|error| refused(&error.into(), Place::file(folder)))
        })?;
        found.map_err(|Refusal(diagnostics)| report.extend(diagnostics)).ok()
    }

    /// Reads and checks the content as it would be with this value. Only the copy changes.
    #[doc(hidden)]
    pub fn try_value(
        &self,
        trials: &Trials,
        value: f64,
        report: &mut Report,
    ) -> Option<(C, Tables)> {
        let (copy, mut edited, mut read) = (trials.copy(), Report::default(), Report::default());
        if let Err(error) = fs::write(copy.join(&trials.workbook), &trials.original) {
            edited.extend(refused(&error.into(), Place::file(copy)).0);
        }
        self.put(copy, trials, value, &mut edited);
        let is_put = !edited.has_errors();
        let loaded = is_put.then(|| self.load(copy, &mut read)).flatten();
        let found = match (&loaded, is_put) {
            (Some(_), _) => read.diagnostics().to_vec(),
            (None, true) => not_worked_out(&edited, &read),
            (None, false) => edited.diagnostics().to_vec(),
        };
        report.extend(found.into_iter().map(|mut diagnostic| {
            if let Some(file) = &mut diagnostic.place.file
                && let Ok(within) = file.strip_prefix(copy)
            {
                *file = trials.folder.join(within);
            }
            diagnostic
        }));
        loaded
    }

    /// Writes the value in the real workbook, as `set` does, or adds an error to the report.
    #[doc(hidden)]
    pub fn keep_value(&self, trials: &Trials, value: f64, report: &mut Report) {
        let path = trials.folder.join(&trials.workbook);
        // The cell may have moved, and what was tried says nothing of the new workbook.
        if fs::read(&path).is_ok_and(|now| now != trials.original) {
            let message = message!(
                "the workbook was saved while its values were being tried",
                "試算期間活頁簿被存檔過"
            );
            return report.extend(Refusal::new(message, Place::file(&path)).0);
        }
        self.put(&trials.folder, trials, value, report);
    }

    fn put(&self, folder: &Path, trials: &Trials, value: f64, report: &mut Report) {
        let (home, path) = (&trials.parameter.home, folder.join(&trials.workbook));
        let progress = self.editing(folder, report, |content| {
            content.in_turn(None, |progress| home.put(content, &path, value, progress))
        });
        report.extend(progress.iter().flat_map(|it| it.report.diagnostics()).cloned());
    }
}

impl Trials {
    fn new(folder: &Path, parameter: Parameter) -> io::Result<Self> {
        let copy = TempDir::new()?;
        // Without the lock files, a workbook can be tried while it is open in a spreadsheet program.
        let is_lock = |name: &str| name.starts_with("~$") || name.starts_with(".~");
        for entry in WalkDir::new(folder).follow_links(true) {
            let entry = entry?;
            let path = copy.path().join(entry.path().strip_prefix(folder).unwrap_or(folder));
            if entry.file_type().is_dir() {
                fs::create_dir_all(path)?;
            } else if !is_lock(&entry.file_name().to_string_lossy()) {
                fs::write(path, fs::read(entry.path())?)?;
            }
        }
        let file = parameter.place.file.as_deref().and_then(|it| it.strip_prefix(folder).ok());
        let workbook = file.ok_or(io::ErrorKind::NotFound)?.to_owned();
        let original = fs::read(copy.path().join(&workbook))?;
        Ok(Self { parameter, folder: folder.to_owned(), copy, workbook, original })
    }

    /// The folder that holds the value which was tried last.
    pub fn copy(&self) -> &Path {
        self.copy.path()
    }

    /// Adds an error to the report if the real workbook is open in a spreadsheet program.
    pub fn refuse_if_open(&self, report: &mut Report) {
        let path = self.folder.join(&self.workbook);
        if let Err(error) = sheetbake_xlsx::refuse_if_open(&path) {
            report.extend(refused(&error, Place::file(&path)).0);
        }
    }
}

impl Home {
    fn put(
        &self,
        content: &Content,
        path: &Path,
        value: f64,
        progress: &mut Progress,
    ) -> Result<(), Refusal> {
        let mut edit = |change: &dyn Fn(&mut sheetbake_xlsx::Workbook) -> Result<(), EditError>| {
            let mut draft = Draft::open(path)?;
            change(&mut draft.workbook).map_err(|error| refused(&error, Place::file(path)))?;
            let draft = draft.finish()?;
            draft.validate(content, &mut progress.report)?;
            draft.save(&mut progress.report)
        };
        match self {
            Self::Cell { sheet, at } => {
                edit(&|workbook| workbook.set(sheet, *at, Value::Number(value)).map(drop))
            }
            Self::Name(at) => edit(&|workbook| {
                let mut names = workbook.names()?;
                names.get_mut(*at).into_iter().for_each(|name| name.formula = value.to_string());
                workbook.set_names(&names)
            }),
            Self::Column { table, key, column } => {
                let (key, cells) = match key {
                    Some(key) => (key.clone(), vec![(column.clone(), value.to_string())]),
                    None => (format!("{column}={value}"), Vec::new()),
                };
                let set = Set { key, cells, add: false, overwrite_formulas: false };
                set.apply(content, table, progress)
            }
        }
    }
}

fn find(content: &Content, scope: Option<&str>, words: &[String]) -> Result<Parameter, Refusal> {
    let table = content.schemas.iter().position(|schema| Some(&*schema.name) == scope);
    match (table, words) {
        (Some(table), [key, column]) => column::find(content, table, Some(key), column),
        (Some(table), [word]) => match named::find(content, scope, word)? {
            // A setting comes before a defined name that is spelt like it.
            Some(found) if !column::is_setting(content, table, word) => Ok(found),
            _ => column::find(content, table, None, word),
        },
        (None, [word]) => named::find(content, scope, word)?.ok_or_else(|| {
            let message = message!(
                "there is no cell or defined name \"{word}\"",
                "沒有「{word}」這個儲存格或名稱"
            );
            Refusal::new(message, Place::file(content.folder)).with_help(named::choices(content))
        }),
        _ => Err(super::no_table(content, scope.unwrap_or_default())),
    }
}

fn holds_formula(formula: Option<&str>, place: Place) -> Refusal {
    let formula = formula.unwrap_or("{…}");
    let message = message!(
        "this cell holds the formula ={formula}, which a number would replace",
        "這一格是公式 ={formula}，填入數字會把它蓋掉"
    );
    Refusal::new(message, place).with_help(message!(
        "name a cell that the formula reads instead, as SHEET!CELL or by its defined name",
        "請改指定公式引用的儲存格：寫成 工作表!儲存格，或寫它的名稱"
    ))
}

/// Why a workbook that took an edit cannot be read. Saving it again, as the usual help says, would
/// not help a copy.
fn not_worked_out(edited: &Report, read: &Report) -> Vec<Diagnostic> {
    let all = edited.diagnostics().iter().chain(read.diagnostics());
    let causes = all.filter_map(|it| match it.code {
        Code::StaleFormula => Some((
            it,
            message!(
                "this formula cannot be worked out here; write it with plain arithmetic and common functions, such as ROUND and POWER",
                "這個公式無法在這裡計算；請改用四則運算和 ROUND、POWER 等常用函數"
            ),
        )),
        Code::StaleLink => Some((
            it,
            message!(
                "this formula reads another workbook, so it cannot follow the change; move the number into this workbook",
                "這個公式引用另一本活頁簿，無法跟著更新；請把該數字移到這本活頁簿"
            ),
        )),
        _ => None,
    });
    let error =
        |(it, message): (&Diagnostic, _)| Diagnostic::error(it.code, message, it.place.clone());
    causes.map(error).next().map_or_else(|| read.diagnostics().to_vec(), |it| vec![it])
}
