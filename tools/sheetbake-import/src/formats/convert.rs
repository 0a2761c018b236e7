//! calamine's values as cells.

use std::borrow::Cow;

use calamine::{Data, DataRef, ExcelDateTime, SheetType, SheetVisible};
use chrono::{NaiveDate, TimeDelta};
use sheetbake_model::workbook::{Area, CellAddress};

use super::Sheet;
use crate::{cell::Cell, value::iso_date_time};

/// The serial number of 1 January 10000.
const END_OF_DAYS: f64 = 2_958_466.0;

pub(super) fn streamed<'a>(value: &'a DataRef<'_>) -> Option<Cell<'a>> {
    Some(match value {
        DataRef::Empty => return None,
        DataRef::SharedString(text) => Cell::Text(Cow::Borrowed(text)),
        DataRef::String(text) => Cell::Text(Cow::Borrowed(text)),
        DataRef::Float(number) => Cell::Number(*number),
        DataRef::Int(number) => Cell::Number(*number as f64),
        DataRef::Bool(flag) => Cell::Boolean(*flag),
        DataRef::DateTime(date) => date_cell(date),
        DataRef::DateTimeIso(text) => iso_date_time(text).map_or(Cell::Time, Cell::Date),
        DataRef::DurationIso(_) => Cell::Time,
        DataRef::Error(error) => Cell::Error(error.to_string().into()),
    })
}

pub(super) fn stored(value: &Data) -> Option<Cell<'_>> {
    Some(match value {
        Data::Empty => return None,
        Data::String(text) => Cell::Text(Cow::Borrowed(text)),
        Data::Float(number) => Cell::Number(*number),
        Data::Int(number) => Cell::Number(*number as f64),
        Data::Bool(flag) => Cell::Boolean(*flag),
        Data::DateTime(date) => date_cell(date),
        Data::DateTimeIso(_) | Data::DurationIso(_) => Cell::Time,
        Data::Error(error) => Cell::Error(error.to_string().into()),
    })
}

fn date_cell(date: &ExcelDateTime) -> Cell<'static> {
    if date.is_duration() || !(1.0..END_OF_DAYS).contains(&date.as_f64()) {
        return Cell::Time;
    }
    let (year, month, day, hour, minute, second, milli) = date.to_ymd_hms_milli();
    let seconds = (i64::from(hour) * 60 + i64::from(minute)) * 60 + i64::from(second);
    NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())
        .and_then(|day| day.and_hms_opt(0, 0, 0))
        .map(|midnight| midnight + TimeDelta::milliseconds(seconds * 1000 + i64::from(milli)))
        .map_or(Cell::Time, Cell::Date)
}

pub(super) fn address((row, column): (u32, u32)) -> CellAddress {
    CellAddress::new(row, column)
}

pub(super) fn area(area: calamine::Dimensions) -> Area {
    Area { first: address(area.start), last: address(area.end) }
}

/// The sheets that hold cells: not charts, dialogs or macros.
pub(super) fn worksheets(all: &[calamine::Sheet]) -> Vec<Sheet> {
    all.iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .map(|sheet| Sheet {
            name: sheet.name.clone(),
            is_visible: sheet.visible == SheetVisible::Visible,
        })
        .collect()
}
