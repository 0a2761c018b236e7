//! Changes the references within one value, and within the text of one cell.

use serde_json::{Map, Value as Json};
use sheetbake_import::Interpreter;
use sheetbake_model::{Blank, Kind, Type};

/// What becomes of a reference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fate<'a> {
    Kept,
    Replaced(&'a str),
    Removed,
}

/// By the table and the key that it names.
pub(crate) type Fates<'a, 'k> = &'a dyn Fn(&str, &str) -> Fate<'k>;

pub(super) fn key_text(key: &Json) -> String {
    key.as_str().map_or_else(|| key.to_string(), str::to_owned)
}

/// Another key, of the same type as this one.
pub(crate) fn key_like(key: &Json, other: &str) -> Json {
    other.parse().ok().filter(|_| key.is_number()).map_or_else(|| other.into(), Json::Number)
}

/// `None` if nothing is left of it. An object goes with a field that it must have.
pub(crate) fn mapped(holds: &Type, value: &Json, fates: Fates) -> Option<Json> {
    if let Some(table) = holds.reference.as_ref().filter(|_| !value.is_null()) {
        return match fates(table, &key_text(value)) {
            Fate::Kept => Some(value.clone()),
            Fate::Replaced(new) => Some(key_like(value, new)),
            Fate::Removed => None,
        };
    }
    let (record, fields) = match (&holds.kind, value) {
        (Kind::List(item), Json::Array(items)) => {
            return Some(items.iter().filter_map(|it| mapped(item, it, fates)).collect());
        }
        (Kind::Map(map), Json::Object(entries)) => {
            let entries = entries.iter().filter_map(|(key, value)| {
                let key = mapped(&map.key, &key.as_str().into(), fates)?;
                Some((key_text(&key), mapped(&map.value, value, fates)?))
            });
            return Some(Map::from_iter(entries).into());
        }
        (Kind::Record(record), Json::Object(fields)) => (record, fields),
        (Kind::Union(union), Json::Object(fields))
            if let Some((_, it)) = union.variant_of(value) =>
        {
            (&it.record, fields)
        }
        _ => return Some(value.clone()),
    };
    let mut new = Map::new();
    for (name, value) in fields {
        let field = record.field(name);
        match field.map_or(Some(value.clone()), |it| mapped(&it.holds, value, fates)) {
            Some(value) => _ = new.insert(name.clone(), value),
            None if field.is_some_and(|it| it.blank == Blank::Refused) => return None,
            None => {}
        }
    }
    Some(new.into())
}

/// The references in a value that are not kept.
fn affected<'k>(holds: &Type, value: &Json, fates: Fates<'_, 'k>) -> Vec<(String, Fate<'k>)> {
    let mut found = Vec::new();
    holds.visit(value, &mut |holds, value| {
        let key = key_text(value);
        let fate = holds.reference.as_ref().map_or(Fate::Kept, |table| fates(table, &key));
        found.extend((fate != Fate::Kept).then_some((key, fate)));
    });
    found
}

/// The designer's own text with only the references changed, or failing that the value spelt
/// afresh. `None` if this text, read by itself, has no reference to change.
pub(super) fn rewritten<'a>(
    interpreter: &Interpreter<'a>,
    holds: &'a Type,
    text: &str,
    fates: Fates,
) -> Option<String> {
    let read = |text: &str| interpreter.read(holds, "", text).ok();
    let value = read(text)?;
    let references = Some(affected(holds, &value, fates)).filter(|it| !it.is_empty())?;
    let is_empty = |it: &Json| *it == Json::Array(Vec::new()) || *it == Json::Object(Map::new());
    let Some(wanted) = mapped(holds, &value, fates).filter(|it| !is_empty(it)) else {
        return Some(String::new());
    };
    // The same letters may stand in another id, a count or a remark, so each place is tried.
    let mut text = text.to_owned();
    for (left, (key, fate)) in (0..references.len()).rev().zip(&references) {
        let is_better =
            |it: &String| read(it).is_some_and(|it| affected(holds, &it, fates).len() == left);
        text = attempts(&text, key, *fate).into_iter().find(is_better).unwrap_or(text);
    }
    Some(text)
        .filter(|it| read(it).as_ref() == Some(&wanted))
        .or_else(|| interpreter.text_of(holds, &wanted))
}

fn attempts(text: &str, key: &str, fate: Fate) -> Vec<String> {
    let is_mark = |it: char| !it.is_alphanumeric();
    let attempts = text.match_indices(key).flat_map(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + key.len()..]);
        match fate {
            Fate::Replaced(new) => vec![[before, new, after].concat()],
            _ if after.chars().all(is_mark) => {
                vec![[before.trim_end_matches(is_mark), after].concat()]
            }
            _ => vec![[before, after.trim_start_matches(is_mark)].concat()],
        }
    });
    attempts.collect()
}

/// With each `old` that is no part of a longer id replaced.
pub(super) fn with_word(text: &str, old: &str, new: &str) -> String {
    let is_in_id = |it: char| it.is_ascii_alphanumeric() || it == '_';
    let (mut changed, mut end) = (String::new(), 0);
    for (at, _) in text.match_indices(old) {
        if !text[..at].ends_with(is_in_id) && !text[at + old.len()..].starts_with(is_in_id) {
            changed.extend([&text[end..at], new]);
            end = at + old.len();
        }
    }
    changed + &text[end..]
}
