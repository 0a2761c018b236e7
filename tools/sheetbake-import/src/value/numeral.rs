//! Numbers as people type them, kept in decimal so that nothing is rounded on the way.

use sheetbake_model::workbook::is_space;
use unicode_normalization::UnicodeNormalization;

use super::trim;

/// Marks that say what a number counts and leave its value alone.
const UNITS: &[&str] = &["NT$", "US$", "HK$", "$", "¥", "€", "£", "×", "x", "X", "*"];
/// Suffixes, each with its power of ten.
const SCALES: &[(&str, i32)] = &[
    ("%", -2),
    ("千", 3),
    ("萬", 4),
    ("万", 4),
    ("百萬", 6),
    ("百万", 6),
    ("億", 8),
    ("亿", 8),
    ("兆", 12),
];
/// Far beyond any float, and far within `i32`.
const MAX_EXPONENT: i32 = 100_000;

/// What a file writes before a fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum DecimalMark {
    #[default]
    Point,
    Comma,
    /// A semicolon file in which no number settles it, or whose numbers disagree.
    LikelyComma,
}

impl DecimalMark {
    pub fn of_semicolon_file(fields: impl Iterator<Item: AsRef<str>>) -> Self {
        let (mut has_point, mut has_comma) = (false, false);
        for field in fields {
            let shows = |mark| {
                trim(field.as_ref()).trim_end_matches('%').split_once(mark).is_some_and(|(a, b)| {
                    let whole = a.trim_start_matches('-');
                    is_digits(whole) && is_digits(b) && !is_grouped(&[whole, b])
                })
            };
            has_point |= shows('.');
            has_comma |= shows(',');
        }
        match (has_point, has_comma) {
            (true, false) => Self::Point,
            (false, true) => Self::Comma,
            _ => Self::LikelyComma,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    Whole,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    NotANumber,
    /// `1,5` where a comma marks thousands.
    DecimalComma,
    /// `1.234` where the point may mark thousands.
    Ambiguous,
}

/// `digits × 10^exponent`, with no zeros at either end of `digits`.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Numeral {
    is_negative: bool,
    digits: String,
    exponent: i32,
    /// Whether it was written as `1.2E+11`.
    pub is_scientific: bool,
}

impl Numeral {
    pub fn parse(text: &str, mark: DecimalMark, expected: Expected) -> Result<Self, Unreadable> {
        let plain = narrowed(text);
        let (is_negative, unsigned) = take_sign_and_unit(&plain);
        let (unscaled, scale) = take_scale(unsigned);
        let (mantissa, exponent) = match unscaled.split_once(['e', 'E']) {
            Some((mantissa, exponent)) => (mantissa, Some(parse_exponent(exponent)?)),
            None => (unscaled, None),
        };
        let is_scaled = scale != 0 || exponent.is_some();
        let (whole, fraction) =
            split_mantissa(mantissa, mark, if is_scaled { Expected::Any } else { expected })?;
        let all = whole + fraction;
        let significant = all.trim_end_matches('0');
        let shift = (all.len() - significant.len()) as i64 - fraction.len() as i64;
        let shift = i32::try_from(shift).map_err(|_| Unreadable::NotANumber)?;
        Ok(Self {
            is_negative,
            digits: significant.trim_start_matches('0').to_owned(),
            exponent: shift.saturating_add(scale + exponent.unwrap_or(0)),
            is_scientific: exponent.is_some(),
        })
    }

    pub fn is_whole(&self) -> bool {
        self.exponent >= 0 || self.digits.is_empty()
    }

    pub fn significant_digits(&self) -> usize {
        self.digits.len()
    }

    /// `None` if it has a fraction or is too large.
    pub fn to_i128(&self) -> Option<i128> {
        if self.digits.is_empty() {
            return Some(0);
        }
        let power = 10_i128.checked_pow(u32::try_from(self.exponent).ok()?)?;
        let size = self.digits.parse::<i128>().ok()?.checked_mul(power)?;
        Some(if self.is_negative { -size } else { size })
    }

