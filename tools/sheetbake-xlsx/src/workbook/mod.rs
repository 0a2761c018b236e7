//! A workbook while it is edited.

mod structure;

use std::{collections::BTreeMap, fs, path::Path};

use sheetbake_model::workbook::CellAddress;

use crate::{
    Cell, EditError, Value,
    error::damaged,
    package::{Changes, Package},
    precedents::Names,
    recalculation,
    sheet::Sheet,
    xml,
};

/// A workbook in memory. Nothing reaches the disk before [`save`](crate::save).
///
/// ```
/// # use sheetbake_model::workbook::CellAddress;
/// # let mut book = rust_xlsxwriter::Workbook::new();
/// # let sheet = book.add_worksheet().set_name("items")?;
/// # sheet.write(0, 0, 40)?.write(0, 1, rust_xlsxwriter::Formula::new("A1*2").set_result("80"))?;
/// # let bytes = book.save_to_buffer()?;
/// # let [a1, b1] = [0, 1].map(|column| CellAddress::new(0, column));
/// use sheetbake_xlsx::{Value, Workbook};
///
/// // In the sheet `items`, A1 is 40 and B1 is =A1*2.
/// let mut workbook = Workbook::from_bytes(bytes)?;
/// let a2 = CellAddress::new(workbook.append_row("items")?, 0);
/// workbook.set("items", a2, Value::Text("=text".into()))?;
/// workbook.copy_style("items", b1, a2)?;
/// workbook.replace("items", b1, Value::Number(1.0).into())?;
/// workbook.remove_row("items", 0)?;
///
/// let changed = Workbook::from_bytes(workbook.preview()?)?;
/// assert_eq!(Vec::from_iter(changed.cells("items")?), [(a2, Value::Text("=text".into()).into())]);
/// assert_eq!(changed.merged_area("items", a2), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Workbook {
    package: Package,
    part: String,
    sheets: Vec<Sheet>,
    names: Names,
}

/// A workbook with its edits.
///
/// ```
/// # use sheetbake_model::workbook::CellAddress;
/// # let mut book = rust_xlsxwriter::Workbook::new();
/// # let sheet = book.add_worksheet().set_name("items")?;
/// # sheet.write(0, 0, 40)?.write(0, 1, rust_xlsxwriter::Formula::new("A1*2").set_result("80"))?;
/// # let bytes = book.save_to_buffer()?;
/// # let [a1, b1] = [0, 1].map(|column| CellAddress::new(0, column));
/// use sheetbake_xlsx::{Value, Workbook};
///
/// // In the sheet `items`, A1 is 40 and B1 is =A1*2.
/// let mut workbook = Workbook::from_bytes(bytes)?;
/// workbook.set("items", a1, Value::Number(50.0))?;
/// let edited = workbook.finish()?;
/// assert_eq!(edited.stale, [("items".to_owned(), b1)]);
/// assert_eq!(Workbook::from_bytes(edited.bytes)?.cells("items")?[&b1].value, Value::Empty);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Edited {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// The sheet and cell of each formula that may depend on an edit, and so has lost its result.
    pub stale: Vec<(String, CellAddress)>,
}

impl Workbook {
    /// Reads a file.
    pub fn open(path: &Path) -> Result<Self, EditError> {
        Self::from_bytes(fs::read(path)?)
    }

