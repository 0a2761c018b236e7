//! A column's limits, as Markdown.

use serde_json::Value;
use sheetbake_model::{Kind, Type};
use sheetbake_types::{Message, message};

use super::{
    cells::plain_text,
    escape::{code, escape},
};

/// From this many zeros, a power of ten is easier to read than its digits.
const MANY_ZEROS: usize = 9;
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

pub(super) fn limits(holds: &Type) -> impl Iterator<Item = Message> {
    let item = if let Kind::List(item) = &holds.kind { Some(&**item) } else { None };
    [holds].into_iter().chain(item).flat_map(|holds| {
        holds.limits.iter().filter_map(|(keyword, value)| limit(keyword, value, holds))
    })
}

fn limit(keyword: &str, value: &Value, holds: &Type) -> Option<Message> {
    let limit = figure(value);
    Some(match keyword {
        "minimum" if let Some(most) = holds.limits.get("maximum").map(figure) => {
            message!("from {limit} to {most}", "{limit} 到 {most}")
        }
        "minimum" => message!("≥ {limit}", "≥ {limit}"),
        "maximum" if !holds.limits.contains_key("minimum") => message!("≤ {limit}", "≤ {limit}"),
        "exclusiveMinimum" => message!("more than {limit}", "大於 {limit}"),
        "exclusiveMaximum" => message!("less than {limit}", "小於 {limit}"),
        "multipleOf" => message!("in steps of {limit}", "{limit} 的倍數"),
        "minLength" => message!("length ≥ {limit}", "至少 {limit} 個字"),
        "maxLength" => message!("length ≤ {limit}", "最多 {limit} 個字"),
        "minItems" => message!("items ≥ {limit}", "至少 {limit} 項"),
        "maxItems" => message!("items ≤ {limit}", "最多 {limit} 項"),
        "pattern" => {
            let pattern = code(value.as_str()?);
            message!("in the form {pattern}", "寫法須符合 {pattern}")
        }
        "uniqueItems" if *value == true => message!("no item twice", "項目不可重複"),
        _ => return None,
    })
}

/// `9999`, `250,000` or `-10¹⁵`.
fn figure(value: &Value) -> String {
    let text = plain_text(value);
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    if digits.len() <= 4 || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return escape(&text);
    }
    let zeros = digits.len() - 1;
    if zeros >= MANY_ZEROS && digits.trim_end_matches('0') == "1" {
        let raised = |digit: u8| SUPERSCRIPTS[usize::from(digit - b'0')];
        return format!("{sign}10{}", zeros.to_string().bytes().map(raised).collect::<String>());
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{sign}{}", groups.join(","))
}
