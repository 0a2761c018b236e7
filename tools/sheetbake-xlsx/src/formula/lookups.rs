//! Functions such as `VLOOKUP`, which pick a line of a range by its number.
//!
//! A spreadsheet program leaves that number to the person who inserts a column. Here nobody is
//! looking, so the number follows its line.

use std::ops::Range;

use super::{Token, follow::Followed, tokens};
use crate::{Axis, LineMap, Span};

/// Each function with the axis that it counts along, and the argument that is its range. The
/// number is the third argument of them all.
const LOOKUPS: [(&str, Axis, usize); 3] =
    [("VLOOKUP", Axis::Columns, 1), ("HLOOKUP", Axis::Rows, 1), ("INDEX", Axis::Columns, 0)];

/// `span_of` gives the lines of a range, if it is on the sheet that is rearranged. None of that
/// sheet's lines after `last_filled` holds anything.
pub(crate) fn renumbered(
    formula: &str,
    map: &LineMap,
    last_filled: u32,
    span_of: impl Fn(&str) -> Option<Span>,
) -> Followed {
    let (mut numbers, mut is_torn) = (Vec::new(), false);
    for (range, place) in lookups(formula, map.axis) {
        let Some((first, last)) = span_of(range) else { continue };
        let written = formula[place.clone()].trim();
        match written.parse::<u32>() {
            Ok(old) if (1..=last - first + 1).contains(&old) => {
                match new_number(map, (first, last), old) {
                    Some(new) => numbers.extend((new != old).then_some((place, new))),
                    None => is_torn = true,
                }
            }
            // A number that is worked out from the headers follows by itself.
            Err(_) if !written.is_empty() && !written.to_uppercase().contains("MATCH(") => {
                is_torn |= !map.is_rigid((first, last_filled.clamp(first, last)));
            }
            _ => {}
        }
    }
    let mut text = formula.to_owned();
    numbers.sort_by_key(|(place, _)| place.start);
    for (place, number) in numbers.into_iter().rev() {
        text.replace_range(place, &number.to_string());
    }
    Followed { text, is_torn }
}

/// `None` if the line is gone, or is no longer in the range.
fn new_number(map: &LineMap, span: Span, old: u32) -> Option<u32> {
    let ((first, last), line) = (map.span(span)?.span, map.line(span.0 + old - 1)?);
    (first..=last).contains(&line).then(|| line - first + 1)
}

/// The range of each lookup along an axis, and where its number is in the formula.
fn lookups(formula: &str, axis: Axis) -> Vec<(&str, Range<usize>)> {
    // For each open bracket, the function before it and where each of its arguments starts.
    let mut open = Vec::<(&str, Vec<usize>)>::new();
    let (mut found, mut function, mut end) = (Vec::new(), "", 0);
    for (token, written) in tokens(formula) {
        end += written.len();
        match written {
            "(" | "{" => open.push((function, vec![end])),
            "," => open.last_mut().into_iter().for_each(|(_, starts)| starts.push(end)),
            ")" | "}" => {
                let (name, mut starts) = open.pop().unwrap_or_default();
                starts.push(end);
                let argument = |index: usize| starts[index]..starts[index + 1] - 1;
                let lookup = LOOKUPS.iter().find(|it| it.0.eq_ignore_ascii_case(name));
                if let Some((_, _, range)) = lookup.filter(|it| it.1 == axis && starts.len() > 3) {
                    found.push((formula[argument(*range)].trim(), argument(2)));
                }
            }
            _ => {}
        }
        function = if token == Token::Function { written } else { "" };
    }
    found
}
