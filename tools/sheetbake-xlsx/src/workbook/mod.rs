//! A workbook while it is edited.

mod comments;
mod copies;
mod drawings;
mod growth;
mod guidance;
mod hyperlinks;
mod names;
mod rearrange;
mod spills;
mod tables;
mod tabs;
mod whole;

use std::{collections::BTreeMap, fs, path::Path, sync::Arc};

pub use comments::Comment;
pub use drawings::Drawing;
pub(crate) use drawings::follow_anchor;
pub use hyperlinks::Hyperlink;
pub use names::DefinedName;
use sheetbake_model::workbook::CellAddress;
pub use tables::ExcelTable;

use crate::{
    Cell, EditError, Package, SharedBytes, Sheet, Styles, Value, calculation, error::damaged,
    formula::Scope, sheet::shared_strings,
};

const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

/// The order in which the format wants the elements of the workbook's own part.
pub(crate) const ORDER: &str = "fileVersion fileSharing workbookPr workbookProtection bookViews \
    sheets functionGroups externalReferences definedNames calcPr oleSize customWorkbookViews \
    pivotCaches smartTagPr smartTagTypes webPublishing fileRecoveryPr webPublishObjects extLst";

/// A workbook in memory. Nothing reaches the disk before [`save`](crate::save).
///
/// ```
/// # use sheetbake_model::workbook::CellAddress;
/// # let mut book = rust_xlsxwriter::Workbook::new();
/// # let sheet = book.add_worksheet().set_name("items")?;
/// # sheet.write(0, 0, 40)?.write(0, 1, rust_xlsxwriter::Formula::new("A1*2").set_result("80"))?;
/// # let bytes = book.save_to_buffer()?;
/// use sheetbake_xlsx::{Axis, Cell, LineMap, Value, Workbook};
///
/// // In the sheet `items`, A1 is 40 and B1 is =A1*2.
/// let mut workbook = Workbook::from_bytes(bytes)?;
/// workbook.rearrange("items", &LineMap::insertion(Axis::Rows, 0, 1))?;
/// workbook.set("items", CellAddress::new(1, 0), Value::Number(50.0))?;
///
/// let cells = Workbook::from_bytes(workbook.finish()?.bytes)?.cells("items")?;
/// let doubled = Cell { value: Value::Number(100.0), formula: Some("A2*2".into()) };
/// assert_eq!(cells[&CellAddress::new(1, 1)], doubled);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Workbook {
    pub(crate) package: Package,
    pub(crate) part: String,
    pub(crate) sheets: Vec<Sheet>,
    styles: Styles,
    /// The defined names and Excel tables that stand for other cells than they did.
    pub(crate) redefined: Vec<String>,
}

/// A workbook with its edits.
#[derive(Debug)]
#[non_exhaustive]
pub struct Edited {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// The sheet and cell of each formula whose new result is not known, and which now has none.
    pub stale: Vec<(String, CellAddress)>,
    /// If there are any, the file with their old results: to be checked, and never saved.
    pub with_old_results: Option<Vec<u8>>,
}

impl Workbook {
    /// Reads a file.
    pub fn open(path: &Path) -> Result<Self, EditError> {
        Self::from_bytes(fs::read(path)?)
    }

