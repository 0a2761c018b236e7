//! Several items in one cell.

use serde_json::Value;
use sheetbake_model::workbook::is_space;
use sheetbake_types::message;

use super::{DecimalMark, ValueReader, trim};
use crate::{Code, diagnostic::Fault, names::shortened};

const SEPARATORS: [char; 7] = [',', '，', '、', ';', '；', '\n', '\r'];
const LINE_BREAKS: [char; 2] = ['\n', '\r'];
const BRACKETS: [(char, char); 6] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('（', '）'), ('【', '】'), ('「', '」')];

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).map(trim).filter(|item| !item.is_empty())
}

pub(super) fn is_empty(text: &str) -> bool {
    text.chars().all(|it| is_space(it) || SEPARATORS.contains(&it)) || text.trim_ascii() == "[]"
}

/// Hands over the text of each item, or of none if the list can be read in two ways.
pub(super) fn split(
    text: &str,
    item: &ValueReader,
    mark: DecimalMark,
    mut take: impl FnMut(&str),
) -> Result<(), Fault> {
    if let Some(all) = json_items(text, item) {
        if all.iter().any(|it| trim(it).is_empty()) {
            return Err(missing_item());
        }
        all.iter().for_each(|it| take(it));
        return Ok(());
    }
    if item.is_numeric() && text.contains(',') {
        refuse_thousands(text)?;
    }
    if matches!(item, ValueReader::Number(_)) && mark != DecimalMark::Point {
        refuse_decimal_commas(text)?;
    }
    let pieces: Vec<&str> = text.split(SEPARATORS).map(trim).collect();
    if pieces.contains(&"") && lacks_an_item(trim(text), item.is_numeric()) {
        return Err(missing_item());
    }
    if pieces.len() > 1 {
        refuse_split_brackets(text)?;
    }
    pieces.into_iter().filter(|piece| !piece.is_empty()).for_each(take);
    Ok(())
}

/// The items of a list that is typed as JSON, with `null` as an empty one.
fn json_items(text: &str, item: &ValueReader) -> Option<Vec<String>> {
    let text = Some(trim(text)).filter(|text| text.starts_with('['))?;
    let all: Vec<Value> = serde_json::from_str(text).ok()?;
    let is_text =
        matches!(item, ValueReader::Text | ValueReader::VerbatimText | ValueReader::Notation(_));
    let text_of = |value| match value {
        Value::String(text) => Some(text),
        Value::Null => Some(String::new()),
        // Among texts, `[1]` may be one with brackets, and `[1.10, 2]` would lose a zero.
        Value::Number(_) | Value::Bool(_) if !is_text => Some(value.to_string()),
        _ => None,
    };
    all.into_iter().map(text_of).collect()
}

/// A separator may end the list or a line, and blank lines may set texts apart.
fn lacks_an_item(text: &str, is_numeric: bool) -> bool {
    let (mut awaits_item, mut is_line_blank) = (true, false);
    for piece in text.split_inclusive(SEPARATORS) {
        let has_item = !trim(piece.strip_suffix(SEPARATORS).unwrap_or(piece)).is_empty();
        (awaits_item, is_line_blank) = (awaits_item && !has_item, is_line_blank && !has_item);
        if piece.ends_with('\n') {
            if std::mem::replace(&mut is_line_blank, true) && is_numeric {
                return true;
            }
        } else if !piece.ends_with(LINE_BREAKS) && piece.ends_with(SEPARATORS) {
            if awaits_item {
                return true;
            }
            (awaits_item, is_line_blank) = (true, false);
        }
    }
    false
}

pub(crate) fn missing_item() -> Fault {
    let message = message!(
        "an item of the list is missing here, so the later ones would move up",
        "清單在這裡少了一項，後面的項目會往前移"
    );
    Fault::new(Code::UnclearList, message)
        .with_help(message!("fill the item in, or close the gap", "請補上這一項，或去掉空位"))
}

/// `has[1,2]` would silently become `has[1` and `2]`.
fn refuse_split_brackets(text: &str) -> Result<(), Fault> {
    let is_split = |&(open, close): &(char, char)| {
        let is_paired = |text: &str| text.matches(open).count() == text.matches(close).count();
        text.contains(open) && is_paired(text) && !items(text).all(is_paired)
    };
    if !text.contains(BRACKETS.map(|(open, _)| open)) || !BRACKETS.iter().any(is_split) {
        return Ok(());
    }
    let text = shortened(text);
    let message = message!(
        "in \"{text}\", a separator between brackets may or may not end an item",
        "「{text}」的括號裡有分隔符號，無法確定項目在哪裡結束"
    );
    Err(Fault::new(Code::UnclearList, message).with_help(message!(
        "repeat the header and give each item a cell, or write the list as [\"a(1,2)\", \"b\"]",
        "請重複標題、一格填一項，或把清單寫成 [\"a(1,2)\", \"b\"]"
    )))
}

/// A spreadsheet stores `100,200` as one number, and moves the commas of `1001,1002`.
pub(super) fn refuse_joined(shown: &str) -> Result<(), Fault> {
    if !shown.contains(SEPARATORS) {
        return Ok(());
    }
    let message = message!(
        "the cell shows {shown} but holds one number, which may have been typed as several",
        "儲存格顯示 {shown}，存的卻是一個數字，當初輸入的可能是好幾項"
    );
    Err(Fault::new(Code::AmbiguousNumber, message).with_help(message!(
        "format the cell as text, then type it again with ; between the items",
        "請把儲存格格式設為「文字」，再重新輸入，項目之間用 ; 分隔"
    )))
}

/// `1,000; 2,500` would silently become four numbers.
fn refuse_thousands(text: &str) -> Result<(), Fault> {
    let is_group = |digits: &str| digits.len() == 3 && digits.bytes().all(|b| b.is_ascii_digit());
    let runs: Vec<&str> = text.split(|c: char| !c.is_ascii_digit() && c != ',').collect();
    let has_other_separator = text.contains(&SEPARATORS[1..]) || text.contains(", ");
    let looks_grouped = |run: &&str| {
        let mut groups = run.trim_end_matches(',').split(',').skip(1);
        groups.any(|group| is_group(group) && (has_other_separator || group.starts_with('0')))
    };
    if !runs.iter().any(looks_grouped) {
        return Ok(());
    }
    let text = shortened(text);
    let message = message!(
        "in \"{text}\", a comma may mark thousands or separate two items",
        "「{text}」裡的逗號可能是千分位，也可能是項目的分隔"
    );
    Err(Fault::new(Code::AmbiguousNumber, message).with_help(message!(
        "write the numbers without thousands separators, as in 1000; 2500",
        "數字請不要加千分位，例如 1000; 2500"
    )))
}

/// Where a comma may stand before a fraction, `1,5; 2,5` would silently become four numbers.
fn refuse_decimal_commas(text: &str) -> Result<(), Fault> {
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && c != ',' && c != '.');
    let is_decimal =
        |run: &str| !run.contains('.') && run.trim_matches(',').split(',').count() == 2;
    if !runs.any(is_decimal) {
        return Ok(());
    }
    let text = shortened(text);
    let message = message!(
        "in \"{text}\", a comma may stand before a fraction or separate two items",
        "「{text}」裡的逗號可能是小數點，也可能是項目的分隔"
    );
    Err(Fault::new(Code::AmbiguousNumber, message).with_help(message!(
        "in a list, write decimal points, and a space after each comma, as in 1.5, 2",
        "清單裡的小數請用小數點，逗號後面請加空格，例如 1.5, 2"
    )))
}
