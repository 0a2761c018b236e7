//! A workbook as IronCalc's model, and its results as values.

use std::collections::HashMap;

use ironcalc_base::{
    Model,
    expressions::token::{Error, get_error_by_english_name},
    types::{ArrayKind, Cell, FormulaValue, Worksheet},
};
use sheetbake_model::workbook::CellAddress;

use super::{BookCell, BookInput, Input, readers::Readers, translation::Translator};
use crate::Value;

/// How many digits of a number a spreadsheet program writes into text.
const SHOWN_DIGITS: usize = 15;
/// IronCalc reads the whole of a range for each lookup, so long tables take the square of their rows.
const MOST_CELLS_VISITED: u64 = 30_000_000;
const UNKNOWN: Cell = Cell::ErrorCell { ei: Error::NIMPL, s: 0 };

pub(super) fn results(book: &BookInput) -> Option<HashMap<BookCell, Value>> {
    let mut workbook = Model::new_empty("", "en", "UTC", "en").ok()?.workbook;
    let blank = workbook.worksheets.pop()?;
    let (mut translator, mut readers) = (Translator::new(book), Readers::default());
    let (mut formulas, mut unknown) = (Vec::new(), Vec::new());
    for (index, sheet) in book.sheets.iter().enumerate() {
        let (name, sheet_id) = (sheet.name.to_owned(), index as u32 + 1);
        let mut worksheet = Worksheet { name, sheet_id, ..blank.clone() };
        // A formula that is filled down has one text in every row.
        let mut texts = HashMap::new();
        for &(at, input) in &sheet.cells {
            let cell = match input {
                Input::Value(Value::Empty) => continue,
                Input::Value(value) => constant(value, &mut workbook.shared_strings),
                Input::Formula(text) | Input::ArrayFormula(text) => {
                    let is_array = matches!(input, Input::ArrayFormula(_));
                    translator.translate(text, (index, at), is_array).map(|translation| {
                        formulas.push((index, at, translation.cost));
                        readers.add((index, at), translation.precedents);
                        formula(*texts.entry(translation.text).or_insert_with_key(|text| {
                            worksheet.shared_formulas.push(text.clone());
                            worksheet.shared_formulas.len() - 1
                        }))
                    })
                }
            };
            let cell = cell.unwrap_or_else(|| {
                unknown.push((index, at));
                UNKNOWN
            });
            let (row, column) = from_one(at);
            worksheet.sheet_data.set_cell(row, column, cell);
        }
        workbook.worksheets.push(worksheet);
    }
    if formulas.iter().map(|(.., cost)| cost).sum::<u64>() > MOST_CELLS_VISITED {
        let share = MOST_CELLS_VISITED / formulas.len() as u64;
        for &(sheet, at, _) in formulas.iter().filter(|(.., cost)| *cost > share) {
            let (row, column) = from_one(at);
            workbook.worksheets[sheet].sheet_data.set_cell(row, column, UNKNOWN);
        }
    }
    let mut model = Model::from_workbook(workbook, "en").ok()?;
    model.evaluate();

    let mut results = HashMap::with_capacity(formulas.len());
    for (sheet, at, _) in formulas {
        match result(&model.workbook.worksheets[sheet], at) {
            Some(value) => drop(results.insert((sheet, at), value)),
            None => unknown.push((sheet, at)),
        }
    }
    // An error is not enough to tell the formulas that read it, as `IFERROR` or `COUNTIF` hides it.
    while let Some(cell) = unknown.pop() {
        unknown.extend(readers.take(cell).into_iter().filter(|it| results.remove(it).is_some()));
    }
    Some(results)
}

/// The row and column as IronCalc counts them.
pub(super) fn from_one(at: CellAddress) -> (i32, i32) {
    (at.row as i32 + 1, at.column as i32 + 1)
}

fn constant(value: &Value, strings: &mut Vec<String>) -> Option<Cell> {
    Some(match value {
        Value::Empty => Cell::default(),
        Value::Text(text) => {
            strings.push(text.clone());
            Cell::SharedString { si: strings.len() as i32 - 1, s: 0 }
        }
        Value::Number(number) => Cell::NumberCell { v: *number, s: 0 },
        Value::Bool(flag) => Cell::BooleanCell { v: *flag, s: 0 },
        Value::Error(name) => Cell::ErrorCell { ei: get_error_by_english_name(name)?, s: 0 },
    })
}

/// An array of one cell takes any result, and never spills over its neighbours.
fn formula(index: usize) -> Cell {
    let (kind, v) = (ArrayKind::Cse, FormulaValue::Unevaluated);
    Cell::ArrayFormula { f: index as i32, s: 0, r: (1, 1), kind, v }
}

fn result(worksheet: &Worksheet, at: CellAddress) -> Option<Value> {
    let (row, column) = from_one(at);
    let Cell::ArrayFormula { v: value, .. } = worksheet.cell(row, column)?.into_owned() else {
        return None;
    };
    match value {
        // Adding zero drops the sign of a negative zero.
        FormulaValue::Number(number) => number.is_finite().then_some(Value::Number(number + 0.0)),
        FormulaValue::Boolean(flag) => Some(Value::Bool(flag)),
        FormulaValue::Text(text) => (!has_unrounded_number(&text)).then_some(Value::Text(text)),
        FormulaValue::Error {
            ei: error @ (Error::NA | Error::DIV | Error::VALUE | Error::REF | Error::NUM),
            ..
        } => Some(Value::Error(error.to_string())),
        FormulaValue::Error { .. } | FormulaValue::Unevaluated => None,
    }
}

/// IronCalc joins the numbers of a range with every digit, as in `110.00000000000001`.
fn has_unrounded_number(text: &str) -> bool {
    let numbers = text.split(|it: char| !it.is_ascii_digit() && it != '.');
    numbers.filter(|number| number.contains('.')).any(|number| {
        let digits = number.trim_start_matches(['0', '.']).bytes().filter(u8::is_ascii_digit);
        digits.count() > SHOWN_DIGITS
    })
}
