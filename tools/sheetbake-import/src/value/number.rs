//! Integer and number columns.

use serde_json::Value;
use sheetbake_model::{IntegerType, NumberType};
use sheetbake_types::message;

use super::{
    numeral::{DecimalMark, Expected, Numeral, Unreadable},
    text_of,
};
use crate::{Code, cell::Cell, diagnostic::Fault, names::shortened};

/// The first number with more digits than a spreadsheet keeps.
const SIXTEEN_DIGITS: f64 = 1e15;
/// From this size a spreadsheet shows, and writes to csv, `1.23457E+11`.
const TWELVE_DIGITS: i128 = 100_000_000_000;
/// A huge number with this few digits is a round figure, and has lost none.
const ROUND_FIGURE_DIGITS: usize = 12;

/// Rounds to the 15 digits that a spreadsheet shows, which drops the noise of `0.1 + 0.2`.
fn rounded(number: f64) -> f64 {
    // Formatting is slow, and most cells are exact at four decimal places.
    if number.abs() < 1e10 && (number * 1e4).round() / 1e4 == number {
        return number + 0.0;
    }
    format!("{number:.14e}").parse().unwrap_or(number)
}

/// A number as text, with no `.0`.
pub(crate) fn number_text(number: f64) -> String {
    let number = rounded(number);
    if number.abs() < 1e21 { number.to_string() } else { format!("{number:e}") }
}

pub(super) fn refuse_lost_digits(number: f64) -> Result<(), Fault> {
    if number.abs() < SIXTEEN_DIGITS { Ok(()) } else { Err(lost_digits(&number_text(number))) }
}

/// Excel writes a long serial number to a csv as it shows it: `1.23457E+17`.
pub(super) fn is_abridged_by_excel(text: &str) -> bool {
    let [first, b'.', ref decimals @ .., b'E', b'+', tens, ones] = *text.as_bytes() else {
        return false;
    };
    (1..=5).contains(&decimals.len())
        && decimals.iter().chain(&[first, tens, ones]).all(u8::is_ascii_digit)
        && [tens, ones] >= *b"11"
}

pub(super) fn lost_digits(shown: &str) -> Fault {
    let message = message!(
        "{shown} has more digits than a spreadsheet keeps of a number, so its last ones may be lost",
        "{shown} 的位數超過試算表能保留的長度，末幾位可能已經遺失"
    );
    Fault::new(Code::LostDigits, message).with_help(message!(
        "format the cell as text, then type the whole number again",
        "請先把儲存格格式設為「文字」，再重新輸入完整的數字"
    ))
}

pub(super) fn read_integer(
    cell: &Cell,
    kind: IntegerType,
    mark: DecimalMark,
) -> Result<Value, Fault> {
    let integer = match cell {
        Cell::Number(number) | Cell::Formatted(number, _) => {
            refuse_lost_digits(*number)?;
            let number = if number.fract() == 0.0 { *number } else { rounded(*number) };
            if number.fract() != 0.0 {
                return Err(not_whole(&number_text(number)));
            }
            number as i128
        }
        _ => {
            let text = text_of(cell)?;
            text.parse().or_else(|_| typed_integer(&text, kind, mark))?
        }
    };
    let number = serde_json::Number::from_i128(integer).filter(|_| kind.range().contains(&integer));
    number.map(Value::Number).ok_or_else(|| too_large(&integer.to_string(), kind))
}

fn typed_integer(text: &str, kind: IntegerType, mark: DecimalMark) -> Result<i128, Fault> {
    let numeral =
        Numeral::parse(text, mark, Expected::Whole).map_err(|why| unreadable(text, why))?;
    let shown = shortened(text);
    if !numeral.is_whole() {
        // Scripts write the noise of their arithmetic into a csv: `434.99999999999994`.
        let number = rounded(numeral.to_f64());
        let is_noise = number.fract() == 0.0 && (1.0..TWELVE_DIGITS as f64).contains(&number.abs());
        return if is_noise { Ok(number as i128) } else { Err(not_whole(&shown)) };
    }
    let integer = numeral.to_i128().ok_or_else(|| too_large(&shown, kind))?;
    let is_abridged = numeral.is_scientific
        && integer.abs() >= TWELVE_DIGITS
        && numeral.significant_digits() > 1
        && integer % 10 == 0;
    if is_abridged { Err(lost_digits(&shown)) } else { Ok(integer) }
}

