//! Finds a parameter by its sheet and cell, or by a defined name.

use std::{collections::BTreeSet, path::PathBuf};

use sheetbake_import::files_of;
use sheetbake_model::workbook::CellAddress;
use sheetbake_spelling::to_half_width;
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{DefinedName, Value, Workbook, formula};

use super::{Home, Parameter, holds_formula};
use crate::{
    Place,
    edit::{Content, Refusal},
};

struct Book {
    path: PathBuf,
    workbook: Workbook,
}

/// `None` if no workbook has such a cell or name.
pub(super) fn find(
    content: &Content,
    scope: Option<&str>,
    word: &str,
) -> Result<Option<Parameter>, Refusal> {
    let (mut books, files) = (books(content), files_of(content.folder, &content.schemas));
    if let Some(scope) = scope {
        let table = content.schemas.iter().position(|schema| schema.name == scope);
        books.retain(|book| {
            let names = [book.path.file_name(), book.path.file_stem()];
            table.is_some_and(|table| files[table].contains(&book.path))
                || names.contains(&Some(scope.as_ref()))
                || book.sheet(scope).is_some()
        });
        if books.is_empty() && table.is_none() {
            return Err(super::super::no_table(content, scope));
        }
    }
    let word = unquoted(word);
    let mut found = Vec::from_iter(books.iter().flat_map(|book| book.find(scope, word)));
    if found.len() < 2 {
        return found.pop().transpose();
    }
    let places = Vec::from_iter(found.into_iter().filter_map(|it| {
        let place = it.map_or_else(|mut it| it.0.pop().map(|it| it.place), |it| Some(it.place))?;
        Some(crate::report::place(&place))
    }));
    let places = places.join("; ");
    let message = message!("\"{word}\" may be any of: {places}", "「{word}」有好幾個：{places}");
    Err(Refusal::new(message, Place::file(content.folder)).with_help(message!(
        "name the workbook after the game, and the cell as SHEET!CELL",
        "請在遊戲名稱後面寫上活頁簿，並把儲存格寫成 工作表!儲存格"
    )))
}

/// The ways to name a parameter, with the defined names that there are.
pub(super) fn choices(content: &Content) -> Message {
    let names = books(content).into_iter().flat_map(|book| {
        let file = book.path.file_name().unwrap_or_default().display().to_string();
        let names = book.workbook.names().unwrap_or_default().into_iter();
        let numbers = names.enumerate().filter(|(at, it)| book.named(*at, it).is_ok());
        Vec::from_iter(numbers.map(|(_, it)| format!("{} ({file})", it.name)))
    });
    let names = Vec::from_iter(names).join(", ");
    match names.is_empty() {
        true => message!(
            "give a table's row and column, or a cell as SHEET!CELL; no defined name stands for a number",
            "請指定資料表的列與欄位，或把儲存格寫成 工作表!儲存格；活頁簿裡沒有代表數字的名稱"
        ),
        false => message!(
            "give a table's row and column, a cell as SHEET!CELL, or one of the names {names}",
            "請指定資料表的列與欄位、把儲存格寫成 工作表!儲存格，或使用這些名稱之一：{names}"
        ),
    }
}

/// Those that hold a table and can be edited.
fn books(content: &Content) -> Vec<Book> {
    let files = files_of(content.folder, &content.schemas).into_iter().flatten();
    let open = |path: PathBuf| Some(Book { workbook: Workbook::open(&path).ok()?, path });
    BTreeSet::from_iter(files).into_iter().filter_map(open).collect()
}

/// Windows' command prompt hands single quotes on, and a formula puts them around a sheet.
fn unquoted(text: &str) -> &str {
    text.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(text)
}

fn fold(name: &str) -> String {
    name.chars().map(to_half_width).flat_map(char::to_lowercase).collect()
}

impl Book {
    /// The `#` of a sheet that holds no table may be left out, since a shell takes it for a comment.
    fn sheet(&self, typed: &str) -> Option<String> {
        let (names, typed) = (self.workbook.sheet_names(), fold(unquoted(typed)));
        let find = |wanted: &str| names.iter().find(|it| fold(it) == wanted).cloned();
        find(&typed).or_else(|| find(&format!("#{typed}")))
    }

    fn find(&self, scope: Option<&str>, word: &str) -> Vec<Result<Parameter, Refusal>> {
        let names = self.workbook.names().unwrap_or_default();
        let named = names.iter().enumerate().filter(|(_, it)| fold(&it.name) == fold(word));
        let named = Vec::from_iter(named.map(|(at, name)| self.named(at, name)));
        if !named.is_empty() {
            return named;
        }
        // LibreOffice writes `$sheet.$B$2`.
        let (sheet, cell) = match word.rsplit_once(['!', '！', '.']) {
            Some((sheet, cell)) => (Some(sheet.trim_start_matches('$')), cell),
            None => (scope, word),
        };
        let cell = sheet.and_then(|it| self.sheet(it)).zip(CellAddress::parse(&fold(cell)));
        Vec::from_iter(cell.map(|(sheet, at)| self.cell(format!("{sheet}!{at}"), sheet, at)))
    }

    fn named(&self, at: usize, name: &DefinedName) -> Result<Parameter, Refusal> {
        let DefinedName { name, formula, .. } = name;
        if let Ok(value) = formula.trim().parse() {
            return Ok(unlimited(name.clone(), Place::file(&self.path), value, Home::Name(at)));
        }
        let cell = formula::references(formula)
            .next()
            .filter(|it| it.area().first == it.area().last && it.to_string() == formula.trim());
        match cell.and_then(|it| Some((self.sheet(&it.sheet()?)?, it.area().first))) {
            Some((sheet, at)) => self.cell(name.clone(), sheet, at),
            None => Err(Refusal::new(
                message!(
                    "{name} stands for {formula}, which is neither one cell nor a number",
                    "{name} 代表 {formula}，不是單一儲存格，也不是數字"
                ),
                Place::file(&self.path),
            )),
        }
    }

    fn cell(&self, name: String, sheet: String, at: CellAddress) -> Result<Parameter, Refusal> {
        let mut place = Place::file(&self.path);
        (place.sheet, place.cell) = (Some(sheet.clone()), Some(at));
        let slot = self.workbook.sheet(&sheet).ok().and_then(|it| it.slot(at));
        if let Some(slot) = slot.filter(|it| it.cell().formula.is_some() || it.is_array_result()) {
            return Err(holds_formula(slot.cell().formula.as_deref(), place));
        }
        let value = match slot.map(|it| &it.cell().value) {
            Some(Value::Number(value)) => Some(*value),
            // Formulas read a number that is kept as text as that number.
            Some(Value::Text(text)) => text.trim().parse().ok().filter(|it: &f64| it.is_finite()),
            _ => None,
        };
        match value {
            Some(value) => Ok(unlimited(name, place, value, Home::Cell { sheet, at })),
            None => Err(Refusal::new(
                message!("this cell does not hold a number", "這一格不是數字"),
                place,
            )),
        }
    }
}

fn unlimited(name: String, place: Place, value: f64, home: Home) -> Parameter {
    Parameter { name, place, value: Some(value), usual: None, limits: [None; 2], step: None, home }
}
