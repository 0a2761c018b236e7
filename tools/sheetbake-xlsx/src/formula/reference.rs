//! A formula's reference to a cell or a range.

use std::{borrow::Cow, fmt};

use sheetbake_model::workbook::{Area, CellAddress, parse_column, parse_row};

use super::tokens::is_in_word;
use crate::{Axis, Span};

/// What stands before a reference, as it is written: `'My sheet'!`, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Home<'a>(pub &'a str);

impl<'a> Home<'a> {
    /// The sheet's name. That of another workbook starts with `[`, and a run of sheets has a `:`.
    pub fn sheet(self) -> Option<Cow<'a, str>> {
        let name = self.0.strip_suffix('!')?;
        Some(match name.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')) {
            Some(quoted) => quoted.replace("''", "'").into(),
            None => name.into(),
        })
    }

    /// Whether it means `sheet`, in a formula that stands on `own`.
    pub fn is(self, sheet: &str, own: Option<&str>) -> bool {
        self.sheet().as_deref().or(own).is_some_and(|name| is_same_name(name, sheet))
    }

    /// How a formula names a sheet. Quotes are never wrong.
    pub fn spelt(sheet: &str) -> String {
        format!("'{}'!", sheet.replace('\'', "''"))
    }
}

/// Sheets, tables and defined names are the same in capitals.
pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    a == b || a.chars().flat_map(char::to_uppercase).eq(b.chars().flat_map(char::to_uppercase))
}

/// One end of a range on one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub line: u32,
    /// It has a `$`, so it stays when the formula is copied.
    pub is_fixed: bool,
}

/// Such as `B2`, `Prices!$B$2:$B$9` or `B:B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference<'a> {
    pub(crate) home: Home<'a>,
    /// By [`Axis`]. Whole columns have none for the rows, and whole rows none for the columns.
    pub(crate) ends: [Option<[End; 2]>; 2],
    pub(crate) is_range: bool,
}

type Corner = [Option<End>; 2];

impl<'a> Reference<'a> {
    /// The reference that some text starts with, and its length.
    pub(crate) fn leading(home: Home<'a>, text: &str) -> Option<(Self, usize)> {
        let (first, length) = corner(text)?;
        let second = text[length..].strip_prefix(':').and_then(corner);
        let is_alike =
            |(it, _): &(Corner, usize)| it.map(|it| it.is_some()) == first.map(|it| it.is_some());
        let (last, length, is_range) = match second.filter(is_alike) {
            Some((last, more)) => (last, length + 1 + more, true),
            None if first.iter().all(Option::is_some) => (first, length, false),
            None => return None,
        };
        let ordered = |(a, b): (End, End)| if a.line <= b.line { [a, b] } else { [b, a] };
        let ends = [0, 1].map(|axis| first[axis].zip(last[axis]).map(ordered));
        Some((Self { home, ends, is_range }, length))
    }

    /// The sheet that it names, if it names one.
    pub fn sheet(&self) -> Option<Cow<'a, str>> {
        self.home.sheet()
    }

    /// Whether it is written with two corners.
    pub fn is_range(&self) -> bool {
        self.is_range
    }

    /// Its lines on an axis, unless it takes them all.
    pub fn span(&self, axis: Axis) -> Option<Span> {
        self.ends[axis as usize].map(|[first, last]| (first.line, last.line))
    }

    /// Which of its two ends on an axis have a `$`.
    pub fn fixed_ends(&self, axis: Axis) -> [bool; 2] {
        self.ends[axis as usize].map_or([true; 2], |ends| ends.map(|end| end.is_fixed))
    }

    /// Whether it may be meant to take in every row of a table. One that runs along a single row is
    /// not, nor is one whose end moves in a formula that is filled down, as a running total's does.
    pub fn may_be_total(&self, is_filled_down: bool) -> bool {
        let Area { first, last } = self.area();
        let is_along_row = first.row == last.row && first.column != last.column;
        let is_running = is_filled_down && !self.fixed_ends(Axis::Rows)[1];
        self.is_range && !is_along_row && !is_running
    }

    /// With other lines on an axis, and the same `$` signs.
    pub fn with_span(mut self, axis: Axis, span: Span) -> Self {
        if let Some([first, last]) = &mut self.ends[axis as usize] {
            (first.line, last.line) = span;
        }
        self
    }

    /// The cells that it covers.
    pub fn area(&self) -> Area {
        let [rows, columns] = Axis::BOTH.map(|it| self.span(it).unwrap_or((0, it.limit() - 1)));
        Area::between(CellAddress::new(rows.0, columns.0), CellAddress::new(rows.1, columns.1))
    }
}

/// `$B$2`, `B` or `2`, unless it is only the start of a longer word, such as `LOG10(`.
fn corner(text: &str) -> Option<(Corner, usize)> {
    let part = |text: &str, is_part: fn(&u8) -> bool| {
        let sign = usize::from(text.starts_with('$'));
        let length = text.bytes().skip(sign).take_while(is_part).count();
        if length == 0 { 0 } else { sign + length }
    };
    let (letters, rest) = text.split_at(part(text, u8::is_ascii_alphabetic));
    let (digits, rest) = rest.split_at(part(rest, u8::is_ascii_digit));
    let length = letters.len() + digits.len();
    if length == 0 || rest.starts_with(|it| is_in_word(it) || "([!".contains(it)) {
        return None;
    }
    let end = |text: &str, parse: fn(&str) -> Option<u32>| match text {
        "" => Some(None),
        _ => parse(text).map(|line| Some(End { line, is_fixed: text.starts_with('$') })),
    };
    Some(([end(digits, parse_row)?, end(letters, parse_column)?], length))
}

impl fmt::Display for Reference<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.home.0)?;
        for corner in 0..=usize::from(self.is_range) {
            formatter.write_str(if corner == 0 { "" } else { ":" })?;
            for axis in [Axis::Columns, Axis::Rows] {
                if let Some(end) = self.ends[axis as usize].map(|ends| ends[corner]) {
                    let sign = if end.is_fixed { "$" } else { "" };
                    write!(formatter, "{sign}{}", axis.label(end.line))?;
                }
            }
        }
        Ok(())
    }
}
