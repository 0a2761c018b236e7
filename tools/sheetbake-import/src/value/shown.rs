//! A number as its format shows it.

use std::borrow::Cow;

use sheetbake_types::message;
use ssfmt::{FormatOptions, NumberFormat};

use super::{number, number_text, trim};
use crate::{Code, cell::Appearance, diagnostic::Fault, formats::guarded, names::shortened};

pub(super) fn text<'a>(number: f64, appearance: &'a Appearance) -> Result<Cow<'a, str>, Fault> {
    let shown = match appearance {
        Appearance::Text(text) => Cow::Borrowed(trim(text)),
        Appearance::Code(code) => {
            trim(&formatted(number, code).unwrap_or_default()).to_owned().into()
        }
    };
    if number::is_abridged_by_excel(&shown) {
        return Err(number::lost_digits(&shown));
    }
    // A column that is too narrow shows `###`.
    if shown.bytes().all(|byte| byte == b'#') {
        Err(unclear(number, appearance))
    } else {
        Ok(shown)
    }
}

/// `None` for the kinds of format that ssfmt shows otherwise than a spreadsheet does.
fn formatted(number: f64, code: &str) -> Option<String> {
    let small = code.to_lowercase();
    let is_foreign = ["[dbnum", "[natnum", "g/", "\u{fffd}"].iter().any(|it| small.contains(it))
        || code.split('"').step_by(2).any(|bare| bare.replace("\\!", "").contains('!'));
    let hides_it = small.split(';').take(3).enumerate().any(|(section, code)| {
        code.is_empty() && [number > 0.0, number < 0.0, number == 0.0][section]
    });
    if is_foreign || hides_it {
        return None;
    }
    let show = || {
        let format =
            NumberFormat::parse(code).ok().filter(|it| !it.has_condition() || number >= 0.0)?;
        let of = |number| format.try_format(number, &FormatOptions::default()).ok();
        // The float of 1.005 is just below the half, and programs differ in whether that counts.
        let shown = of(number)?;
        let is_sure = number.fract() == 0.0 || of(number * (1.0 + 2.0 * f64::EPSILON))? == shown;
        is_sure.then_some(shown)
    };
    let shown = guarded(|| Ok(show())).ok()??;
    let has_lost_it = small.contains("general") && !shown.contains(&number_text(number.abs()));
    let is_minus_zero = shown.starts_with('-') && !shown.contains(|it| matches!(it, '1'..='9'));
    let has_two_digit_mantissa =
        small.starts_with("0.") && small.contains("e+") && shown.contains("10.");
    (!(has_lost_it || is_minus_zero || has_two_digit_mantissa)).then_some(shown)
}

fn unclear(number: f64, appearance: &Appearance) -> Fault {
    let number = number_text(number);
    let message = match appearance {
        Appearance::Code(code) if !code.is_empty() => {
            let code = shortened(code);
            message!(
                "the cell holds the number {number}, and what the format {code} shows for it is unclear",
                "儲存格是數字 {number}，無法確定格式 {code} 會把它顯示成什麼"
            )
        }
        _ => message!(
            "the cell holds the number {number}, and the file does not say what its format shows",
            "儲存格是數字 {number}，但檔案沒有記下它的格式會顯示成什麼"
        ),
    };
    Fault::new(Code::UnclearFormat, message).with_help(message!(
        "format the cell as text, then type it as the game should have it",
        "請把儲存格格式設為「文字」，再照遊戲要用的樣子重新輸入"
    ))
}
