//! Chooses among the sheets of one file.

use std::path::Path;

use sheetbake_model::workbook::loosely;
use sheetbake_types::message;

use crate::{
    Code, Place,
    diagnostic::Fault,
    formats::Book,
    names::listed,
    table::{Fit, TablePlan},
};

pub(crate) fn place_of(path: &Path, book: &dyn Book, sheet: usize) -> Place {
    let name = Some(book.sheets()[sheet].name.clone()).filter(|_| !book.is_text());
    Place { sheet: name, ..Place::file(path) }
}

/// Whether the name of a sheet or a file says that it is not meant for the game.
pub(super) fn is_aside(name: &str) -> bool {
    name.trim_start().starts_with(['#', '＃'])
}

fn names(book: &dyn Book, sheets: impl Iterator<Item = usize>) -> String {
    listed(sheets.map(|sheet| format!("\"{}\"", book.sheets()[sheet].name)))
}

pub(crate) fn named_sheet(book: &dyn Book, name: &str) -> Result<usize, Fault> {
    let sheets = book.sheets();
    let exact = sheets.iter().position(|sheet| sheet.name == name || book.is_text());
    exact
        .or_else(|| sheets.iter().position(|sheet| loosely(&sheet.name) == loosely(name)))
        .or_else(|| {
            let names = sheets.iter().map(|sheet| sheet.name.as_str());
            let alike = sheetbake_spelling::named_in_either_script(name, names.zip(0..));
            (alike.len() == 1).then(|| alike[0])
        })
        .ok_or_else(|| {
            let all = names(book, 0..sheets.len());
            let message =
                message!("there is no sheet called \"{name}\"", "沒有名為「{name}」的工作表");
            Fault::new(Code::MissingSource, message)
                .with_help(message!("the sheets are {all}", "現有的工作表是 {all}"))
        })
}

/// The sheets that have the table's name; or else `None`, once, if the file itself has it.
pub(crate) fn namesakes(
    workbook: Option<&dyn Book>,
    stem: &str,
    table: &str,
) -> Vec<Option<usize>> {
    let table = loosely(table);
    let sheets = workbook.map_or(&[][..], Book::sheets).iter().enumerate();
    let mut namesakes: Vec<_> =
        sheets.filter(|(_, it)| loosely(&it.name) == table).map(|(at, _)| Some(at)).collect();
    if namesakes.is_empty() && loosely(stem) == table {
        namesakes.push(None);
    }
    namesakes
}

/// The visible sheet whose header fits; failing that the likeliest, whose faults are then reported.
pub(crate) fn fitting_sheet(book: &dyn Book, plan: &TablePlan) -> Result<usize, Fault> {
    let sheets = book.sheets();
    if sheets.len() == 1 {
        return Ok(0);
    }
    let search = |sheet| Fit::of(book, sheet, plan).map(|fit| (sheet, fit));
    let (visible, hidden): (Vec<_>, Vec<_>) =
        (0..sheets.len()).partition(|&it| sheets[it].is_visible);
    let searches: Vec<_> = visible.into_iter().map(search).collect::<Result<_, _>>()?;
    let fitting = || searches.iter().filter(|(_, it)| it.found.is_some()).map(|(sheet, _)| *sheet);
    let namesake = fitting().find(|&it| loosely(&sheets[it].name) == loosely(&plan.schema.name));
    if fitting().count() > 1 && namesake.is_none() {
        return Err(several_fit(&names(book, fitting()), &plan.schema.name));
    }
    let likeliest = searches.iter().rev().max_by_key(|(_, fit)| fit.likeness);
    let misspelt = likeliest.filter(|(_, fit)| fit.likeness > 0).map(|(sheet, _)| *sheet);
    if let Some(sheet) = namesake.or(fitting().next()).or(misspelt) {
        return Ok(sheet);
    }
    let hidden_fits =
        hidden.into_iter().find(|&it| search(it).is_ok_and(|(_, it)| it.found.is_some()));
    match (hidden_fits, likeliest) {
        (None, Some((sheet, _))) => Ok(*sheet),
        (hidden, _) => Err(none_visible(&names(book, hidden.into_iter()))),
    }
}

fn several_fit(sheets: &str, table: &str) -> Fault {
    let message =
        message!("several sheets fit this table: {sheets}", "有好幾張工作表都符合這張表：{sheets}");
    Fault::new(Code::AmbiguousSource, message).with_help(message!(
        "call the right one \"{table}\", hide the others, or choose with --sheet",
        "請把正確的那張命名為「{table}」、隱藏其他工作表，或用 --sheet 指定"
    ))
}

fn none_visible(hidden: &str) -> Fault {
    let message =
        message!("no visible sheet has this table's header", "看得見的工作表都沒有這張表的標題列");
    let fault = Fault::new(Code::MissingSource, message);
    if hidden.is_empty() {
        return fault;
    }
    fault.with_help(message!(
        "the hidden sheet {hidden} has it; show that sheet, or choose it with --sheet",
        "隱藏的工作表 {hidden} 有；請取消隱藏，或用 --sheet 指定"
    ))
}