    /// Reads a file's bytes.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, EditError> {
        Self::from_shared(SharedBytes(Arc::new(bytes)))
    }

    pub(crate) fn from_shared(bytes: SharedBytes) -> Result<Self, EditError> {
        if bytes.0.starts_with(COMPOUND_FILE) {
            return Err(EditError::Format("xls / encrypted xlsx".into()));
        }
        if !bytes.0.starts_with(b"PK") {
            return Err(EditError::Format("csv / tsv / txt".into()));
        }
        let package = Package::open(bytes)?;
        for (part, format) in [("content.xml", "ods"), ("xl/workbook.bin", "xlsb")] {
            if package.has(part) {
                return Err(EditError::Format(format.into()));
            }
        }
        let part = package.main_part()?.ok_or_else(|| damaged("it has no workbook part"))?;
        let strings = match package.linked(&part, "sharedStrings")?.pop() {
            Some(strings) => shared_strings(&package.text(&strings)?)?,
            None => Vec::new(),
        };
        let (links, mut sheets) = (package.relationships(&part)?, Vec::new());
        for tab in package.xml(&part)?.root.items("sheets") {
            let link = links.iter().find(|it| Some(&*it.id) == tab.get("id"));
            if let Some(link) = link.filter(|it| it.kind == "worksheet") {
                let name = tab.get("name").unwrap_or_default();
                sheets.push(Sheet::read(&package, name, &link.part, sheets.len(), &strings)?);
            }
        }
        let styles = Styles::read(&package, &part)?;
        Ok(Self { package, part, sheets, styles, redefined: Vec::new() })
    }

    /// The worksheets, in the order of their tabs.
    pub fn sheet_names(&self) -> Vec<String> {
        self.sheets.iter().map(|sheet| sheet.name.clone()).collect()
    }

    fn index(&self, name: &str) -> Result<usize, EditError> {
        let index = self.sheets.iter().position(|sheet| sheet.name == name);
        index.ok_or_else(|| EditError::NoSheet(name.to_owned()))
    }

    /// The worksheet of this name.
    pub fn sheet(&self, name: &str) -> Result<&Sheet, EditError> {
        self.index(name).map(|index| &self.sheets[index])
    }

    /// The worksheet of this name, to be changed.
    pub fn sheet_mut(&mut self, name: &str) -> Result<&mut Sheet, EditError> {
        self.index(name).map(|index| &mut self.sheets[index])
    }

    /// What the numbers of its styles stand for.
    pub fn styles(&self) -> &Styles {
        &self.styles
    }

    /// A worksheet and the styles, to be changed together.
    pub fn sheet_and_styles(&mut self, name: &str) -> Result<(&mut Sheet, &mut Styles), EditError> {
        self.index(name).map(|index| (&mut self.sheets[index], &mut self.styles))
    }

    /// Every cell that holds a value or a formula.
    pub fn cells(&self, sheet: &str) -> Result<BTreeMap<CellAddress, Cell>, EditError> {
        let filled = self.sheet(sheet)?.slots().filter(|(_, it)| !it.cell.is_empty());
        Ok(filled.map(|(at, it)| (at, it.cell.clone())).collect())
    }

    /// Types a value into a cell, which keeps its style. Refuses to overwrite a formula. Says
    /// whether anything has changed.
    pub fn set(&mut self, sheet: &str, at: CellAddress, value: Value) -> Result<bool, EditError> {
        if self.sheet(sheet)?.slot(at).is_some_and(|it| it.cell.formula.is_some()) {
            return Err(EditError::Formula(at));
        }
        self.overwrite(sheet, at, value)
    }

    /// As [`set`](Self::set), but may overwrite a formula that fills no other cell.
    pub fn overwrite(
        &mut self,
        sheet: &str,
        at: CellAddress,
        value: Value,
    ) -> Result<bool, EditError> {
        let (sheet, styles) = self.sheet_and_styles(sheet)?;
        let old = sheet.slot(at).cloned().unwrap_or_default();
        if old.is_array_result() || old.array_area().is_some_and(|it| it.first != it.last) {
            return Err(EditError::Formula(at));
        }
        if let Some(area) = sheet.merged_area(at).filter(|area| area.first != at) {
            return Err(EditError::Covered { cell: at, by: area.first });
        }
        // A number would show, and be read, as a date.
        let is_dated = matches!(value, Value::Number(_)) && styles.shows_time(sheet.style(at));
        if is_dated {
            sheet.set_style(at, styles.without_number_format(sheet.style(at)));
        }
        let is_same =
            old.cell == Cell::from(value.clone()) && !old.has_runs() && !old.is_rich_value();
        if is_same { Ok(is_dated) } else { sheet.put(at, value).map(|()| true) }
    }

    pub(crate) fn scope(&self) -> Result<Scope, EditError> {
        let mut tables = Vec::new();
        for (index, sheet) in self.sheets.iter().enumerate() {
            tables.extend(self.tables(&sheet.name)?.into_iter().map(|table| (index, table)));
        }
        Ok(Scope { sheets: self.sheet_names(), names: self.names()?, tables })
    }

    /// The file to save, in which each formula has its new result or none.
    pub fn finish(self) -> Result<Edited, EditError> {
        self.finish_assuming(|_, _| None)
    }

    /// As [`finish`](Self::finish), but `assumed` may give the result of a formula, by its sheet and
    /// cell, that cannot be worked out. It is still listed as stale.
    pub fn finish_assuming(
        mut self,
        assumed: impl Fn(&Sheet, CellAddress) -> Option<Value>,
    ) -> Result<Edited, EditError> {
        self.name_table_columns()?;
        self.name_filters()?;
        self.declare_spills()?;
        let unknown = calculation::recalculate(&mut self)?;
        let mut lost = unknown.clone();
        lost.retain(|&(sheet, at)| {
            let sheet = &mut self.sheets[sheet];
            assumed(sheet, at).map(|result| sheet.set_result(at, result)).is_none()
        });
        let with_old_results = match lost.is_empty() {
            true => None,
            false => Some(self.to_package()?.to_uncompressed_bytes()?),
        };
        calculation::forget(&mut self, &lost);
        // Excel calls a workbook corrupt if this list is wrong, and can do without it.
        if self.sheets.iter().any(|sheet| sheet.has_moved_formulas) {
            self.package.unlink(&self.part, |link| link.kind == "calcChain")?;
        }
        let stale = unknown.into_iter().map(|(sheet, at)| (self.sheets[sheet].name.clone(), at));
        Ok(Edited {
            stale: stale.collect(),
            bytes: self.to_package()?.to_bytes()?,
            with_old_results,
        })
    }

    fn to_package(&self) -> Result<Package, EditError> {
        let mut package = self.package.clone();
        for sheet in self.sheets.iter().filter(|sheet| sheet.is_changed()) {
            package.put(&sheet.part, sheet.to_xml());
        }
        self.styles.write(&mut package, &self.part)?;
        Ok(package)
    }
}
