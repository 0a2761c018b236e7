//! Every file format as one thing: named sheets of cells, with merged areas.

mod binary;
mod convert;
mod error_text;
mod faults;
mod formula_text;
mod general_format;
mod guard;
mod number_format;
mod ods;
mod package;
mod sheet_parts;
mod styles;
mod text;
mod xls;
mod xlsb;
mod xlsx;
mod xml;

use std::{fs, io::BufReader, ops::ControlFlow, path::Path, sync::Arc};

pub(crate) use faults::{too_many_rows, unreadable};
pub(crate) use guard::guarded;
pub use guard::quiet_on_damaged_files;
use package::Package;
use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_xlsx::SharedBytes;
pub use text::TextEncoding;
pub(crate) use text::TextHints;
pub(crate) use text::{quoted, with_fields};

use crate::{
    cell::Cell,
    diagnostic::Fault,
    links::{Formula, Links},
    look::Look,
    value::DecimalMark,
};

/// The most that a workbook may unpack to.
const MAX_UNPACKED_BYTES: u64 = 1 << 30;
/// A larger file is worth a look before it is loaded.
const LARGE_FILE_BYTES: u64 = 1 << 24;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Takes each cell that is not empty, row by row.
pub(crate) type CellSink<'a> = dyn FnMut(CellAddress, Cell<'_>, Look) -> ControlFlow<()> + 'a;

pub(crate) struct Sheet {
    /// Empty for a text file.
    pub name: String,
    pub is_visible: bool,
}

/// What must be known of a sheet before its first row is read.
#[derive(Default)]
pub(crate) struct Layout {
    pub merges: Vec<Area>,
    /// The totals row of each Excel table that has one.
    pub totals: Vec<Area>,
    /// The cell under the top left corner of each picture that floats over the sheet.
    pub pictures: Vec<CellAddress>,
    /// About how many rows there are, for a progress bar.
    pub rows: Option<u32>,
}

/// An open file. `layout` and `cells` are called at the same time, from two threads.
pub(crate) trait Book: Sync {
    fn sheets(&self) -> &[Sheet];

    fn layout(&self, sheet: usize) -> Result<Layout, Fault>;

    fn cells(&self, sheet: usize, sink: &mut CellSink) -> Result<(), Fault>;

    /// `false` if a look that is quicker than reading the cells shows that none marks a conflict.
    fn may_hold_conflict_mark(&self, _sheet: usize) -> bool {
        true
    }

    /// What it reads from other workbooks.
    fn links(&self) -> Result<Links, Fault> {
        Ok(Links::default())
    }

    /// Asked only of a book that has links.
    fn formulas(&self, _sheet: usize, _sink: &mut dyn FnMut(Formula)) -> Result<(), Fault> {
        Ok(())
    }

    fn decimal_mark(&self) -> DecimalMark {
        DecimalMark::Point
    }

    /// Whether a row ends at a line break, so that a stray separator shifts its later cells.
    fn is_text(&self) -> bool {
        false
    }
}

/// A file's bytes. The file itself is closed at once, so that it can be saved again.
#[derive(PartialEq)]
pub(crate) struct FileBytes(Arc<Vec<u8>>);

impl FileBytes {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(Arc::new(bytes))
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        let size = fs::metadata(path).map_err(faults::unreadable)?.len();
        if size > MAX_UNPACKED_BYTES {
            return Err(faults::too_many_bytes());
        }
        if size > LARGE_FILE_BYTES {
            let file = fs::File::open(path).map_err(faults::unreadable)?;
            text::refuse_too_many_rows(BufReader::new(file))?;
        }
        Ok(Self(Arc::new(fs::read(path).map_err(faults::unreadable)?)))
    }

    /// Opens the file by its first bytes, whatever its extension says.
    pub fn open(&self, hints: &TextHints) -> Result<Box<dyn Book>, Fault> {
        match self.open_workbook() {
            Some(workbook) => workbook,
            None => Ok(Box::new(text::TextFile::open(&self.0, hints)?)),
        }
    }

    /// Opens the file if it is a workbook, and not text.
    pub fn open_workbook(&self) -> Option<Result<Box<dyn Book>, Fault>> {
        let bytes = SharedBytes(Arc::clone(&self.0));
        if self.0.starts_with(ZIP_SIGNATURE) {
            Some(guarded(|| open_package(Package::open(bytes)?)))
        } else if self.0.starts_with(COMPOUND_FILE_SIGNATURE) {
            Some(guarded(|| Ok(Box::new(xls::Xls::open(&self.0)?) as Box<dyn Book>)))
        } else {
            self.0.is_empty().then(|| Err(faults::empty()))
        }
    }
}

fn open_package(package: Package) -> Result<Box<dyn Book>, Fault> {
    if package.has("content.xml") || package.has("encrypted-package") {
        return Ok(Box::new(ods::Ods::open(package)?));
    }
    match package.main_part()? {
        Some(part) if part.ends_with(".bin") => Ok(Box::new(xlsb::Xlsb::open(package)?)),
        Some(part) => Ok(Box::new(xlsx::Xlsx::open(package, &part)?)),
        None => Err(faults::unknown_format()),
    }
}
