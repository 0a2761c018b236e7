//! `refs`: every cell that refers to a row.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde_json::{Value as Json, json};
use sheetbake_model::{Kind, Type};
use sheetbake_types::{Message, message};

use super::{borrowed::loans, tables::Present, text::key_text};
use crate::{
    Place, Report, ReportStyle,
    edit::{Content, Refusal},
    report::{Format, counted, inert, place, portable},
};

struct Found {
    table: usize,
    place: Place,
    /// The field that its row takes from the other, by a tie of ids.
    borrows: Option<String>,
}

pub(super) fn print(content: &Content, table: &str, key: &str, style: &ReportStyle) -> ExitCode {
    let list = || {
        let present = Present::read(content)?;
        let table = present.table(table)?;
        let key = present.key(table, key)?;
        let found = find(&present, table, &key);
        if found.is_empty() && present.find(table, &key).is_none() {
            present.refuse_if_unread()?;
            return Err(present.no_row(table, &key));
        }
        let text = match style.format {
            Format::Json => as_json(&present, &found),
            Format::Text => {
                let lines = lines(&present, &key, &found).into_iter();
                lines.map(|it| inert(it.text(style.language())) + "\n").collect()
            }
        };
        let _ = io::stdout().write_all(text.as_bytes());
        present.refuse_if_unread()
    };
    let mut report = Report::default();
    report.extend(list().err().into_iter().flat_map(|Refusal(faults)| faults));
    report.print_diagnostics(style)
}

fn find(present: &Present, table: usize, key: &str) -> Vec<Found> {
    let references = present.references(table, key).into_iter().map(|it| (it.0, it.1.place));
    let named = references.chain(choices(present, table, key));
    let mut found =
        Vec::from_iter(named.map(|(table, place)| Found { table, place, borrows: None }));
    for loan in loans(present, |_, key| Some(key)) {
        let place = present.survey.tables[loan.table].place_in(loan.start, loan.by);
        let place = place.filter(|_| loan.lender.0 == table && loan.lender.1 == key);
        if let Some(place) = place.filter(|place| found.iter().all(|it| it.place != *place)) {
            found.push(Found { table: loan.table, place, borrows: Some(loan.field.name.clone()) });
        }
    }
    found
}

/// A row whose key is a choice is named wherever that choice is made.
fn choices(present: &Present, table: usize, key: &str) -> Vec<(usize, Place)> {
    let Some(kind @ Kind::Choice(_)) = present.schema(table).key_field().map(|it| &it.holds.kind)
    else {
        return Vec::new();
    };
    let is_alike = |holds: &Type| holds.kind == *kind && holds.reference.is_none();
    let mut found = Vec::new();
    for (from, schema) in present.schemas() {
        let mut columns = schema.columns();
        columns.retain(|it| {
            it.field().holds.any(&is_alike) && (from != table || schema.key != [it.name()])
        });
        for ((start, row), column) in
            present.rows(from).flat_map(|row| columns.iter().map(move |it| (row, it)))
        {
            let mut is_named = false;
            column.field().holds.visit(
                column.value(row).unwrap_or(&Json::Null),
                &mut |holds, value| {
                    is_named |= is_alike(holds) && key_text(value) == key;
                },
            );
            let place =
                is_named.then(|| present.survey.tables[from].place_in(start, &column.name()));
            found.extend(place.flatten().map(|place| (from, place)));
        }
    }
    found
}

fn lines(present: &Present, key: &str, found: &[Found]) -> Vec<Message> {
    let lines = found.iter().map(|it| {
        let (at, text) = (place(&it.place), present.text(&it.place).unwrap_or_default());
        let text = text.replace(char::is_control, " ");
        match &it.borrows {
            Some(field) => message!(
                "{at}: takes its {field} from the row with the same id",
                "{at}：沿用同代號那一列的 {field}"
            ),
            None => message!("{at}: {text}", "{at}：{text}"),
        }
    });
    let (count, cells) = (found.len(), counted(found.len(), "reference"));
    lines.chain([message!("{cells} to {key}.", "有 {count} 處引用 {key}。")]).collect()
}

fn as_json(present: &Present, found: &[Found]) -> String {
    let references = found.iter().map(|Found { table, place, borrows }| {
        json!({
            "table": present.schema(*table).name,
            "file": place.file.as_deref().map(portable),
            "sheet": place.sheet,
            "cell": place.cell.map(|it| it.to_string()),
            "key": place.key,
            "column": place.column,
            "text": present.text(place),
            "borrows": borrows,
        })
    });
    format!("{}\n", json!({ "references": references.collect::<Json>() }))
}
