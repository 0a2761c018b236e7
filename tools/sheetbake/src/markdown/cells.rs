//! A value as a designer would type it.

use serde_json::Value;
use sheetbake_import::Notations;
use sheetbake_model::{Kind, Type};
use sheetbake_types::{Language, message};

pub(crate) fn cell_text(
    value: &Value,
    holds: &Type,
    notations: &Notations,
    language: Language,
) -> String {
    if let Some(text) = holds.notation.as_ref().and_then(|name| notations.write(name, value)) {
        return text;
    }
    match (&holds.kind, value) {
        (Kind::Choice(choices), _) if let Some(position) = choices.position(value) => {
            let choice = &choices.all[position];
            choice.title.clone().unwrap_or_else(|| choice.text())
        }
        (Kind::List(item), Value::Array(items)) => {
            let texts = items.iter().map(|value| cell_text(value, item, notations, language));
            texts.collect::<Vec<_>>().join(", ")
        }
        (_, Value::Bool(true)) => message!("yes", "是").text(language).to_owned(),
        (_, Value::Bool(false)) => message!("no", "否").text(language).to_owned(),
        _ => plain_text(value),
    }
}

pub(crate) fn plain_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Number(number) => {
            let text = number.to_string();
            text.strip_suffix(".0").map(str::to_owned).unwrap_or(text)
        }
        other => other.to_string(),
    }
}
