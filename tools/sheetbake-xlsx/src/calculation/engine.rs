//! Works out formulas with IronCalc.

mod functions;
mod model;
mod readers;
mod rewriting;
mod translation;

use std::{collections::HashMap, thread};

use sheetbake_model::workbook::{Area, CellAddress};

use crate::Value;

/// IronCalc recurses once for each operator of a formula, with large frames in a debug build.
const STACK_BYTES: usize = 256 << 20;

/// All of a workbook that a formula can read.
#[derive(Default)]
pub struct BookInput<'a> {
    /// Everything else names a sheet by its position here.
    pub sheets: Vec<SheetInput<'a>>,
    /// The defined names.
    pub names: Vec<NameInput<'a>>,
    /// The Excel tables.
    pub tables: Vec<TableInput<'a>>,
}

/// One sheet.
pub struct SheetInput<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its cells. They load fastest row by row.
    pub cells: Vec<(CellAddress, Input<'a>)>,
}

/// What a cell holds. A formula is as the file stores it, without its `=`.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A value, or a result that is taken as it is.
    Value(&'a Value),
    /// An ordinary formula. An empty one stands for a cell whose value is not known.
    Formula(&'a str),
    /// An array formula, which gives the result of its first cell and fills no other.
    ArrayFormula(&'a str),
}

/// A defined name.
pub struct NameInput<'a> {
    /// The name.
    pub name: &'a str,
    /// The only sheet that knows it.
    pub sheet: Option<usize>,
    /// What it stands for.
    pub formula: &'a str,
}

/// An Excel table.
pub struct TableInput<'a> {
    /// What formulas call it, which is its `displayName`.
    pub name: &'a str,
    /// Its sheet.
    pub sheet: usize,
    /// Its cells, with those of the header and the totals.
    pub area: Area,
    /// How many of its rows are the header.
    pub header_rows: u32,
    /// How many of its rows are totals.
    pub totals_rows: u32,
    /// The names of its columns.
    pub columns: Vec<String>,
}

/// A sheet's position, and a cell of it.
type BookCell = (usize, CellAddress);

/// The result of each formula that can be worked out.
///
/// It leaves out a formula that IronCalc does not understand, that is part of a circle, or that
/// reads the clock, chance or another workbook, and every formula that may depend on such a one.
/// Where long ranges would take minutes, it leaves out the formulas that read those too.
///
/// ```
/// use sheetbake_model::workbook::CellAddress;
/// use sheetbake_xlsx::Value;
/// use sheetbake_xlsx::calculation::engine::{BookInput, Input, SheetInput, calculate};
///
/// let [a1, b1, c1] = [0, 1, 2].map(|column| CellAddress::new(0, column));
/// let price = Input::Value(&Value::Number(40.0));
/// let cells = vec![(a1, price), (b1, Input::Formula("A1*2")), (c1, Input::Formula("RAND()"))];
/// let book = BookInput { sheets: vec![SheetInput { name: "items", cells }], ..Default::default() };
/// assert_eq!(calculate(&book), [((0, b1), Value::Number(80.0))].into());
/// ```
pub fn calculate(book: &BookInput) -> HashMap<(usize, CellAddress), Value> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES);
        // A fault in the engine costs only the results.
        worker.spawn_scoped(scope, || model::results(book)).ok()?.join().ok()?
    })
    .unwrap_or_default()
}
