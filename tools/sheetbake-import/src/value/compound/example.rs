//! A right value of any type, to show a designer how a cell is written.

use serde_json::{Map, Value, json};
use sheetbake_model::{Blank, Field, Kind, Type};
use sheetbake_types::{Message, message};

pub(super) fn of(holds: &Type) -> Value {
    match &holds.kind {
        Kind::Text | Kind::VerbatimText => json!("abc"),
        Kind::Date => json!("2025-01-31"),
        Kind::DateTime => json!("2025-01-31T08:00:00"),
        Kind::Time => json!("08:00:00"),
        Kind::Integer(_) => json!(number(holds, 5.0).ceil() as i64),
        Kind::Number(_) => json!(number(holds, 0.5)),
        Kind::Boolean => json!(true),
        Kind::Choice(choices) => choices.all[0].value.clone(),
        Kind::List(item) => json!([of(item)]),
        Kind::Record(record) => of_fields(record.fields.iter()).into(),
        Kind::Map(map) => json!({ of(&map.key).as_str().unwrap_or_default(): of(&map.value) }),
        Kind::Union(union) => {
            of_fields([&union.tag].into_iter().chain(&union.variants[0].record.fields)).into()
        }
    }
}

pub(super) fn of_fields<'a>(fields: impl Iterator<Item = &'a Field>) -> Map<String, Value> {
    let value = |field: &Field| match &field.blank {
        Blank::Default(default) if !default.is_null() => default.clone(),
        _ => of(&field.holds),
    };
    fields.map(|field| (field.name.clone(), value(field))).collect()
}

/// The usual number if the limits allow it, and else one that they do.
fn number(holds: &Type, usual: f64) -> f64 {
    let limit = |keyword| holds.limits.get(keyword).and_then(Value::as_f64);
    let least = limit("minimum").or(limit("exclusiveMinimum").map(|it| it + usual.min(1.0)));
    let most = limit("maximum").or(limit("exclusiveMaximum").map(|it| it - usual.min(1.0)));
    limit("multipleOf")
        .unwrap_or(usual)
        .max(least.unwrap_or(f64::MIN))
        .min(most.unwrap_or(f64::MAX))
}

pub(super) fn help(pattern: Option<&str>, example: &str) -> Message {
    match pattern {
        Some(pattern) => message!(
            "the form is `{pattern}`, as in `{example}`",
            "寫法是 `{pattern}`，例如 `{example}`"
        ),
        None => {
            message!(
                "give each part a column, under its own header or a merged one; or write JSON, as in `{example}`",
                "請讓每個部分各佔一欄，各有標題或共用合併的標題；或用 JSON 的寫法，例如 `{example}`"
            )
        }
    }
}
