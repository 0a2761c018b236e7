//! Dice, as designers write them in one cell.

use std::fmt;

use game_common::Choice;
use sheetbake_spelling::{is_same_in_either_script, to_half_width};
use sheetbake_types::{Message, Notation, message};

use super::*;

const MOST_DICE: u32 = 100;
const MOST_SIDES: u32 = 1000;
const MOST_BONUS: u32 = 10_000;

record! {
    /// Dice to roll, and a status that they may bring: `2d6`, `1d8-1`, `0d8+15` or `1d3+poison`.
    #[derive(Eq)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-cell" = "dice")))]
    pub struct Dice {
        #[column(range(max = MOST_DICE))]
        pub count: u32,
        #[column(range(min = 1, max = MOST_SIDES))]
        pub sides: u32,
        #[serde(default)]
        pub bonus: i32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub status: Option<Status>,
    }
}

impl Dice {
    /// The lowest roll, which may be below 0.
    pub fn min(&self) -> i32 {
        self.count as i32 + self.bonus
    }

    pub fn max(&self) -> i32 {
        (self.count * self.sides) as i32 + self.bonus
    }

    /// The mean roll: 7 for `2d6`.
    pub fn mean(&self) -> f64 {
        f64::from(self.min() + self.max()) / 2.0
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}d{}", self.count, self.sides)?;
        if self.bonus != 0 {
            write!(formatter, "{:+}", self.bonus)?;
        }
        self.status.map_or(Ok(()), |status| write!(formatter, "+{}", status.key()))
    }
}

impl Notation for Dice {
    const NAME: &'static str = "dice";

    fn parse(cell: &str) -> Result<Self, Message> {
        let text = cell.chars().map(to_half_width).collect::<String>().to_lowercase();
        let (roll, mut rest) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let (count, sides) = roll.trim().split_once('d').ok_or_else(|| malformed(cell))?;
        let count = if count.is_empty() { 1 } else { number(count, cell)? };
        let (sides, mut bonus, mut status) = (number(sides, cell)?, None, None);
        while let Some((sign, after)) = rest.split_at_checked(1) {
            let (term, later) = after.split_at(after.find(['+', '-']).unwrap_or(after.len()));
            let is_word = term.trim().starts_with(char::is_alphabetic);
            let is_dice = term.contains(|character: char| character.is_ascii_digit());
            match (sign, is_word && !is_dice) {
                ("+", true) if status.is_none() => status = Some(parse_status(term.trim())?),
                (_, false) if bonus.is_none() => bonus = Some((sign, number(term, cell)?)),
                _ => return Err(malformed(cell)),
            }
            rest = later;
        }
        let (sign, size) = bonus.unwrap_or(("+", 0));
        if count > MOST_DICE || !(1..=MOST_SIDES).contains(&sides) || size > MOST_BONUS {
            return Err(message!(
                "\"{cell}\" is out of range: use up to {MOST_DICE} dice of 1 to {MOST_SIDES} sides, and add or take up to {MOST_BONUS}",
                "「{cell}」超出範圍：最多 {MOST_DICE} 顆骰子、每顆 1 到 {MOST_SIDES} 面，加減不超過 {MOST_BONUS}",
            ));
        }
        let bonus = if sign == "-" { -(size as i32) } else { size as i32 };
        let dice = Self { count, sides, bonus, status };
        if dice.max() < 0 || (dice.max() == 0 && status.is_none()) {
            return Err(message!(
                "\"{cell}\" never rolls above 0",
                "「{cell}」永遠擲不出大於 0 的數"
            ));
        }
        Ok(dice)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

fn malformed(cell: &str) -> Message {
    message!(
        "\"{cell}\" is not a roll of dice: write it like 2d6, 1d8-1 or 1d3+poison, and a fixed 5 as 0d1+5",
        "「{cell}」不是骰子：請寫成 2d6、1d8-1 或 1d3+poison；固定的 5 寫成 0d1+5",
    )
}

/// A number too large to hold comes back as the largest, to be refused for its size.
fn number(text: &str, cell: &str) -> Result<u32, Message> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(malformed(cell));
    }
    Ok(digits.parse().unwrap_or(u32::MAX))
}

fn parse_status(word: &str) -> Result<Status, Message> {
    let mut statuses = Status::ALL.iter().copied();
    statuses
        .find(|status| word == status.key() || is_same_in_either_script(word, status.label()))
        .ok_or_else(|| {
            let harmful = Status::ALL.iter().filter(|status| !status.is_helpful());
            let keys = Vec::from_iter(harmful.clone().map(|status| status.key())).join(", ");
            let labels = Vec::from_iter(harmful.map(|status| status.label())).join("、");
            message!(
                "\"{word}\" is not a status: use one of {keys}",
                "「{word}」不是狀態：請用{labels}其中之一",
            )
        })
}
