//! A workbook between being read and being replaced.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use sheetbake_import::{ImportedTable, TableSheet, tables_in};
use sheetbake_model::{Schema, workbook::CellAddress};
use sheetbake_types::message;
use sheetbake_xlsx::{EditError, Edited, Workbook};

use super::{Content, Refusal};
use crate::{Code, Diagnostic, Place, Report, Tables};

pub(super) struct Draft {
    pub workbook: Workbook,
    path: PathBuf,
    original: Vec<u8>,
}

/// A draft whose formulas have their new results.
pub(super) struct Finished {
    edited: Edited,
    path: PathBuf,
    original: Vec<u8>,
}

impl Draft {
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        let read = || {
            let original = fs::read(path)?;
            let workbook = Workbook::from_bytes(original.clone())?;
            Ok(Self { workbook, path: path.to_owned(), original })
        };
        read().map_err(|error| refused(&error, Place::file(path)))
    }

    pub fn finish(self) -> Result<Finished, Refusal> {
        let Self { workbook, path, original } = self;
        let edited = workbook.finish().map_err(|error| refused(&error, Place::file(&path)))?;
        Ok(Finished { edited, path, original })
    }
}

impl Finished {
    /// Reads and checks the whole content with this workbook in its place.
    pub fn validate(&self, content: &Content, report: &mut Report) -> Result<Tables, Refusal> {
        let write_copy = || {
            let copy = sheetbake_xlsx::draft_of(&self.path)?;
            fs::write(&copy, self.to_be_checked())?;
            Ok(copy)
        };
        let copy = write_copy().map_err(|error| refused(&error, Place::file(&self.path)))?;
        let drafts = [(self.path.clone(), copy.path().to_owned())];
        let importer = content.importer().substitutes(&drafts);
        let import = importer.folder(content.folder, &content.schemas)?;
        let mut found = Report::default();
        let (schemas, notations) = (content.schemas.clone(), content.notations.clone());
        let tables = Tables::new(schemas, import, notations, &mut found);
        (content.check)(&tables, &mut found);
        if found.has_errors() {
            return Err(Refusal(found.diagnostics().to_vec()));
        }
        report.extend(found.diagnostics().iter().cloned());
        Ok(tables)
    }

    /// Whether each table in it reads as it did.
    pub fn keeps_rows(&self, schemas: &[Schema]) -> bool {
        let [before, after] = [&self.original[..], self.to_be_checked()].map(|bytes| {
            let tables = tables_in(bytes, &self.path, schemas);
            let sheets = tables.iter().flat_map(ImportedTable::sheets);
            let rows = |it: &TableSheet| it.readings.iter().map(|it| it.value.clone()).collect();
            BTreeMap::<_, Vec<_>>::from_iter(sheets.map(|it| (it.source.sheet.clone(), rows(it))))
        });
        before.iter().all(|(sheet, rows)| after.get(sheet) == Some(rows))
    }

    fn to_be_checked(&self) -> &[u8] {
        self.edited.with_old_results.as_ref().unwrap_or(&self.edited.bytes)
    }

    pub fn save(self, report: &mut Report) -> Result<(), Refusal> {
        let Self { edited, path, original } = self;
        let failed = |error| refused(&error, Place::file(&path));
        if fs::read(&path).ok() != Some(original) {
            let message = message!(
                "the workbook was saved by another program meanwhile; run the command again",
                "活頁簿剛剛被其他程式存檔了；請再執行一次"
            );
            return Err(Refusal::new(message, Place::file(&path)));
        }
        sheetbake_xlsx::save(&path, &edited.bytes).map_err(failed)?;
        report.note_change(&path);
        let sheets = edited.stale.chunk_by(|a, b| a.0 == b.0);
        report.extend(sheets.map(|cells| stale_formulas(&path, cells)));
        Ok(())
    }
}

pub(super) fn refused(error: &EditError, place: Place) -> Refusal {
    let is_open = matches!(error, EditError::Open { .. });
    let code = if is_open { Code::OpenElsewhere } else { Code::RefusedEdit };
    Refusal(vec![Diagnostic::error(code, error.message(), place)])
}

pub(super) fn stale_formulas(path: &Path, cells: &[(String, CellAddress)]) -> Diagnostic {
    let mut addresses = cells.iter().map(|(_, at)| *at);
    let mut place = Place::file(path);
    (place.sheet, place.cell) = (cells.first().map(|(sheet, _)| sheet.clone()), addresses.next());
    let message = message!(
        "this formula may depend on a changed cell and cannot be worked out here, so its stored result was removed",
        "這個公式可能用到被修改的儲存格，又無法在這裡計算，所以它儲存的結果已被移除"
    );
    let mut warning = Diagnostic::warning(Code::StaleFormula, message, place);
    warning.also = addresses.collect();
    warning.with_help(message!(
        "open the workbook in a spreadsheet program and save it; until then, a table that holds the formula cannot be read",
        "請用試算表程式開啟活頁簿後存檔；在那之前，含有這個公式的資料表無法讀取"
    ))
}
