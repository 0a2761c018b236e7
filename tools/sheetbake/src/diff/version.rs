//! One version of a folder, with its faulty rows and its notes.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use sheetbake_import::{ImportedTable, Importer, SheetText, TableSheet};
use sheetbake_model::{Schema, SchemaError, workbook::CellAddress};
use sheetbake_xlsx::Workbook;

use crate::{Code, Diagnostic, Place, edit::LISTS, report::portable};

pub(crate) struct Version {
    /// One for each schema, with where each of its sheets stands in `sheets`.
    tables: Vec<(ImportedTable, Vec<Option<usize>>)>,
    sheets: Vec<Sheet>,
    /// The files that could not be opened.
    closed_files: Vec<String>,
    pub faults: Vec<Diagnostic>,
}

pub(super) type Texts = BTreeMap<CellAddress, String>;

#[derive(Clone)]
pub(super) struct Sheet {
    /// Its path within the folder.
    pub file: String,
    pub name: String,
    pub cells: Texts,
    /// The numbers that look otherwise than they are stored.
    shown: Texts,
    /// Only those of xlsx and xlsm can be read.
    pub comments: Option<Texts>,
    pub is_cut_short: bool,
    /// Whether its rows stand for the columns of the real sheet.
    pub is_turned: bool,
}

/// What a version has in the place of a sheet that it lacks.
pub(super) static NO_SHEET: Sheet = Sheet {
    file: String::new(),
    name: String::new(),
    cells: Texts::new(),
    shown: Texts::new(),
    comments: Some(Texts::new()),
    is_cut_short: false,
    is_turned: false,
};

impl Sheet {
    /// Its file, and its name if it has one.
    pub fn place(&self) -> String {
        if self.name.is_empty() {
            self.file.clone()
        } else {
            format!("{} ({})", self.file, self.name)
        }
    }

    pub fn turned(&self) -> Self {
        let turn = |texts: &Texts| texts.iter().map(|it| (turned(*it.0), it.1.clone())).collect();
        let (cells, shown) = (turn(&self.cells), turn(&self.shown));
        let (file, name, comments) =
            (self.file.clone(), self.name.clone(), self.comments.as_ref().map(turn));
        Self { file, name, cells, shown, comments, is_turned: true, ..*self }
    }

    /// From an address here to that in the real sheet, or back.
    pub fn address(&self, at: CellAddress) -> CellAddress {
        if self.is_turned { turned(at) } else { at }
    }

    pub fn texts_in(&self, row: u32) -> impl Iterator<Item = &str> {
        let cells = CellAddress::new(row, 0)..CellAddress::new(row + 1, 0);
        self.cells.range(cells).map(|(_, text)| text.as_str())
    }

    /// A cell as the designer sees it.
    pub fn spelling(&self, at: CellAddress) -> Option<&str> {
        self.shown.get(&at).or(self.cells.get(&at)).map(String::as_str)
    }
}

fn turned(at: CellAddress) -> CellAddress {
    CellAddress::new(at.column, at.row)
}

impl Version {
    pub fn read(
        folder: &Path,
        schemas: &[Schema],
        importer: Importer,
    ) -> Result<Self, Vec<SchemaError>> {
        let survey = importer.survey(folder, schemas)?;
        let within = |file: &Option<PathBuf>| {
            let file = file.as_deref().unwrap_or(folder);
            portable(file.strip_prefix(folder).unwrap_or(file))
        };
        let with_sheets = |table: ImportedTable| {
            let position =
                |own: &TableSheet| survey.sheets.iter().position(|it| it.place == own.source);
            let sheets = table.sheets().iter().map(position).collect();
            (table, sheets)
        };
        let tables = survey.tables.into_iter().map(with_sheets).collect();
        let mut faults = survey.diagnostics;
        // These keep no cell from being compared.
        faults.retain(|it| {
            use Code::{BlankCell, DanglingReference, MissingSource, UnreadSheet};
            !matches!(it.code, BlankCell | DanglingReference | MissingSource | UnreadSheet)
        });
        let closed = faults.iter().filter(|it| it.is_error() && it.place.sheet.is_none());
        let closed_files = closed.map(|fault| within(&fault.place.file)).collect();
        // A file's sheets come together, so one workbook is open at a time.
        let mut open: (Option<PathBuf>, Option<Workbook>) = (None, None);
        let mut comments = |place: &Place| {
            let sheet = place.sheet.as_ref()?;
            if open.0 != place.file {
                open = (place.file.clone(), Workbook::open(place.file.as_ref()?).ok());
            }
            let comments = open.1.as_ref()?.comments(sheet).ok()?;
            Some(comments.into_iter().map(|(at, comment)| (at, comment.text)).collect())
        };
        let sheet = |text: SheetText| Sheet {
            file: within(&text.place.file),
            comments: comments(&text.place),
            name: text.place.sheet.unwrap_or_default(),
            cells: text.cells,
            shown: text.shown,
            is_cut_short: text.is_cut_short,
            is_turned: false,
        };
        let sheets = survey.sheets.into_iter().map(sheet).collect();
        Ok(Self { tables, sheets, closed_files, faults })
    }

    pub(super) fn table(&self, position: usize) -> (&ImportedTable, Vec<Option<&Sheet>>) {
        let (table, sheets) = &self.tables[position];
        (table, sheets.iter().map(|at| Some(&self.sheets[(*at)?])).collect())
    }

    /// The sheets that hold no table, but for the one that `sync` keeps its dropdowns' lists in.
    pub(super) fn other_sheets(&self) -> Vec<&Sheet> {
        let is_table = |at| self.tables.iter().any(|(_, sheets)| sheets.contains(&Some(at)));
        let sheets = self.sheets.iter().enumerate();
        sheets.filter(|(at, it)| !is_table(*at) && it.name != LISTS).map(|(_, it)| it).collect()
    }

    pub(super) fn is_closed(&self, file: &str) -> bool {
        self.closed_files.iter().any(|closed| closed == file)
    }
}
