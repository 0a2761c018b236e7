//! The annotations that ask for a column's slips.

use serde_json::Value;
use sheetbake_types::{Message, message};

use super::refusals::unsupported;
use crate::{Field, Kind, Outliers};

pub(super) fn outliers(value: &Value) -> Option<Outliers> {
    let name = |it: &Value| it.as_str().map(str::to_owned);
    match value {
        Value::Bool(false) => Some(Outliers::Allowed),
        Value::Bool(true) => Some(Outliers::Among(Vec::new())),
        _ => value.as_array()?.iter().map(name).collect::<Option<_>>().map(Outliers::Among),
    }
}

/// The field, if it holds what its annotations speak of.
pub(super) fn checked(field: Field) -> Result<Field, Message> {
    let is_text = matches!(field.holds.kind, Kind::Text | Kind::VerbatimText);
    if field.is_distinct.is_some() && !is_text && field.group().is_none() {
        return Err(unsupported("x-distinct"));
    }
    if field.outliers.is_some() && !matches!(field.holds.kind, Kind::Integer(_) | Kind::Number(_)) {
        return Err(unsupported("x-outliers"));
    }
    Ok(field)
}

pub(super) fn check_peers(fields: &[Field]) -> Result<(), Message> {
    let mut named = fields.iter().flat_map(|field| match &field.outliers {
        Some(Outliers::Among(names)) => &names[..],
        _ => &[],
    });
    named.find(|name| fields.iter().all(|field| field.name != **name)).map_or(Ok(()), |name| {
        Err(message!(
            "`x-outliers` names `{name}`, which is not under the same `properties`",
            "`x-outliers` 提到的 `{name}` 不在同一個 `properties` 之中"
        ))
    })
}
