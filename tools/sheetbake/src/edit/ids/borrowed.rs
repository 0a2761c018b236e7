//! `x-borrows`: a blank field takes its value from a row of another table, such as the one with the
//! same id. Where a command would change what it takes, the value is written into its cells.

use std::collections::HashMap;

use serde_json::Value as Json;
use sheetbake_import::RowAt;
use sheetbake_model::Field;
use sheetbake_types::message;

use super::{
    cells::Edit,
    request::Request,
    tables::Present,
    text::{Fate, key_text},
};
use crate::edit::Refusal;

/// What one row takes from another.
pub(super) struct Loan<'a> {
    pub table: usize,
    pub start: RowAt,
    pub field: &'a Field,
    /// The column that names the lender, and the lender's table and key.
    pub by: &'a str,
    pub lender: (usize, String),
    row: &'a Json,
}

/// `id` gives what is to be taken for a table's key, if anything.
pub(super) fn loans<'a>(
    present: &'a Present,
    id: impl Fn(usize, String) -> Option<String>,
) -> Vec<Loan<'a>> {
    let mut loans = Vec::new();
    for (table, schema) in present.schemas() {
        for field in &schema.row.fields {
            let rule = &schema.json["properties"][&field.name]["x-borrows"];
            let Some(from) = rule["table"].as_str().and_then(|it| present.position(it)) else {
                continue;
            };
            let lenders = present.rows(from).filter(|(_, row)| !row[&field.name].is_null());
            let lenders: HashMap<_, _> = lenders
                .filter_map(|(_, row)| Some((id(from, present.schema(from).key_text(row)?)?, row)))
                .collect();
            let columns = || rule["by"].as_array().into_iter().flatten().filter_map(Json::as_str);
            for (start, own) in present.rows(table).filter(|(_, row)| row[&field.name].is_null()) {
                loans.extend(columns().filter(|by| !own[*by].is_null()).find_map(|by| {
                    let key =
                        id(if schema.key == [by] { table } else { from }, key_text(&own[by]))?;
                    let row = *lenders.get(&key)?;
                    Some(Loan { table, start, field, by, lender: (from, key), row })
                }));
            }
        }
    }
    loans
}

/// Those that would end, or give another value, after the request.
pub(super) fn broken<'a>(present: &'a Present, request: &Request) -> Vec<Loan<'a>> {
    let before = |table: usize, key: String| {
        let mut retyped = request
            .rows
            .iter()
            .filter(|it| it.table == table && it.start.is_none() && it.is_recorded);
        let row = retyped.find(|it| it.change.new_id.as_ref() == Some(&key));
        Some(row.map_or(key, |it| it.change.id.clone()))
    };
    // A stand-in is another row, and lends nothing in the retired one's name.
    let after =
        |table: usize, key: String| match request.fate(&present.schema(table).name, &key, false) {
            Fate::Kept => Some(key),
            _ => request.renaming().map(|(_, new)| new.to_owned()),
        };
    let later: HashMap<_, _> = loans(present, after)
        .into_iter()
        .map(|it| {
            ((it.table, it.start.sheet, it.start.row, &it.field.name), &it.row[&it.field.name])
        })
        .collect();
    let mut broken = loans(present, before);
    broken.retain(|Loan { table, start, field, row, .. }| {
        let value = later.get(&(*table, start.sheet, start.row, &field.name));
        value != Some(&&row[&field.name]) && !request.removes(*table, *start)
    });
    broken
}

pub(super) fn edits(present: &Present, loans: &[Loan]) -> Result<Vec<Edit>, Refusal> {
    let mut edits = Vec::new();
    for &Loan { table, start, field, row, ref lender, .. } in loans {
        let interpreter = present.interpreter(table)?;
        for column in present.schema(table).columns() {
            let value = column.value(row).filter(|_| column.path().next() == Some(field));
            let (Some(value), name) = (value, column.name()) else { continue };
            let place = present.survey.tables[table].place_in(start, &name);
            let Some((place, text)) = place.zip(interpreter.text_of(&column.field().holds, value))
            else {
                let key = &lender.1;
                let message = message!(
                    "a row takes its {name} from \"{key}\", and has no cell to keep it in",
                    "有一列的 {name} 沿用自「{key}」，卻沒有儲存格可以保存它"
                );
                let help =
                    message!("run `sync`, which adds the column", "請執行 `sync` 來新增這一欄");
                return Err(present.refuse(table, message).with_help(help));
            };
            edits.push(Edit { table, place, text });
        }
    }
    Ok(edits)
}
