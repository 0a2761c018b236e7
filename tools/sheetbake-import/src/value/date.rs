//! Date cells and dates typed as text, given out in ISO 8601.

use chrono::{Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, Timelike};
use serde_json::Value;
use sheetbake_types::{Message, message};
use unicode_normalization::UnicodeNormalization;

use super::text_of;
use crate::{Code, cell::Cell, diagnostic::Fault, names::shortened};

/// Orders that can be read in one way only.
const CERTAIN_DAYS: &[&str] = &[
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%Y年%m月%d日",
    "%d %B %Y",
    "%d-%B-%Y",
    "%B %d, %Y",
    "%B %d %Y",
];
/// Orders that must agree with each other wherever more than one fits.
const RIVAL_DAYS: &[&str] =
    &["%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y", "%d.%m.%Y", "%m.%d.%Y"];
const TIMES: &[&str] =
    &["%I:%M:%S %p", "%I:%M %p", "%p %I:%M:%S", "%p %I:%M", "%H:%M:%S%.f", "%H:%M"];

/// A date as xlsx and ods store it.
pub(crate) fn iso_date_time(text: &str) -> Option<NaiveDateTime> {
    parse(text).ok().map(|(moment, _)| moment)
}

pub(super) fn read_date(cell: &Cell) -> Result<Value, Fault> {
    let (moment, _) = moment_of(cell)?;
    if moment.time() == NaiveTime::MIN {
        return Ok(moment.date().to_string().into());
    }
    let message = message!(
        "{moment} has a time of day, but this column takes a date alone",
        "{moment} 帶有時間，但這一欄只能填日期"
    );
    Err(not_a_date(message))
}

/// A spreadsheet knows no time zone, so there is an offset only where one was typed.
pub(super) fn read_date_time(cell: &Cell) -> Result<Value, Fault> {
    let (moment, offset) = moment_of(cell)?;
    let offset = match offset {
        Some(offset) if offset.local_minus_utc() == 0 => "Z".to_owned(),
        Some(offset) => offset.to_string(),
        None => String::new(),
    };
    Ok(format!("{}T{}{offset}", moment.date(), moment.time()).into())
}

pub(super) fn unexpected(cell: &Cell) -> Fault {
    let message = match cell {
        Cell::Date(moment) => {
            let shown = if moment.num_seconds_from_midnight() == 0 {
                moment.date().to_string()
            } else {
                moment.to_string()
            };
            message!(
                "the cell holds the date {shown}, but this column takes no dates",
                "儲存格是日期 {shown}，但這一欄不能填日期"
            )
        }
        _ => message!(
            "the cell is formatted as a time or date, which this column does not take",
            "儲存格的格式是時間或日期，但這一欄不能填這種值"
        ),
    };
    Fault::new(Code::UnexpectedDate, message).with_help(message!(
        "spreadsheets turn 1-2 or 3:4 into dates; format the cell as text or number and type it again",
        "試算表會把 1-2 或 3:4 自動變成日期；請把儲存格格式改為文字或數值，再重新輸入"
    ))
}

type Moment = (NaiveDateTime, Option<FixedOffset>);

fn moment_of(cell: &Cell) -> Result<Moment, Fault> {
    match cell {
        Cell::Date(moment) => Ok((*moment, None)),
        Cell::Time(_) => Err(not_a_date(message!(
            "the cell holds a time but no day",
            "儲存格只有時間，沒有日期"
        ))),
        _ => parse(&text_of(cell)?).map_err(not_a_date),
    }
}

fn not_a_date(message: Message) -> Fault {
    Fault::new(Code::NotADate, message).with_help(message!(
        "write the year first, as in 2024-03-09 or 2024-03-09 18:30",
        "請把年份寫在最前面，例如 2024-03-09 或 2024-03-09 18:30"
    ))
}

fn parse(text: &str) -> Result<Moment, Message> {
    let plain: String = text.nfkc().collect();
    let readings = |formats: &[&str]| -> Vec<Moment> {
        formats.iter().filter_map(|format| parse_as(&plain, format)).collect()
    };
    let certain = readings(CERTAIN_DAYS);
    let all = if certain.is_empty() { readings(RIVAL_DAYS) } else { certain };
    let text = shortened(text);
    match all.as_slice() {
        [] => Err(message!("\"{text}\" is not a date", "「{text}」不是日期")),
        [first, others @ ..] if others.iter().all(|other| other == first) => Ok(*first),
        _ => Err(message!(
            "the date \"{text}\" is ambiguous: the day or the month may come first",
            "日期「{text}」有兩種讀法：日在前或月在前"
        )),
    }
}

fn parse_as(text: &str, format: &str) -> Option<Moment> {
    let (day, rest) = NaiveDate::parse_and_remainder(text, format).ok()?;
    // `3/4/24` is not the year 3 or 24.
    let year = day.year();
    if !(0..=9999).contains(&year)
        || !text[..text.len() - rest.len()].contains(&format!("{year:04}"))
    {
        return None;
    }
    if rest.is_empty() {
        return Some((day.and_time(NaiveTime::MIN), None));
    }
    let rest = rest.strip_prefix(['T', 't', ' ']).or(format.ends_with('日').then_some(rest))?;
    clock(rest).map(|(time, offset)| (day.and_time(time), offset))
}

/// A time of day, and its zone if one is written.
pub(super) fn clock(text: &str) -> Option<(NaiveTime, Option<FixedOffset>)> {
    let clock = text.trim_start().replace("上午", "AM ").replace("下午", "PM ");
    let (time, zone) =
        TIMES.iter().find_map(|format| NaiveTime::parse_and_remainder(&clock, format).ok())?;
    let offset = match zone.trim() {
        "" => None,
        "Z" | "z" | "UTC" => FixedOffset::east_opt(0),
        zone if zone.len() <= "+00:00".len() => Some(zone.parse().ok()?),
        _ => return None,
    };
    Some((time, offset))
}
