//! One `c` element as a cell.

use std::{borrow::Cow, ops::ControlFlow};

use quick_xml::events::BytesStart;
use sheetbake_model::workbook::{CellAddress, MAX_COLUMNS, MAX_ROWS};

use super::{Shared, formulas::Formula};
use crate::{
    cell::Cell,
    diagnostic::Fault,
    formats::{
        CellSink, convert,
        error_text::is_error_value,
        faults::{damaged, too_many_columns, too_many_rows},
        styles::Runs,
    },
    look::{Look, Origin},
    value::iso_date_time,
};

/// How the workbook as a whole stores values.
#[derive(Clone, Copy)]
pub(super) struct Conventions {
    pub is_1904: bool,
    /// Scripts that write formulas store a dummy result, and ask for a calculation on opening.
    pub was_never_calculated: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Untyped,
    Number,
    SharedText,
    InlineText,
    ResultText,
    Boolean,
    Date,
    Error,
}

/// A `c` element, as far as it has been read.
#[derive(Default)]
pub(super) struct Element {
    pub kind: Kind,
    style: usize,
    /// Whether Excel keeps a rich value, such as a picture, behind the stored one.
    is_rich: bool,
    pub formula: Option<Formula>,
    pub has_value: bool,
    pub runs: Runs,
}

pub(super) fn row_of(digits: &str) -> Result<u32, Fault> {
    match digits.parse::<u64>().map_err(damaged)? {
        0 => Err(damaged(())),
        number if number > MAX_ROWS.into() => Err(too_many_rows()),
        number => Ok(number as u32 - 1),
    }
}

/// Unlike `CellAddress::parse`, this tells a sheet that is too large from a damaged one.
fn address(text: &str) -> Result<CellAddress, Fault> {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic);
    let (length, column) = letters.fold((0, 0_u32), |(length, column), letter| {
        (length + 1, column.saturating_mul(26).saturating_add((letter & 0x1F).into()))
    });
    Ok(CellAddress::new(
        row_of(&text[length..])?,
        column.checked_sub(1).ok_or_else(|| damaged(()))?,
    ))
}

impl Element {
    /// Moves `at` if the cell says where it is.
    pub fn new(start: &BytesStart, at: &mut CellAddress) -> Result<Self, Fault> {
        let mut element = Self::default();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            match (attribute.key.as_ref(), &*attribute.value) {
                ("r", text) => *at = address(text)?,
                ("s", style) => element.style = style.parse().unwrap_or(0),
                ("vm", _) => element.is_rich = true,
                ("t", "s") => element.kind = Kind::SharedText,
                ("t", "n") => element.kind = Kind::Number,
                ("t", "inlineStr" | "is") => element.kind = Kind::InlineText,
                ("t", "str") => element.kind = Kind::ResultText,
                ("t", "b") => element.kind = Kind::Boolean,
                ("t", "d") => element.kind = Kind::Date,
                ("t", "e") => element.kind = Kind::Error,
                ("t", _) => return Err(damaged(())),
                _ => {}
            }
        }
        if at.column < MAX_COLUMNS { Ok(element) } else { Err(too_many_columns()) }
    }

    pub fn give(
        &mut self,
        at: CellAddress,
        value: &str,
        origin: Origin,
        shared: &Shared,
        conventions: Conventions,
        sink: &mut CellSink,
    ) -> Result<ControlFlow<()>, Fault> {
        let stored = self.stored(value, shared, conventions)?;
        let is_dummy = |result: &Cell| match result {
            Cell::Text(text) => text.is_empty(),
            Cell::Time(_) => true,
            other => other.number() == Some(0.0),
        };
        let cell = match (self.formula, stored) {
            (None, None) => return Ok(ControlFlow::Continue(())),
            (None, Some(Cell::Error(_))) if self.is_rich => Cell::Picture,
            (None, Some(cell)) => cell,
            (Some(formula), _) if formula.shows_picture => Cell::Picture,
            (_, Some(Cell::Text(text))) if is_error_value(&text) => Cell::Error(text.into()),
            (_, Some(result)) if !(conventions.was_never_calculated && is_dummy(&result)) => result,
            _ => Cell::NoResult,
        };
        let is_struck = self.runs.is_struck(shared.styles.get(self.style).is_struck);
        Ok(sink(at, cell, Look { is_struck, origin }))
    }

    fn stored<'a>(
        &mut self,
        value: &'a str,
        shared: &'a Shared,
        conventions: Conventions,
    ) -> Result<Option<Cell<'a>>, Fault> {
        let bare = value.trim_ascii();
        Ok(Some(match self.kind {
            _ if !self.has_value => return Ok(None),
            Kind::InlineText | Kind::ResultText => convert::text(Cow::Borrowed(value)),
            _ if bare.is_empty() => return Ok(None),
            Kind::SharedText => {
                let found = shared.strings.get(bare.parse().map_err(damaged)?);
                let text;
                (text, self.runs) = found.ok_or_else(|| damaged(()))?;
                convert::text(Cow::Borrowed(text))
            }
            Kind::Untyped | Kind::Number => match bare.parse() {
                Ok(number) => {
                    convert::styled(number, shared.styles.get(self.style), conventions.is_1904)
                }
                Err(_) if self.kind == Kind::Untyped => Cell::Text(Cow::Borrowed(value)),
                Err(error) => return Err(damaged(error)),
            },
            Kind::Boolean if bare == "1" || bare.eq_ignore_ascii_case("true") => {
                Cell::Boolean(true)
            }
            Kind::Boolean if bare == "0" || bare.eq_ignore_ascii_case("false") => {
                Cell::Boolean(false)
            }
            Kind::Boolean => return Err(damaged(())),
            Kind::Date => {
                iso_date_time(bare).map_or_else(|| Cell::Time(bare.parse().ok()), Cell::Date)
            }
            Kind::Error => Cell::Error(bare.into()),
        }))
    }
}
