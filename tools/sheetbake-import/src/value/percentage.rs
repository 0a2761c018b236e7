//! Numbers that a cell shows as percentages.

use serde_json::Value;
use sheetbake_model::{Kind, Type};
use sheetbake_spelling::to_half_width;

use crate::cell::{Appearance, Cell};

/// A share as a percentage, with the digits that it has and no others.
///
/// ```
/// assert_eq!([0.07, 1.0, -0.125].map(sheetbake_import::percentage), ["7%", "100%", "-12.5%"]);
/// ```
pub fn percentage(share: f64) -> String {
    format!("{}%", format!("{share}e2").parse().unwrap_or(share * 100.0))
}

/// Hands over each number of a value that its cell shows as a percentage.
pub(crate) fn percentages_in(cell: &Cell, holds: &Type, value: &Value, mut take: impl FnMut(f64)) {
    let (Cell::Text(shown) | Cell::Formatted(_, Appearance::Code(shown) | Appearance::Text(shown))) =
        cell
    else {
        return;
    };
    if !shown.contains(['%', '％']) {
        return;
    }
    if let (Kind::Number(_), Some(number)) = (&holds.kind, value.as_f64()) {
        return take(number);
    }
    if !matches!(cell, Cell::Text(_)) {
        return value[0].as_f64().into_iter().for_each(take);
    }
    let text = String::from_iter(shown.chars().map(to_half_width).filter(|it| *it != ' '));
    let before_marks = text.split_inclusive('%').filter_map(|piece| piece.strip_suffix('%'));
    let mut typed = Vec::from_iter(before_marks.filter_map(|piece| {
        let digits = piece.rsplit(|it: char| !it.is_ascii_digit() && it != '.').next()?;
        format!("{digits}e-2").parse::<f64>().ok()
    }));
    typed.sort_by(f64::total_cmp);
    holds.visit(value, &mut |holds, value| {
        if let (Kind::Number(_), Some(number)) = (&holds.kind, value.as_f64())
            && typed.binary_search_by(|it| it.total_cmp(&number.abs())).is_ok()
        {
            take(number);
        }
    });
}
