//! The type that a column's cells show, and the few cells that stand in the way of one.

use sheetbake_import::Reading;

use super::{
    compound::{self, BETWEEN_PARTS, Hints},
    json, scalar,
};
use crate::{draft::Shape, sheets::Value};

/// A type is likely if so many cells have it for each that does not.
const FITTING_TO_ODD: usize = 4;

pub(super) fn shape(values: &[Value], hints: Hints) -> Shape {
    if let Some(shape) = scalar::of(values) {
        return shape;
    }
    // Where commas may mark thousands, only the keys of a table show that they do not.
    let is_unclear = values.iter().all(is_number)
        && !compound::items(values, None, None)
            .iter()
            .all(|it| it.text.len() == 3 && (hints.is_key)(it.text));
    if is_unclear {
        return Shape::Text;
    }
    json::of(values).or_else(|| compound::of(values, hints)).unwrap_or(Shape::Text)
}

/// The type that nearly all of the values have, and the others.
pub(super) fn near_miss<'a>(values: &[Value<'a>], hints: Hints) -> Option<(Shape, Vec<Value<'a>>)> {
    let kinds: [fn(&Value) -> bool; 4] = [
        |it| compound::split(it, &BETWEEN_PARTS).iter().all(is_number) || is_number(it),
        |it| it.reading == Reading::Boolean,
        |it| matches!(it.reading, Reading::Date | Reading::DateTime),
        |it| it.reading == Reading::Time,
    ];
    kinds.into_iter().find_map(|fits| {
        let (fitting, odd): (Vec<_>, Vec<_>) = values.iter().partition(|it| fits(it));
        let is_near = !odd.is_empty() && fitting.len() >= FITTING_TO_ODD * odd.len();
        is_near.then(|| (shape(&fitting, hints), odd)).filter(|(shape, _)| *shape != Shape::Text)
    })
}

/// A date cell cannot be read as text, so a column that is mostly such cells holds dates.
pub(super) fn stored_dates(values: &[Value]) -> Option<Shape> {
    let is_stored = |it: &&Value| {
        !it.is_text && matches!(it.reading, Reading::Date | Reading::DateTime | Reading::Time)
    };
    let dates = Vec::from_iter(values.iter().filter(is_stored).copied());
    scalar::of(&dates).filter(|_| 2 * dates.len() >= values.len())
}

fn is_number(value: &Value) -> bool {
    matches!(value.reading, Reading::Number(_))
}
