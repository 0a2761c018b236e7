//! Chooses the host, and marks what is left over.

use sheetbake_model::Schema;
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Language, Message, message};
use sheetbake_xlsx::{EditError, Value, Workbook};

use crate::{
    Conflict, MARK,
    carry::{Carrier, is_unchanged},
    conflict::Side,
    grid::Grid,
    version::{Grids, Tables, Version},
};

/// The longest account of a conflict that is written into a cell.
const NOTE_CHARACTERS: usize = 2000;

/// A merged workbook.
///
/// ```
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "price": { "type": "integer" } } }"#;
/// # let schemas = [sheetbake_model::Schema::parse("items", text).unwrap()];
/// # let with_prices = |axe: u32, bow: u32| {
/// #     let mut book = rust_xlsxwriter::Workbook::new();
/// #     let sheet = book.add_worksheet().set_name("items").unwrap();
/// #     sheet.write_column(0, 0, ["id", "axe", "bow"]).unwrap().write(0, 1, "price").unwrap();
/// #     sheet.write_column(1, 1, [axe, bow]).unwrap();
/// #     book.save_to_buffer().unwrap()
/// # };
/// use sheetbake_merge::merge;
/// use sheetbake_types::Language;
///
/// let [base, ours, theirs] = [with_prices(1, 2), with_prices(10, 2), with_prices(10, 20)];
/// # let sides = ["main", "tuning"].map(|it| sheetbake_types::Message::new(it, it));
/// let merged = merge([&base, &ours, &theirs], "shop", &schemas, Language::English, &sides)?;
/// assert!(merged.conflicts.is_empty() && merged.stale.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Merged {
    /// The whole file, with every conflict marked.
    pub bytes: Vec<u8>,
    /// What is left to settle.
    pub conflicts: Vec<Conflict>,
    /// The sheet and cell of each formula that has lost its stored result.
    pub stale: Vec<(String, CellAddress)>,
}

/// Merges the files `[base, ours, theirs]`. The base is empty if both sides added the file.
///
/// `stem` is the workbook's name without its extension, and `language` that of the marks.
/// Conflicts call our side and theirs by the names in `sides`.
///
/// ```
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "price": { "type": "integer" } } }"#;
/// # let schemas = [sheetbake_model::Schema::parse("items", text).unwrap()];
/// # let with_prices = |axe: u32, bow: u32| {
/// #     let mut book = rust_xlsxwriter::Workbook::new();
/// #     let sheet = book.add_worksheet().set_name("items").unwrap();
/// #     sheet.write_column(0, 0, ["id", "axe", "bow"]).unwrap().write(0, 1, "price").unwrap();
/// #     sheet.write_column(1, 1, [axe, bow]).unwrap();
/// #     book.save_to_buffer().unwrap()
/// # };
/// use sheetbake_merge::{listing, merge};
/// use sheetbake_types::Language;
///
/// let [base, ours, theirs] = [with_prices(1, 2), with_prices(10, 2), with_prices(1, 20)];
/// # let sides = ["main", "tuning"].map(|it| sheetbake_types::Message::new(it, it));
/// let merged = merge([&base, &ours, &theirs], "shop", &schemas, Language::English, &sides)?;
/// let cells = |bytes: &[u8]| listing(bytes, "shop", &schemas);
/// assert_eq!(cells(&merged.bytes)?, cells(&with_prices(10, 20))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn merge(
    [base, ours, theirs]: [&[u8]; 3],
    stem: &str,
    schemas: &[Schema],
    language: Language,
    sides: &[Message; 2],
) -> Result<Merged, EditError> {
    let tables = Tables { schemas, stem };
    let base = match base {
        [] => Version::default(),
        bytes => Version::read(bytes, tables, &Grids::new())?,
    };
    let ours = Version::read(ours, tables, &base.grids)?;
    let theirs = Version::read(theirs, tables, &base.grids)?;
    let mut best = Attempt::new(&base, &ours, &theirs, Side::theirs(sides), tables)?;
    if !best.conflicts.is_empty() {
        let other = Attempt::new(&base, &theirs, &ours, Side::theirs(sides).other(), tables)?;
        if other.conflicts.len() < best.conflicts.len() {
            best = other;
        }
    }
    best.finish(language)
}

struct Attempt<'a> {
    host: &'a Version,
    workbook: Workbook,
    conflicts: Vec<Conflict>,
}

impl<'a> Attempt<'a> {
    fn new(
        base: &Version,
        host: &'a Version,
        guest: &Version,
        guest_side: Side,
        tables: Tables,
    ) -> Result<Self, EditError> {
        let (mut workbook, mut conflicts) = (Workbook::from_bytes(host.bytes.clone())?, Vec::new());
        let blank = Grid::default();
        for (sheet, base) in &base.grids {
            let kept = guest.grids.get(sheet).filter(|_| !host.grids.contains_key(sheet));
            if kept.is_some_and(|kept| !is_unchanged(base, kept)) {
                let what = message!(
                    "the cells of a sheet that the other side removed or renamed",
                    "另一方已刪除或改名的工作表裡的儲存格"
                );
                conflicts.push(Conflict::in_sheet(sheet, guest_side.not_carried(&what)));
            }
        }
        for (sheet, guest) in &guest.grids {
            let Some(host) = host.grids.get(sheet) else { continue };
            let base = base.grids.get(sheet).unwrap_or(&blank);
            let (workbook, conflicts) = (&mut workbook, &mut conflicts);
            Carrier { sheet, base, host, guest, guest_side, workbook, conflicts }.carry();
        }
        // A sheet that the guest has added or removed shows among the extras.
        let result = Version::read(&workbook.preview()?, tables, &base.grids)?;
        for (sheet, what) in guest.extras.lost(&base.extras, &result.extras, &guest.grids) {
            conflicts.push(Conflict::in_sheet(&sheet, guest_side.not_carried(&what)));
        }
        Ok(Self { host, workbook, conflicts })
    }

    fn finish(mut self, language: Language) -> Result<Merged, EditError> {
        for conflict in self.conflicts.clone() {
            if !self.is_marked_in_table(&conflict) {
                self.add_marked_row(&conflict, language)?;
            }
        }
        let edited = self.workbook.finish()?;
        Ok(Merged { bytes: edited.bytes, conflicts: self.conflicts, stale: edited.stale })
    }

    /// Only a mark in a cell that the importer reads is sure to stop a build.
    fn is_marked_in_table(&self, conflict: &Conflict) -> bool {
        let grid = self.host.grids.get(&conflict.sheet);
        grid.zip(conflict.cell).is_some_and(|(grid, at)| grid.is_read(at))
    }

    fn add_marked_row(&mut self, conflict: &Conflict, language: Language) -> Result<(), EditError> {
        let grids = &self.host.grids;
        let own = grids.get_key_value(&conflict.sheet);
        let mut tables = own.into_iter().chain(grids).filter(|(_, it)| it.key_column.is_some());
        let Some((sheet, grid)) = tables.next().or(own).or(grids.iter().next()) else {
            return Ok(());
        };
        let at = CellAddress::new(self.workbook.append_row(sheet)?, grid.key_column.unwrap_or(0));
        let note = format!("{} {}", conflict.sheet, conflict.message.text(language));
        let note: String = note.trim().chars().take(NOTE_CHARACTERS).collect();
        self.workbook.replace(sheet, at, Value::Text(format!("{MARK}{note}")).into())
    }
}
