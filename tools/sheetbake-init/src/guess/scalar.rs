//! Numbers, dates and yes or no.

use sheetbake_import::Reading;

use crate::{draft::Shape, sheets::Value};

/// From here on, a whole number may have lost digits.
const LARGEST_WHOLE: f64 = 9e18;

/// The type that every value has, if it is not text.
pub(super) fn of(values: &[Value]) -> Option<Shape> {
    let all = |test: fn(&Value) -> bool| !values.is_empty() && values.iter().all(test);
    // Among fractions, a very long number is an amount and no code.
    let has_fraction =
        values.iter().any(|it| matches!(it.reading, Reading::Number(it) if it.fract() != 0.0));
    let is_code =
        |it: &Value| it.is_text && matches!(it.reading, Reading::Number(it) if it >= LARGEST_WHOLE);
    if all(is_number) && (has_fraction || !values.iter().any(is_code)) && !may_be_lists(values) {
        Some(if all(is_whole) { Shape::Integer(None) } else { Shape::Number(None) })
    } else if all(|it| it.reading == Reading::Boolean) {
        Some(Shape::Boolean)
    } else if all(|it| it.reading == Reading::Date) {
        Some(Shape::Date)
    } else if all(|it| matches!(it.reading, Reading::Date | Reading::DateTime)) {
        Some(Shape::DateTime)
    } else {
        // The text `10:20` may as well be an item and a count.
        (all(|it| it.reading == Reading::Time) && !all(|it| it.is_text)).then_some(Shape::Time)
    }
}

/// `007` and `1E5` are codes, and a number would spell them otherwise.
fn is_number(value: &Value) -> bool {
    let is_padded = matches!(value.text.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let is_code = value.is_text && value.text.bytes().all(|it| it.is_ascii_alphanumeric());
    let is_plain = value.text.bytes().all(|it| it.is_ascii_digit());
    matches!(value.reading, Reading::Number(_)) && !is_padded && (!is_code || is_plain)
}

/// `100%` and `1.0` show that others may have a fraction, and `1.2萬` does not.
fn is_whole(value: &Value) -> bool {
    let has_fraction =
        value.text.contains(['%', '％']) || (value.text.contains('.') && value.text.is_ascii());
    matches!(value.reading, Reading::Number(it) if it.fract() == 0.0 && it.abs() < LARGEST_WHOLE)
        && !has_fraction
}

/// The text `1,100` is a price, or an item and a count, or two items.
fn may_be_lists(values: &[Value]) -> bool {
    let is_grouped = |it: &&Value| {
        let joined = it.text.contains(',').then(|| it.text.replace(',', "").parse().ok());
        it.is_text && joined.flatten().map(Reading::Number) == Some(it.reading)
    };
    let (grouped, plain): (Vec<&Value>, Vec<_>) = values.iter().partition(is_grouped);
    let has_zeros = grouped.iter().any(|it| it.text.contains(",0"));
    let is_small = |it: &&Value| matches!(it.reading, Reading::Number(number) if number < 1000.0);
    let has_short_start = grouped.iter().any(|it| it.text.find(',') < Some(3));
    let are_prices = has_short_start && !plain.is_empty() && plain.iter().all(is_small);
    !grouped.is_empty() && !has_zeros && !are_prices
}
