//! Gives formulas their results after an edit.
//!
//! The engine is no spreadsheet program, so it is trusted for a formula only if it reproduces the
//! result that such a program stored, from the inputs that the program had.

pub mod engine;
mod stale;

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use engine::{BookInput, Input, NameInput, SheetInput, TableInput};
use sheetbake_model::workbook::{Area, CellAddress};

use crate::{EditError, Slot, Value, Workbook, formula::Scope, sheet::Origin, workbook::ORDER};

/// A sheet's position, and a cell of it.
type BookCell = (usize, CellAddress);

/// Returns the formulas whose result may have changed and is not known. They keep their old one.
pub(crate) fn recalculate(workbook: &mut Workbook) -> Result<BTreeSet<BookCell>, EditError> {
    let scope = workbook.scope()?;
    let mut stale = stale::formulas(workbook, &scope);
    if stale.is_empty() {
        return Ok(stale);
    }
    let doubted = doubted(workbook)?;
    let wanted = &stale | &doubted;
    let trusted = reproduced(workbook, &wanted)?;
    let mut results = evaluate(workbook, &scope, &trusted, &(&wanted - &trusted));
    let has_dummies =
        doubted.iter().any(|cell| !results.contains_key(cell) && !stale.contains(cell));
    stale.retain(|cell| {
        let result = results.remove(cell);
        result.map(|result| workbook.sheets[cell.0].set_result(cell.1, result)).is_none()
    });
    ask_for_calculation(workbook, has_dummies)?;
    Ok(stale)
}

fn slot(workbook: &Workbook, (sheet, at): BookCell) -> Option<&Slot> {
    workbook.sheets.get(sheet)?.slot(at)
}

/// What a script stores for a formula, since it cannot calculate.
fn is_dummy(result: &Value) -> bool {
    matches!(result, Value::Number(0.0)) || *result == Value::Text(String::new())
}

/// The formulas that have no result, or one that may be a script's dummy.
fn doubted(workbook: &Workbook) -> Result<BTreeSet<BookCell>, EditError> {
    let settings = workbook.package.xml(&workbook.part)?.root;
    let is_from_script = settings.named("calcPr").any(|it| it.is_on("fullCalcOnLoad"));
    let is_doubted = |it: &Value| *it == Value::Empty || (is_from_script && is_dummy(it));
    let sheets = workbook.sheets.iter().enumerate().flat_map(|(index, sheet)| {
        let doubted =
            sheet.slots().filter(|(_, it)| it.cell.formula.is_some() && is_doubted(&it.cell.value));
        doubted.map(move |(at, _)| (index, at))
    });
    Ok(sheets.collect())
}

/// Those of the formulas whose stored result the engine finds too, in the file that stored it.
fn reproduced(
    workbook: &Workbook,
    formulas: &BTreeSet<BookCell>,
) -> Result<BTreeSet<BookCell>, EditError> {
    let mut by_file = HashMap::<_, Vec<(BookCell, &Origin)>>::new();
    for &cell in formulas {
        let Some(slot) = slot(workbook, cell) else { continue };
        let fills_others = slot.array_area().is_some_and(|area| area.first != area.last);
        if let Some(it) =
            slot.calculation.as_ref().filter(|_| slot.cell.value != Value::Empty && !fills_others)
        {
            by_file.entry(Arc::as_ptr(&it.origin.file.0)).or_default().push((cell, &it.origin));
        }
    }
    let mut reproduced = BTreeSet::new();
    for formulas in by_file.into_values() {
        let source = Workbook::from_shared(formulas[0].1.file.clone())?;
        let origins = formulas.iter().map(|(_, it)| (it.sheet, it.at)).collect();
        let results = evaluate(&source, &source.scope()?, &origins, &BTreeSet::new());
        reproduced.extend(formulas.into_iter().filter_map(|(cell, it)| {
            let stored = &slot(&source, (it.sheet, it.at))?.cell.value;
            is_same(results.get(&(it.sheet, it.at))?, stored).then_some(cell)
        }));
    }
    Ok(reproduced)
}