    /// Reads a file's bytes.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, EditError> {
        let mut package = Package::open(bytes)?;
        let main = package.relationships("")?.into_iter().find(|to| to.kind == "officeDocument");
        let part = main.ok_or_else(|| damaged("it has no workbook part"))?.part;
        let relationships = package.relationships(&part)?;
        let mut strings = Vec::new();
        let shared = relationships.iter().find(|to| to.kind == "sharedStrings");
        if let Some(shared) = shared.filter(|to| package.has(&to.part)) {
            let text = package.read(&shared.part)?;
            strings
                .extend(xml::children(xml::parse(&text)?.root_element(), "si").map(xml::string_of));
        }
        let text = package.read(&part)?;
        let document = xml::parse(&text)?;
        let mut sheets = Vec::new();
        for sheet in xml::items(document.root_element(), "sheets") {
            let id = sheet.attributes().find(|it| it.name() == "id").map(|it| it.value());
            let target = relationships.iter().find(|to| Some(&*to.id) == id);
            if let Some(target) = target.filter(|to| to.kind == "worksheet") {
                let name = sheet.attribute("name").unwrap_or_default();
                sheets.push(Sheet::read(
                    name,
                    &target.part,
                    &package.read(&target.part)?,
                    &strings,
                )?);
            }
        }
        let defined = xml::items(document.root_element(), "definedNames")
            .filter_map(|it| Some((it.attribute("name")?.to_uppercase(), it.text()?.to_owned())));
        let names = Names {
            sheets: sheets.iter().map(|sheet| sheet.name.to_uppercase()).collect(),
            defined: defined.collect(),
        };
        Ok(Self { package, part, sheets, names })
    }

    /// The worksheets, in the order of their tabs.
    pub fn sheet_names(&self) -> Vec<String> {
        self.sheets.iter().map(|sheet| sheet.name.clone()).collect()
    }

    /// Every cell that holds a value or a formula.
    pub fn cells(&self, sheet: &str) -> Result<BTreeMap<CellAddress, Cell>, EditError> {
        let slots = self.sheets[self.index(sheet)?].slots.iter();
        Ok(slots
            .filter(|(_, it)| !it.cell.is_empty())
            .map(|(at, it)| (*at, it.cell.clone()))
            .collect())
    }

    /// The first and last cell of the merged area that a cell lies in.
    pub fn merged_area(&self, sheet: &str, at: CellAddress) -> Option<(CellAddress, CellAddress)> {
        self.sheets[self.index(sheet).ok()?].merge_at(at).map(|area| (area.first, area.last))
    }

    /// Gives a cell a value and keeps its style. Refuses to overwrite a formula.
    pub fn set(&mut self, sheet: &str, at: CellAddress, value: Value) -> Result<(), EditError> {
        let sheet = self.sheet(sheet)?;
        if sheet.cell(at).is_some_and(|cell| cell.formula.is_some()) {
            return Err(EditError::Formula(at));
        }
        sheet.put(at, value.into())
    }

    /// As [`set`](Self::set), but may overwrite a formula or write one. The caller vouches for a
    /// formula's result, as far as the cells that are not edited go.
    pub fn replace(&mut self, sheet: &str, at: CellAddress, cell: Cell) -> Result<(), EditError> {
        self.sheet(sheet)?.put(at, cell)
    }

    /// Styles the row below the last value as the one above it, and returns its index.
    pub fn append_row(&mut self, sheet: &str) -> Result<u32, EditError> {
        self.sheet(sheet)?.append_row()
    }

    /// Empties a row. No other row moves, so references, comments and pictures stay right.
    pub fn remove_row(&mut self, sheet: &str, row: u32) -> Result<(), EditError> {
        let sheet = self.sheet(sheet)?;
        let filled = sheet.row(row).filter(|(_, slot)| !slot.cell.is_empty());
        let cells: Vec<_> = filled.map(|(at, _)| *at).collect();
        for &by in &cells {
            // The rows below would lose the value too.
            if let Some(merge) = sheet.merge_at(by).filter(|merge| merge.last.row > row) {
                return Err(EditError::Covered { cell: merge.last, by });
            }
        }
        cells.into_iter().try_for_each(|at| sheet.put(at, Cell::default()))
    }

    /// The file with the edits so far and every formula's old result: to be checked, never saved.
    pub fn preview(&mut self) -> Result<Vec<u8>, EditError> {
        self.package.write(&self.changed_sheets())
    }

    /// The file to save.
    pub fn finish(mut self) -> Result<Edited, EditError> {
        let stale = recalculation::forget_stale(&mut self.sheets, &self.names);
        let mut changes = self.changed_sheets();
        if !stale.is_empty() {
            let text = self.package.read(&self.part)?;
            let text = recalculation::ask_for_calculation(&text, self.has_zero_results())?;
            changes.insert(self.part.clone(), Some(text));
        }
        if self.sheets.iter().any(|sheet| sheet.has_changed_formulas) {
            recalculation::drop_calculation_chain(&mut self.package, &self.part, &mut changes)?;
        }
        let stale = stale.into_iter().map(|(sheet, at)| (self.sheets[sheet].name.clone(), at));
        Ok(Edited { stale: stale.collect(), bytes: self.package.write(&changes)? })
    }

    fn has_zero_results(&self) -> bool {
        let zeros = [Value::Number(0.0), Value::Text(String::new())];
        let mut slots = self.sheets.iter().flat_map(|sheet| sheet.slots.values());
        slots.any(|slot| slot.cell.formula.is_some() && zeros.contains(&slot.cell.value))
    }

    fn changed_sheets(&self) -> Changes {
        let changed = self.sheets.iter().filter(|sheet| sheet.is_changed);
        changed.map(|sheet| (sheet.part.clone(), Some(sheet.to_xml()))).collect()
    }

    fn index(&self, name: &str) -> Result<usize, EditError> {
        let index = self.sheets.iter().position(|sheet| sheet.name == name);
        index.ok_or_else(|| EditError::NoSheet(name.to_owned()))
    }

    fn sheet(&mut self, name: &str) -> Result<&mut Sheet, EditError> {
        self.index(name).map(|index| &mut self.sheets[index])
    }
}
