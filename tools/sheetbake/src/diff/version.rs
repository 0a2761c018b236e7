//! One version of a folder, with its faulty rows and its notes.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use sheetbake_import::{ImportedTable, Importer, SheetText};
use sheetbake_model::{Schema, SchemaError, workbook::CellAddress};
use sheetbake_xlsx::Workbook;

use crate::{Code, Diagnostic, Place, edit::LISTS, report::portable};

pub(crate) struct Version {
    /// One for each schema, with where its sheet stands in `sheets`.
    tables: Vec<(ImportedTable, Option<usize>)>,
    sheets: Vec<Sheet>,
    /// The files that could not be opened.
    closed_files: Vec<String>,
    pub faults: Vec<Diagnostic>,
}

pub(super) type Texts = BTreeMap<CellAddress, String>;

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
}

/// What a version has in the place of a sheet that it lacks.
pub(super) static NO_SHEET: Sheet = Sheet {
    file: String::new(),
    name: String::new(),
    cells: Texts::new(),
    shown: Texts::new(),
    comments: Some(Texts::new()),
    is_cut_short: false,
};

impl Sheet {
    /// A cell as the designer sees it.
    pub fn spelling(&self, at: CellAddress) -> Option<&str> {
        self.shown.get(&at).or(self.cells.get(&at)).map(String::as_str)
    }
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
        let with_sheet = |table: ImportedTable| {
            let sheet = survey.sheets.iter().position(|sheet| sheet.place == *table.source());
            (table, sheet)
        };
        let tables = survey.tables.into_iter().map(with_sheet).collect();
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
        };
        let sheets = survey.sheets.into_iter().map(sheet).collect();
        Ok(Self { tables, sheets, closed_files, faults })
    }

    pub(super) fn table(&self, position: usize) -> (&ImportedTable, Option<&Sheet>) {
        let (table, sheet) = &self.tables[position];
        (table, sheet.map(|at| &self.sheets[at]))
    }

    /// The sheets that hold no table, but for the one that `sync` keeps its dropdowns' lists in.
    pub(super) fn other_sheets(&self) -> Vec<&Sheet> {
        let is_table = |at| self.tables.iter().any(|(_, sheet)| *sheet == Some(at));
        let sheets = self.sheets.iter().enumerate();
        sheets.filter(|(at, it)| !is_table(*at) && it.name != LISTS).map(|(_, it)| it).collect()
    }

    pub(super) fn is_closed(&self, file: &str) -> bool {
        self.closed_files.iter().any(|closed| closed == file)
    }
}