/// Programs differ in the last digits of a number.
fn is_same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => (a - b).abs() <= 1e-13 * a.abs().max(b.abs()),
        _ => a == b,
    }
}

/// Works out the `wanted` formulas. All others but the `unknown` count as their stored results.
fn evaluate(
    workbook: &Workbook,
    scope: &Scope,
    wanted: &BTreeSet<BookCell>,
    unknown: &BTreeSet<BookCell>,
) -> HashMap<BookCell, Value> {
    // The engine is slow to take cells in, so it gets only the part of each sheet that is read.
    let mut needed = vec![None::<Area>; workbook.sheets.len()];
    for &(sheet, at) in wanted {
        let formula = slot(workbook, (sheet, at)).and_then(|it| it.cell.formula.as_deref());
        let reads = scope.reads(formula.unwrap_or_default(), sheet, at).precedents;
        for (sheet, area) in reads.into_iter().chain([(sheet, Area::between(at, at))]) {
            needed[sheet] = Some(needed[sheet].map_or(area, |it| it.hull(area)));
        }
    }
    let unknown_arrays: Vec<_> = unknown
        .iter()
        .filter_map(|cell| Some((cell.0, slot(workbook, *cell)?.array_area()?)))
        .collect();
    let sheets = workbook.sheets.iter().enumerate().map(|(index, sheet)| {
        let slots = needed[index].into_iter().flat_map(|area| sheet.slots_in(area));
        let cells = slots.filter(|(_, it)| !it.cell.is_empty()).map(|(at, slot)| {
            let is_in_unknown =
                || unknown_arrays.iter().any(|it| it.0 == index && it.1.contains(at));
            let input = match slot.cell.formula.as_deref() {
                Some(_) if unknown.contains(&(index, at)) => Input::Formula(""),
                Some(text) if wanted.contains(&(index, at)) => match slot.array_area() {
                    Some(_) => Input::ArrayFormula(text),
                    None => Input::Formula(text),
                },
                None if slot.is_array_result() && is_in_unknown() => Input::Formula(""),
                _ => Input::Value(&slot.cell.value),
            };
            (at, input)
        });
        SheetInput { name: &sheet.name, cells: cells.collect() }
    });
    let names = scope.names.iter().filter(|it| !it.is_automatic()).map(|it| NameInput {
        name: &it.name,
        sheet: it.sheet.as_ref().and_then(|name| scope.sheet(name)),
        formula: &it.formula,
    });
    let tables = scope.tables.iter().map(|(sheet, it)| TableInput {
        name: &it.name,
        sheet: *sheet,
        area: it.area,
        header_rows: it.header_rows(),
        totals_rows: it.totals_rows(),
        columns: it.columns(),
    });
    match wanted.is_empty() {
        true => HashMap::new(),
        false => engine::calculate(&BookInput {
            sheets: sheets.collect(),
            names: names.collect(),
            tables: tables.collect(),
        }),
    }
}

/// Takes away the results of formulas.
pub(crate) fn forget(workbook: &mut Workbook, formulas: &BTreeSet<BookCell>) {
    for &(sheet, at) in formulas {
        let sheet = &mut workbook.sheets[sheet];
        let array = sheet.slot(at).and_then(Slot::array_area);
        let filled = array.into_iter().flat_map(|area| sheet.slots_in(area));
        // The rest of an array has no formula of its own, so a blank would pass for a value.
        for cell in Vec::from_iter(filled.map(|(cell, _)| cell)) {
            sheet.set_result(cell, Value::Error("#N/A".into()));
        }
        sheet.set_result(at, Value::Empty);
    }
}

/// Results from an older `calcId` are calculated afresh by the program that opens the workbook.
///
/// `fullCalcOnLoad` says so outright, but it is also how the importer knows a script's dummies
/// from true zeros. So it stays only while there are dummies.
fn ask_for_calculation(workbook: &mut Workbook, has_dummies: bool) -> Result<(), EditError> {
    workbook.package.change(&workbook.part, |root| {
        root.change_child("calcPr", ORDER, |settings| {
            settings.set("calcId", 0);
            if !has_dummies {
                settings.unset("fullCalcOnLoad");
            }
        });
    })
}
