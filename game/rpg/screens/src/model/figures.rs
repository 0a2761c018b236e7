//! The figures that a text states, in digits or in English or Chinese words.

use std::collections::BTreeSet;

use sheetbake_spelling::to_half_width;

const SMALL: [&str; 18] = [
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const LARGE: [(&str, u64); 4] =
    [("dozen", 12), ("hundred", 100), ("thousand", 1000), ("million", 1_000_000)];

const HAN_DIGITS: &str = "零一二三四五六七八九";
const HAN_UNITS: [(char, u64); 5] =
    [('十', 10), ('百', 100), ('千', 1000), ('萬', 10_000), ('万', 10_000)];
/// Only before one of these do numerals count something: 四周 and 十分 are no figures.
const COUNTERS: &str = "點点枚個个隻只名位頭头級级瓶把件次金銀银銅铜鉑傷伤經经生";

/// "One" and 一 are left out, since they mostly mean "a".
pub fn stated_in(text: &str) -> BTreeSet<u64> {
    in_digits(text).chain(in_english(text)).chain(in_chinese(text)).collect()
}

fn in_digits(text: &str) -> impl Iterator<Item = u64> {
    // A run in another script, or too long to read, is a figure that the rules never state.
    let runs = text.split(|it: char| !it.is_numeric()).filter(|run| !run.is_empty());
    runs.map(|run| String::from_iter(run.chars().map(to_half_width)).parse().unwrap_or(u64::MAX))
}

fn in_english(text: &str) -> impl Iterator<Item = u64> {
    text.split(|it: char| !it.is_ascii_alphabetic()).filter_map(|word| {
        let tens = TENS.into_iter().zip((20..).step_by(10));
        let mut all = SMALL.into_iter().zip(2..).chain(tens).chain(LARGE);
        all.find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, value)| value)
    })
}

fn in_chinese(text: &str) -> impl Iterator<Item = u64> {
    let (mut total, mut digit) = (0_u64, 0);
    text.chars().filter_map(move |character| {
        let character = if matches!(character, '兩' | '两') { '二' } else { character };
        if let Some((_, value)) = HAN_DIGITS.chars().zip(0..).find(|&(it, _)| it == character) {
            digit = value;
        } else if let Some(&(_, unit)) = HAN_UNITS.iter().find(|&&(it, _)| it == character) {
            (total, digit) = (total.saturating_add(digit.max(1) * unit), 0);
        } else {
            let value = total.saturating_add(digit);
            (total, digit) = (0, 0);
            return (value > 1 && COUNTERS.contains(character)).then_some(value);
        }
        None
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figures(text: &str) -> Vec<u64> {
        stated_in(text).into_iter().collect()
    }

    #[test]
    fn figures_are_found_however_they_are_written() {
        assert_eq!(figures("d20: 14+3, for ７ damage"), [3, 7, 14, 20]);
        assert_eq!(figures("Five wolves, ninety coins and a Thousand bats"), [5, 90, 1000]);
        assert_eq!(figures("兩隻狼造成十二點傷害，掉了三百零五枚金幣"), [2, 12, 305]);
        assert_eq!(figures("٤ or 99999999999999999999999"), [u64::MAX]);
    }

    #[test]
    fn turns_of_phrase_are_not_figures() {
        assert!(figures("No one often listens. 四周十分安靜，只有一隻貓。").is_empty());
    }
}
