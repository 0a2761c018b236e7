//! A time of day, given out as `18:30:00`.

use chrono::DateTime;
use serde_json::Value;
use sheetbake_types::message;
use unicode_normalization::UnicodeNormalization;

use super::{date::clock, text_of};
use crate::{Code, cell::Cell, diagnostic::Fault, names::shortened};

/// Whether text is a time as this module gives it out: JSON Schema's own, or one with no zone.
pub(crate) fn is_time(text: &str) -> bool {
    has_zone(text) || clock(text).is_some()
}

fn has_zone(text: &str) -> bool {
    DateTime::parse_from_rfc3339(&format!("2000-01-01T{text}")).is_ok()
}

pub(super) fn read_time(cell: &Cell) -> Result<Value, Fault> {
    let message = match cell {
        Cell::Time(Some(time)) => return Ok(time.to_string().into()),
        Cell::Time(None) | Cell::Date(_) => message!(
            "the cell holds a date, or a day or more, but this column takes a time of day",
            "儲存格是日期或一天以上的時間，但這一欄只能填時刻"
        ),
        _ => {
            let text = text_of(cell)?;
            if has_zone(&text) {
                return Ok(text.into());
            }
            if let Some((time, offset)) = clock(&text.nfkc().collect::<String>()) {
                let offset = offset.map(|offset| offset.to_string()).unwrap_or_default();
                return Ok(format!("{time}{offset}").into());
            }
            let text = shortened(&text);
            message!("\"{text}\" is not a time of day", "「{text}」不是時刻")
        }
    };
    let help = message!("write it as 18:30 or 18:30:15", "請寫成 18:30 或 18:30:15");
    Err(Fault::new(Code::NotADate, message).with_help(help))
}
