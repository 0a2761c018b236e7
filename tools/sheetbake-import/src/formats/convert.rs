//! Stored values as cells.

use std::borrow::Cow;

use calamine::{Data, DataRef, ExcelDateTime, ExcelDateTimeType, SheetType, SheetVisible};
use chrono::{NaiveDate, NaiveTime, TimeDelta};
use sheetbake_model::workbook::{Area, CellAddress};

use super::{Sheet, formula_text::is_picture_result, number_format::NumberFormat, styles::Style};
use crate::cell::Cell;

/// The serial number of 1 January 10000.
const END_OF_DAYS: f64 = 2_958_466.0;
const SECONDS_A_DAY: f64 = 86_400.0;

pub(super) fn text(text: Cow<'_, str>) -> Cell<'_> {
    if is_picture_result(&text) { Cell::Picture } else { Cell::Text(text) }
}

/// A number of an xlsx, which only its style tells from a date.
pub(super) fn styled(number: f64, style: &Style, is_1904: bool) -> Cell<'_> {
    let kind = match style.format {
        NumberFormat::Date => ExcelDateTimeType::DateTime,
        NumberFormat::Duration => ExcelDateTimeType::TimeDelta,
        _ => return style.number(number),
    };
    date_cell(&ExcelDateTime::new(number, kind, is_1904))
}

pub(super) fn time_of_day(seconds: f64) -> Cell<'static> {
    let milliseconds = (seconds * 1000.0).round();
    let is_in_a_day = (0.0..SECONDS_A_DAY * 1000.0).contains(&milliseconds);
    Cell::Time(is_in_a_day.then(|| NaiveTime::MIN + TimeDelta::milliseconds(milliseconds as i64)))
}

pub(super) fn streamed<'a>(value: &'a DataRef<'_>) -> Option<Cell<'a>> {
    Some(match value {
        DataRef::Empty => return None,
        DataRef::SharedString(shared) => text(Cow::Borrowed(shared)),
        DataRef::String(own) => text(Cow::Borrowed(own)),
        DataRef::Float(number) => Cell::Number(*number),
        DataRef::Int(number) => Cell::Number(*number as f64),
        DataRef::Bool(flag) => Cell::Boolean(*flag),
        DataRef::DateTime(date) => date_cell(date),
        DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => Cell::Time(None),
        DataRef::Error(error) => Cell::Error(error.to_string().into()),
    })
}

pub(super) fn stored(value: &Data) -> Option<Cell<'_>> {
    Some(match value {
        Data::Empty => return None,
        Data::String(own) => text(Cow::Borrowed(own)),
        Data::Float(number) => Cell::Number(*number),
        Data::Int(number) => Cell::Number(*number as f64),
        Data::Bool(flag) => Cell::Boolean(*flag),
        Data::DateTime(date) => date_cell(date),
        Data::DateTimeIso(_) | Data::DurationIso(_) => Cell::Time(None),
        Data::Error(error) => Cell::Error(error.to_string().into()),
    })
}

fn date_cell(date: &ExcelDateTime) -> Cell<'static> {
    if date.is_duration() || !(1.0..END_OF_DAYS).contains(&date.as_f64()) {
        return time_of_day(date.as_f64() * SECONDS_A_DAY);
    }
    let (year, month, day, hour, minute, second, milli) = date.to_ymd_hms_milli();
    let seconds = (i64::from(hour) * 60 + i64::from(minute)) * 60 + i64::from(second);
    NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())
        .and_then(|day| day.and_hms_opt(0, 0, 0))
        .map(|midnight| midnight + TimeDelta::milliseconds(seconds * 1000 + i64::from(milli)))
        .map_or(Cell::Time(None), Cell::Date)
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
