//! The ways in which a schema can spell a choice.

use std::collections::HashSet;

use serde_json::Value;
use sheetbake_types::{Message, message};

use super::keywords::{Keywords, is_null};
use crate::{Choice, Choices};

pub(super) fn take_choices(keywords: &mut Keywords<'_>) -> Result<Option<Choices>, Message> {
    let is_choice =
        |node: &Value| node.get("const").or(node.get("enum")).is_some() || is_null(node);
    let combiner = ["oneOf", "anyOf"].into_iter().find(|name| {
        keywords.peek(name).and_then(Value::as_array).is_some_and(|all| all.iter().all(is_choice))
    });
    let mut all = Vec::new();
    if let Some(branches) = combiner.and_then(|name| keywords.take(name)?.as_array()) {
        for branch in branches {
            let mut branch = Keywords::gather(branch, &Value::Null)?;
            keywords.is_nullable |= branch.take_type()? == Some("null");
            let (title, help) = (branch.take_text("title")?, branch.take_help()?);
            let values = take_values(&mut branch)?.unwrap_or_default();
            let title = title.filter(|_| values.len() == 1);
            let choice = |value| Choice { value, title: title.clone(), help: help.clone() };
            all.extend(values.into_iter().map(choice));
            branch.finish(&[])?;
        }
    } else if let Some(values) = take_values(keywords)? {
        all.extend(values.into_iter().map(|value| Choice { value, title: None, help: None }));
    } else {
        return Ok(None);
    }
    keywords.is_nullable |= all.iter().any(|choice| choice.value.is_null());
    all.retain(|choice| !choice.value.is_null());
    check_choices(&all)?;
    Ok(Some(Choices { name: keywords.take_type_name()?, all }))
}

fn take_values(keywords: &mut Keywords<'_>) -> Result<Option<Vec<Value>>, Message> {
    match keywords.take("const") {
        Some(only) => Ok(Some(vec![only.clone()])),
        None => keywords.take_as("enum", "[\"one\", \"two\"]", |all| all.as_array().cloned()),
    }
}

pub(super) fn check_choices(all: &[Choice]) -> Result<(), Message> {
    if all.is_empty()
        || all.iter().any(|choice| choice.value.is_array() || choice.value.is_object())
    {
        return Err(message!(
            "`enum` and `const` must give at least one value, each text or a number",
            "`enum` 與 `const` 至少要有一個值，而且每個值都是文字或數字"
        ));
    }
    let mut seen = HashSet::new();
    for choice in all {
        let text = choice.text();
        let title = choice.title.clone().filter(|title| *title != text);
        if let Some(twice) = [text].into_iter().chain(title).find(|name| !seen.insert(name.clone()))
        {
            return Err(message!(
                "two choices are called \"{twice}\"",
                "有兩個選項都叫做「{twice}」"
            ));
        }
    }
    Ok(())
}
