//! Reads and writes a condition as the text of one cell.

use game_common::Choice;
use sheetbake_spelling::{nearest, to_half_width, to_one_script};
use sheetbake_types::{Message, Notation, message};

use super::{AnyOf, Comparator, Comparison, Condition, Stat};

const SEPARATORS: [char; 6] = [';', '、', '&', '且', '\n', '\r'];
const SIGN_CHARACTERS: [char; 9] = ['<', '>', '=', '!', '≥', '≤', '≠', '≧', '≦'];
/// Larger numbers lose digits in a spreadsheet.
const MAX_NUMBER: u64 = 999_999_999_999_999;

impl Notation for Condition {
    const NAME: &'static str = "condition";

    fn parse(cell: &str) -> Result<Self, Message> {
        let text = separate_at_commas(&cell.chars().map(to_half_width).collect::<String>());
        let parts = text.split(SEPARATORS).map(str::trim).filter(|part| !part.is_empty());
        let (mut all, mut any) = (Vec::new(), Vec::new());
        for part in parts {
            match parse_alternatives(part)?[..] {
                [only] => all.push(only),
                ref several => any.push(AnyOf { of: several.iter().copied().collect() }),
            }
        }
        Ok(Self { any: any.into_iter().collect(), ..Self::all_of(all) })
    }

    fn write(&self) -> String {
        let write = |each: &Comparison| {
            let right = each.other.map_or(each.number.to_string(), |stat| stat.key().into());
            format!("{} {} {right}", each.stat.key(), each.comparator.sign())
        };
        let either = |any: &AnyOf| Vec::from_iter(any.of.iter().map(write)).join(" or ");
        Vec::from_iter(self.all.iter().map(write).chain(self.any.iter().map(either))).join("; ")
    }
}

/// The comparisons between the words for "or", of which there may be none.
fn parse_alternatives(part: &str) -> Result<Vec<Comparison>, Message> {
    let mark = |word| if str::eq_ignore_ascii_case(word, "or") { "|" } else { word };
    let marked = Vec::from_iter(part.split_whitespace().map(mark)).join(" ");
    let marked = ["或者", "或是", "或", "||"].iter().fold(marked, |text, or| text.replace(or, "|"));
    // A lone "or" is told as the whole part, since an empty comparison would not show where it is.
    let alternatives = marked.split('|').map(str::trim);
    alternatives.map(|it| parse_comparison(if it.is_empty() { part } else { it })).collect()
}

/// A comma separates comparisons, except in a number such as `1,000`.
fn separate_at_commas(text: &str) -> String {
    const GROUP: usize = 3;
    let groups_digits = |at: usize| {
        text[..at].ends_with(|before: char| before.is_ascii_digit())
            && text[at + 1..].bytes().take_while(u8::is_ascii_digit).count() == GROUP
    };
    let convert = |(at, character)| match character {
        ',' if groups_digits(at) => None,
        ',' => Some(';'),
        _ => Some(character),
    };
    text.char_indices().filter_map(convert).collect()
}

fn parse_comparison(text: &str) -> Result<Comparison, Message> {
    let malformed = || {
        message!(
            "\"{text}\" is not a comparison: write a stat, a sign and a number, as in \"total >= 17\", with \";\" between comparisons",
            "「{text}」不是一個比較：請依序寫項目、符號與數字，例如「點數 >= 17」，多個比較以「;」分隔",
        )
    };
    let (left, rest) = text.split_at(text.find(SIGN_CHARACTERS).ok_or_else(malformed)?);
    let right = rest.trim_start_matches(|c: char| SIGN_CHARACTERS.contains(&c) || c == ' ');
    let sign = rest[..rest.len() - right.len()].replace(' ', "");
    let (left, right) = (left.trim(), right.trim());
    if left.is_empty() || right.is_empty() || right.contains(SIGN_CHARACTERS) {
        return Err(malformed());
    }
    if starts_like_number(left) {
        return Err(malformed());
    }
    let (stat, comparator) = (parse_stat(left)?, parse_sign(&sign)?);
    Ok(if starts_like_number(right) {
        Comparison { stat, comparator, number: parse_number(right)?, other: None }
    } else {
        Comparison { stat, comparator, number: 0, other: Some(parse_stat(right)?) }
    })
}

fn starts_like_number(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit() || "+-.$".contains(first))
}

fn parse_sign(sign: &str) -> Result<Comparator, Message> {
    match sign {
        "=" | "==" => Ok(Comparator::Equal),
        "!=" | "<>" | "≠" => Ok(Comparator::NotEqual),
        "<" => Ok(Comparator::Less),
        "<=" | "≤" | "≦" => Ok(Comparator::AtMost),
        ">" => Ok(Comparator::Greater),
        ">=" | "≥" | "≧" => Ok(Comparator::AtLeast),
        _ => Err(message!(
            "\"{sign}\" is not a sign: use =, !=, <, <=, > or >=",
            "「{sign}」不是比較符號：請用 =、!=、<、<=、> 或 >=",
        )),
    }
}

fn parse_number(text: &str) -> Result<i64, Message> {
    let digits = text.trim_start_matches('$');
    let units = [('萬', 10_000), ('万', 10_000), ('億', 100_000_000), ('亿', 100_000_000)];
    let scaled = units.iter().find_map(|&(unit, scale)| Some((digits.strip_suffix(unit)?, scale)));
    let (digits, scale) = scaled.unwrap_or((digits, 1));
    let number = scaled_whole(digits.trim(), scale);
    number.filter(|number| number.unsigned_abs() <= MAX_NUMBER).ok_or_else(|| {
        message!(
            "\"{text}\" is not a whole number of at most 15 digits",
            "「{text}」不是 15 位數以內的整數",
        )
    })
}

/// `1.5萬` is a whole number, though `1.5` is not.
fn scaled_whole(digits: &str, scale: i64) -> Option<i64> {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let divisor = 10_i64.checked_pow(fraction.len().try_into().ok()?)?;
    let number = format!("{whole}{fraction}").parse::<i64>().ok()?.checked_mul(scale)?;
    (!fraction.starts_with(['+', '-']) && number % divisor == 0).then(|| number / divisor)
}

fn parse_stat(text: &str) -> Result<Stat, Message> {
    let wanted = fold(text);
    let names = Stat::ALL.iter().flat_map(|&stat| [(stat, stat.key()), (stat, stat.label())]);
    let exact = names.clone().find(|(_, name)| *name == text);
    if let Some((stat, _)) = exact.or_else(|| names.clone().find(|(_, name)| fold(name) == wanted))
    {
        return Ok(stat);
    }
    let Some(stat) = nearest(text, names.map(|(stat, name)| (name, stat))) else {
        return Err(message!(
            "\"{text}\" is not a stat; the \"per\" column's dropdown lists them all",
            "「{text}」不是可比較的項目；「每單位」欄的下拉選單列出了所有項目",
        ));
    };
    let (key, label) = (stat.key(), stat.label());
    Err(message!(
        "\"{text}\" is not a stat. The nearest is \"{key}\" ({label}); the \"per\" column's dropdown lists them all",
        "「{text}」不是可比較的項目。最接近的是「{label}」（{key}）；「每單位」欄的下拉選單列出了所有項目",
    ))
}

/// Names match whatever their case, script, spaces and underscores.
fn fold(name: &str) -> String {
    name.chars()
        .filter(|&c| !c.is_whitespace() && c != '_')
        .map(to_one_script)
        .flat_map(char::to_lowercase)
        .collect()
}
