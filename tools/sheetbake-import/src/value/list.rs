//! Several items in one cell.

use sheetbake_types::message;

use super::trim;
use crate::{Code, diagnostic::Fault, names::shortened};

const SEPARATORS: [char; 7] = [',', '，', '、', ';', '；', '\n', '\r'];

pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).map(trim).filter(|item| !item.is_empty())
}

/// `1,000; 2,500` would silently become four numbers.
pub(super) fn refuse_thousands(text: &str) -> Result<(), Fault> {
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
pub(super) fn refuse_decimal_commas(text: &str) -> Result<(), Fault> {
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
