//! The limits that jsonschema checks, and that the docs show.

use sheetbake_types::{Message, message};

use crate::{Kind, Type};

const OF_NUMBERS: &[&str] =
    &["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"];
const OF_TEXT: &[&str] = &["minLength", "maxLength", "pattern"];
const OF_LISTS: &[&str] = &["minItems", "maxItems", "uniqueItems", "minContains", "maxContains"];
const OF_RECORDS: &[&str] = &["minProperties", "maxProperties", "dependentRequired"];

pub(super) fn all_limits() -> impl Iterator<Item = &'static str> {
    [OF_NUMBERS, OF_TEXT, OF_LISTS, OF_RECORDS].into_iter().flatten().copied()
}

pub(super) fn is_limit(keyword: &str) -> bool {
    all_limits().any(|limit| limit == keyword)
}

/// JSON Schema ignores a limit of another type, so `minimum` on a list would check nothing.
pub(super) fn check_limits(holds: &Type) -> Result<(), Message> {
    let applies = |keyword: &str| match holds.kind {
        Kind::Text | Kind::VerbatimText | Kind::Date | Kind::DateTime | Kind::Time => {
            OF_TEXT.contains(&keyword)
        }
        Kind::Integer(_) | Kind::Number(_) => OF_NUMBERS.contains(&keyword),
        Kind::Choice(_) => OF_TEXT.contains(&keyword) || OF_NUMBERS.contains(&keyword),
        Kind::List(_) => OF_LISTS.contains(&keyword),
        Kind::Record(_) | Kind::Map(_) | Kind::Union(_) => OF_RECORDS.contains(&keyword),
        Kind::Boolean => false,
    };
    match holds.limits.keys().find(|keyword| !applies(keyword)) {
        Some(keyword) => Err(message!(
            "`{keyword}` would check nothing on this `type`; a limit on a list's items goes in `items`",
            "`{keyword}` 對這個 `type` 沒有作用；清單項目的限制要寫在 `items` 裡"
        )),
        None => Ok(()),
    }
}