    pub fn to_f64(&self) -> f64 {
        let size = format!("0{}e{}", self.digits, self.exponent).parse().unwrap_or(f64::INFINITY);
        if self.is_negative && size != 0.0 { -size } else { size }
    }
}

/// Full-width forms as ASCII. Superscripts and fractions are left, as `10²` is not 102.
fn narrowed(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in trim(text).chars() {
        match character {
            '\u{2212}' | '\u{2013}' => plain.push('-'),
            '\u{2019}' => plain.push('\''),
            '\u{fe50}'..='\u{fe6b}' | '\u{ff01}'..='\u{ffe6}' => {
                plain.extend([character].into_iter().nfkc())
            }
            _ if character.is_whitespace() && !character.is_control() => plain.push(' '),
            _ if is_space(character) && !character.is_control() => {}
            _ => plain.push(character),
        }
    }
    plain
}

/// Takes `-$5` and `$-5` alike, and a unit at either end.
fn take_sign_and_unit(text: &str) -> (bool, &str) {
    fn without_sign(text: &str) -> (Option<bool>, &str) {
        match text.strip_prefix(['-', '+']) {
            Some(rest) => (Some(text.starts_with('-')), rest.trim_start()),
            None => (None, text),
        }
    }
    let (sign, rest) = without_sign(text);
    let unit_first = UNITS.iter().find_map(|unit| rest.strip_prefix(unit));
    let bare = unit_first.or_else(|| UNITS.iter().find_map(|unit| rest.strip_suffix(unit)));
    let bare = bare.unwrap_or(rest).trim();
    let (sign, bare) = if sign.is_some() { (sign, bare) } else { without_sign(bare) };
    (sign == Some(true), bare)
}

fn take_scale(text: &str) -> (&str, i32) {
    let longest_first = SCALES.iter().rev();
    let take = |text: &'_ str| -> Option<(usize, i32)> {
        longest_first.clone().find_map(|(it, power)| Some((text.strip_suffix(it)?.len(), *power)))
    };
    let Some((length, power)) = take(text) else { return (text, 0) };
    // 千萬 and 萬億 are two scales in a row.
    let (length, power) = match take(&text[..length]) {
        Some((shorter, more)) if more > 0 && more < power => (shorter, power + more),
        _ => (length, power),
    };
    (text[..length].trim_end(), power)
}

fn parse_exponent(text: &str) -> Result<i32, Unreadable> {
    let exponent = text.parse::<i32>().map_err(|_| Unreadable::NotANumber)?;
    Ok(exponent.clamp(-MAX_EXPONENT, MAX_EXPONENT))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_grouped(groups: &[&str]) -> bool {
    let [first, rest @ ..] = groups else { return false };
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.iter().all(|group| group.len() == 3)
}

/// The digits before and after the decimal mark.
fn split_mantissa(
    text: &str,
    mark: DecimalMark,
    expected: Expected,
) -> Result<(String, &str), Unreadable> {
    let (whole, fraction) = match decimal_position(text, mark, expected)? {
        Some(at) => (&text[..at], &text[at + 1..]),
        None => (text, ""),
    };
    let groups: Vec<&str> = match whole.chars().find(|character| !character.is_ascii_digit()) {
        Some(separator @ (',' | '.' | ' ' | '\'')) => whole.split(separator).collect(),
        _ => vec![whole],
    };
    let digits = groups.concat();
    if is_digits(&(digits.clone() + fraction)) && (groups.len() == 1 || is_grouped(&groups)) {
        Ok((digits, fraction))
    } else {
        Err(Unreadable::NotANumber)
    }
}

fn decimal_position(
    text: &str,
    mark: DecimalMark,
    expected: Expected,
) -> Result<Option<usize>, Unreadable> {
    let Some(at) = text.rfind(['.', ',']) else { return Ok(None) };
    let (before, last, after) = (&text[..at], char::from(text.as_bytes()[at]), &text[at + 1..]);
    if before.contains(last) {
        // Only thousands are marked twice. With points, that is never how a point file writes.
        let is_foreign = last == '.' && mark == DecimalMark::Point;
        return if is_foreign { Err(Unreadable::NotANumber) } else { Ok(None) };
    }
    let may_be_thousands = is_digits(before) && is_digits(after) && is_grouped(&[before, after]);
    match (last, mark, may_be_thousands, expected) {
        ('.', DecimalMark::Point, ..) | ('.', _, false, _) => Ok(Some(at)),
        ('.', DecimalMark::Comma, true, Expected::Whole) => Ok(None),
        (',', DecimalMark::Point, true, _) => Ok(None),
        (',', DecimalMark::Point, false, _) if is_digits(after) => Err(Unreadable::DecimalComma),
        (',', DecimalMark::Point, ..) => Err(Unreadable::NotANumber),
        (',', _, false, _) | (',', _, true, Expected::Any) => Ok(Some(at)),
        _ => Err(Unreadable::Ambiguous),
    }
}