pub(super) fn read_number(
    cell: &Cell,
    kind: NumberType,
    mark: DecimalMark,
) -> Result<Value, Fault> {
    let number = match cell {
        Cell::Number(number) | Cell::Formatted(number, _) => {
            if number.abs() >= SIXTEEN_DIGITS && !is_round_figure(*number) {
                refuse_lost_digits(*number)?;
            }
            *number
        }
        Cell::Text(text) if let Some(number) = plain_decimal(text, mark) => number,
        _ => {
            let text = text_of(cell)?;
            Numeral::parse(&text, mark, Expected::Any)
                .map_err(|why| unreadable(&text, why))?
                .to_f64()
        }
    };
    let (number, most) = match kind {
        NumberType::F32 => (rounded(number), f64::from(f32::MAX)),
        NumberType::F64 => (rounded(number), f64::MAX),
    };
    if number.abs() <= most {
        return Ok(number.into());
    }
    let shown = shortened(&cell.text().unwrap_or_default());
    Err(Fault::new(
        Code::OutOfRange,
        message!("{shown} is too large a number", "{shown} 這個數字太大"),
    ))
}

/// Nearly every number in a text file is written so, and is much quicker to read.
pub(super) fn plain_decimal(text: &str, mark: DecimalMark) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    (is_plain && mark == DecimalMark::Point).then(|| text.parse().ok())?
}

fn is_round_figure(number: f64) -> bool {
    Numeral::parse(&format!("{number:e}"), DecimalMark::Point, Expected::Any)
        .is_ok_and(|numeral| numeral.significant_digits() <= ROUND_FIGURE_DIGITS)
}

fn not_whole(shown: &str) -> Fault {
    let message = message!(
        "{shown} has a fraction, but this column takes whole numbers",
        "{shown} 有小數，但這一欄只能填整數"
    );
    Fault::new(Code::NotWhole, message).with_help(message!(
        "type a whole number, or put ROUND(…, 0) around the formula",
        "請輸入整數，或在公式外加上 ROUND(…, 0)"
    ))
}

fn too_large(shown: &str, kind: IntegerType) -> Fault {
    let (least, most) = kind.range().into_inner();
    let message = message!(
        "{shown} is outside what this column can hold, {least} to {most}",
        "{shown} 超出這一欄能容納的範圍：{least} 到 {most}"
    );
    Fault::new(Code::OutOfRange, message)
}

fn unreadable(text: &str, why: Unreadable) -> Fault {
    let text = shortened(text);
    let not_a_number = || {
        Fault::new(Code::NotANumber, message!("\"{text}\" is not a number", "「{text}」不是數字"))
    };
    match why {
        Unreadable::NotANumber => not_a_number().with_help(message!(
            "write it as 120, 1.5, 25% or 5萬; remarks go in a column whose header starts with #",
            "請寫成 120、1.5、25% 或 5萬；備註請放在標題以 # 開頭的欄位"
        )),
        Unreadable::DecimalComma => not_a_number().with_help(message!(
            "here a comma marks thousands; write a decimal point before a fraction, as in 1.5",
            "這裡的逗號代表千分位；小數請用小數點，例如 1.5"
        )),
        Unreadable::Ambiguous => Fault::new(
            Code::AmbiguousNumber,
            message!(
                "in \"{text}\", the mark may stand before thousands or before a decimal fraction",
                "「{text}」裡的符號可能是千分位，也可能是小數點"
            ),
        )
        .with_help(message!(
            "in a file with semicolons, write thousands with no separator and fractions with a comma",
            "在以分號分隔的檔案裡，千分位不要加符號，小數請用逗號"
        )),
    }
}
