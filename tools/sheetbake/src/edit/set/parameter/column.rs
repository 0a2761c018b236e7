//! Finds a parameter by its table, row and column.

use serde_json::Value as Json;
use sheetbake_import::Interpreter;
use sheetbake_model::{Kind, Schema, Step, Type};
use sheetbake_types::message;

use super::{Home, Parameter, holds_formula, named};
use crate::edit::{
    Content, Refusal,
    draft::Draft,
    layout::{Layout, header_of},
    set::record::Target,
};

pub(super) fn is_setting(content: &Content, table: usize, word: &str) -> bool {
    let schema = &content.schemas[table];
    needs_no_key(schema)
        && Interpreter::new(schema, content.notations).is_ok_and(|it| it.path(word).is_ok())
}

fn needs_no_key(schema: &Schema) -> bool {
    schema.key.is_empty() || schema.layout.vertical.is_some()
}

pub(super) fn find(
    content: &Content,
    index: usize,
    key: Option<&String>,
    column: &str,
) -> Result<Parameter, Refusal> {
    let schema = &content.schemas[index];
    let name = &schema.name;
    let import = content.importer().survey_table(content.folder, &content.schemas, name)?;
    let table = &import.tables[index];
    let layouts = Layout::all(schema, table).unwrap_or_default();
    let interpreter = Interpreter::new(schema, content.notations).map_err(|it| vec![it])?;
    let (target, key) = (Target { schema, table, layouts, interpreter }, key.map(String::as_str));
    let path = target.interpreter.path(column).map_err(|help| {
        let (message, help) = match key.is_none() && !needs_no_key(schema) {
            true => (
                message!(
                    "there is no cell or defined name \"{column}\"",
                    "沒有「{column}」這個儲存格或名稱"
                ),
                named::choices(content),
            ),
            false => {
                (message!("there is no column \"{column}\"", "沒有「{column}」這個欄位"), help)
            }
        };
        target.refuse(message).with_help(help)
    })?;
    let column = header_of(&path);
    if key.is_none() && !needs_no_key(schema) {
        return Err(target.refuse(message!(
            "say which row of {name}: give its key before {column}",
            "請指明 {name} 的哪一列：在 {column} 前面寫上它的主鍵"
        )));
    }
    let start = target.find(key).map_err(|refusal| match schema.key.is_empty() {
        true => refusal,
        false => refusal.with_help(message!("check the key", "請檢查主鍵")),
    })?;
    let mut layouts = target.layouts.iter().enumerate();
    let cell = layouts.find_map(|(at, layout)| {
        let (sheet_column, _) = layout.paths.iter().find(|(_, own)| path.starts_with(own))?;
        let row = if layout.heading.is_vertical { layout.top() } else { start.row };
        (target.is_vertical() || at == start.sheet)
            .then(|| layout.place(layout.heading.address(row, *sheet_column)))
    });
    let mut place = cell.unwrap_or_else(|| target.layouts[start.sheet].read.source.clone());
    (place.key, place.column) = (key.map(str::to_owned), Some(column.clone()));
    let Some((limits, step)) = schema.row.at(&path).and_then(numbers) else {
        let message = message!("{column} does not hold a number", "{column} 不是數字欄位");
        return Err(Refusal::new(message, place).with_help(match parts(schema, &path) {
            Some(parts) => message!("name one of its parts: {parts}", "請指定它的一部分：{parts}"),
            None => message!("only numbers can be varied", "只有數字可以調整"),
        }));
    };
    if let (Some(file), Some(sheet), Some(at)) = (&place.file, &place.sheet, place.cell) {
        let draft = Draft::open(file)?;
        let slot = draft.workbook.sheet(sheet).ok().and_then(|sheet| sheet.slot(at));
        if let Some(slot) = slot.filter(|it| it.cell().formula.is_some() || it.is_array_result()) {
            return Err(holds_formula(slot.cell().formula.as_deref(), place));
        }
    }
    let own = table.sheets()[start.sheet].readings.iter().find(|it| it.row == start.row);
    let mut all = Vec::from_iter(table.snapshot().rows().filter_map(|row| number_at(&row, &path)));
    all.sort_by(f64::total_cmp);
    Ok(Parameter {
        name: Vec::from_iter([Some(&**name), key, Some(&column)].into_iter().flatten()).join(" "),
        place,
        value: own.and_then(|it| number_at(&it.value, &path)),
        usual: all.get(all.len() / 2).copied(),
        limits,
        step,
        home: Home::Column { table: name.clone(), key: key.map(str::to_owned), column },
    })
}

/// The limits and the step, if the type is a number.
fn numbers(holds: &Type) -> Option<([Option<f64>; 2], Option<f64>)> {
    let limit = |keywords: &[&str]| keywords.iter().find_map(|it| holds.limits.get(*it)?.as_f64());
    let limits = [limit(&["minimum", "exclusiveMinimum"]), limit(&["maximum", "exclusiveMaximum"])];
    match holds.kind {
        Kind::Integer(_) => Some((limits, limit(&["multipleOf"]).or(Some(1.0)))),
        Kind::Number(_) => Some((limits, limit(&["multipleOf"]))),
        _ => None,
    }
}

/// The fields of a compound value that are numbers.
fn parts(schema: &Schema, path: &[Step]) -> Option<String> {
    let fields =
        schema.row.at(path)?.fields().into_iter().filter(|it| numbers(&it.holds).is_some());
    let names = Vec::from_iter(fields.map(|it| format!("{}.{}", header_of(path), it.name)));
    (!names.is_empty()).then(|| names.join(", "))
}

fn number_at(row: &Json, path: &[Step]) -> Option<f64> {
    let value = path.iter().try_fold(row, |value, step| match step {
        Step::Field(name) | Step::Key(name) => value.get(name),
        Step::Item(number) => value.get(number.checked_sub(1)? as usize),
        Step::EachRow | Step::Place(_) => None,
    });
    value?.as_f64()
}
