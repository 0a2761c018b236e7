//! Numbers as a player reads them.

/// From here on an `f64` has too few digits to be written out.
const SCIENTIFIC_FROM: f64 = 1e15;
/// Enough for any multiplier a designer types, and few enough to hide binary rounding.
const DECIMALS: usize = 4;
const GROUP: usize = 3;

/// Writes a number as `12,345`, `1.25` or `1.23e18`; never as `inf`, `NaN` or `-0`.
pub fn format_number(number: f64) -> String {
    let size = if number.is_nan() { 0.0 } else { number.abs().min(f64::MAX) };
    let digits = if size < SCIENTIFIC_FROM { written_out(size) } else { format!("{size:.2e}") };
    if number < 0.0 && digits != "0" { format!("-{digits}") } else { digits }
}

/// Writes a change as `+50` or `-1`.
pub fn format_signed(number: f64) -> String {
    with_sign(format_number(number))
}

/// Writes a share as a percentage: 0.25 is `25%`.
pub fn format_percent(share: f64) -> String {
    format_number(share * 100.0) + "%"
}

pub fn with_sign(number: String) -> String {
    if number.starts_with('-') { number } else { format!("+{number}") }
}

fn written_out(size: f64) -> String {
    let plain = format!("{size:.DECIMALS$}");
    let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
    let mut text = String::new();
    for (position, digit) in whole.char_indices() {
        if position > 0 && (whole.len() - position).is_multiple_of(GROUP) {
            text.push(',');
        }
        text.push(digit);
    }
    match fraction.trim_end_matches('0') {
        "" => text,
        fraction => format!("{text}.{fraction}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped_and_zeros_trimmed() {
        let numbers = [0.0, 100.0, 1500.0, -1234567.5, 1.2 * 1.5, 0.07 * 100.0, 999.99999];
        let expected = ["0", "100", "1,500", "-1,234,567.5", "1.8", "7", "1,000"];
        assert_eq!(numbers.map(format_number), expected);
    }

    #[test]
    fn extremes_stay_numbers() {
        let numbers = [1.234e18, f64::INFINITY, f64::NAN, -1e-9];
        assert_eq!(numbers.map(format_number), ["1.23e18", "1.80e308", "0", "0"]);
    }

    #[test]
    fn a_change_always_has_its_sign() {
        assert_eq!([50.0, -1.0, 0.0].map(format_signed), ["+50", "-1", "+0"]);
    }
}
