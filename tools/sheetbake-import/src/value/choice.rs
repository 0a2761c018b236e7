//! One of a column's choices, by its value or its title.

use std::collections::HashMap;

use serde_json::Value;
use sheetbake_model::workbook::loosely;
use sheetbake_model::{Choice, Choices};
use sheetbake_spelling::{is_same_in_either_script, nearest};
use sheetbake_types::{Message, message};
use unicode_normalization::UnicodeNormalization;

use super::numeral::{DecimalMark, Expected, Numeral};
use crate::{
    Code,
    diagnostic::Fault,
    names::{listed, shortened},
};

pub(crate) struct ChoiceReader<'a> {
    choices: &'a [Choice],
    column: String,
    /// Each way to write a choice: exactly, then in any case, then loosely.
    spellings: [HashMap<String, Option<&'a Choice>>; 3],
    /// The choices that are numbers, by the bits of their value.
    numbers: HashMap<u64, &'a Choice>,
}

/// Ever looser ways to compare.
const SPELLINGS: [fn(&str) -> String; 3] = [
    |name| name.to_owned(),
    |name| name.nfkc().flat_map(char::to_lowercase).collect(),
    without_joints,
];

/// Spaces and hyphens that join words do not count. Those of `-1`, `A-` and `1-2` do.
fn without_joints(name: &str) -> String {
    let name: String = name.nfkc().collect();
    let mut plain = String::new();
    for word in name.split([' ', '-', '_']).map(loosely).filter(|word| !word.is_empty()) {
        if plain.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            plain.push('-');
        }
        plain.push_str(&word);
    }
    let sign = |is_there| if is_there { "-" } else { "" };
    format!("{}{plain}{}", sign(name.starts_with('-')), sign(name.ends_with('-')))
}

/// Adding zero makes `-0` the same as `0`.
fn number_bits(number: f64) -> u64 {
    (number + 0.0).to_bits()
}

impl<'a> ChoiceReader<'a> {
    pub fn new(choices: &'a Choices, column: &str) -> Self {
        let spellings = SPELLINGS.map(|spell| {
            let mut known = HashMap::new();
            for choice in &choices.all {
                for name in [choice.text()].iter().chain(&choice.title) {
                    // A spelling that two choices share names neither.
                    let meant = known.entry(spell(name)).or_insert(Some(choice));
                    *meant = meant.filter(|meant| meant.value == choice.value);
                }
            }
            known
        });
        let numbered = |choice: &'a Choice| Some((number_bits(choice.value.as_f64()?), choice));
        let numbers = choices.all.iter().rev().filter_map(numbered).collect();
        Self { choices: &choices.all, column: column.to_owned(), spellings, numbers }
    }

    pub fn read(&self, text: &str, mark: DecimalMark) -> Result<Value, Fault> {
        let [exact, looser @ ..] = &self.spellings;
        let by_name = exact.get(text).or_else(|| {
            looser.iter().zip(&SPELLINGS[1..]).find_map(|(known, spell)| known.get(&spell(text)))
        });
        let choice = by_name.copied().flatten().or_else(|| self.by_number(text, mark));
        match choice {
            Some(choice) => Ok(choice.value.clone()),
            None => self.in_other_script(text),
        }
    }

    fn in_other_script(&self, text: &str) -> Result<Value, Fault> {
        if text.is_ascii() {
            return Err(self.unknown(text));
        }
        let (typed, [.., loosest]) = (without_joints(text), &self.spellings);
        let alike = loosest.iter().filter(|(name, _)| is_same_in_either_script(name, &typed));
        // `None` stands for choices that share a spelling within one script.
        let Some(mut meant) = alike.map(|(_, it)| *it).collect::<Option<Vec<_>>>() else {
            return Err(self.unknown(text));
        };
        meant.sort_by_key(|choice| choice.text());
        meant.dedup();
        match meant[..] {
            [] => Err(self.unknown(text)),
            [only] => Ok(only.value.clone()),
            _ => {
                let names = meant.iter().map(|it| it.title.clone().unwrap_or_else(|| it.text()));
                let (short, column, all) = (shortened(text), &self.column, listed(names));
                let message = message!(
                    "\"{short}\" may be several choices for {column}, in the other script: {all}",
                    "「{short}」經過簡繁轉換，可能是 {column} 的好幾個選項：{all}"
                );
                let help = message!(
                    "write the one that you mean as it is here",
                    "請照這裡的寫法填其中一個"
                );
                Err(Fault::new(Code::UnknownChoice, message).with_help(help))
            }
        }
    }

    /// A choice as designers write it: by its title, if it has one.
    pub fn spelling(&self, value: &Value) -> Option<String> {
        let choice = self.choices.iter().find(|choice| choice.value == *value)?;
        Some(choice.title.clone().unwrap_or_else(|| choice.text()))
    }

    fn by_number(&self, text: &str, mark: DecimalMark) -> Option<&'a Choice> {
        let number = Numeral::parse(text, mark, Expected::Any).ok()?.to_f64();
        self.numbers.get(&number_bits(number)).copied()
    }

    fn unknown(&self, text: &str) -> Fault {
        let (short, column) = (shortened(text), &self.column);
        let message =
            message!("\"{short}\" is not a choice for {column}", "「{short}」不是 {column} 的選項");
        let mut fault = Fault::new(Code::UnknownChoice, message);
        fault.misspelt = Some(text.into());
        fault
    }

    /// What to write instead. It looks through every choice, so it waits until a fault is told.
    pub fn suggestion(&self, text: &str) -> Message {
        let titled = |choice: &Choice, value: String| match &choice.title {
            Some(title) => format!("{value} ({title})"),
            None => value,
        };
        let all = listed(self.choices.iter().map(|choice| titled(choice, choice.text())));
        let spellings = self.spellings[0].iter().map(|(name, choice)| (name.as_str(), *choice));
        match nearest(text, spellings).flatten() {
            Some(choice) => {
                let meant = titled(choice, format!("\"{}\"", choice.text()));
                message!(
                    "did you mean {meant}? The choices are {all}",
                    "是不是要填 {meant}？可填的有 {all}"
                )
            }
            None => message!("the choices are {all}", "可填的有 {all}"),
        }
    }
}
