//! Templates that would leave a number out, or show a name in brackets.

use sheetbake_types::{Finding, message};

use super::{Verdict, each_row, require};
use crate::{
    Lang, Localized, placeholders,
    survivors::{Content, Trigger},
};

const TEXT: [&str; 2] = ["text.zh", "text.en"];
const DESCRIPTION: [&str; 2] = ["description.zh", "description.en"];

pub fn check(content: &Content) -> Vec<Finding> {
    let only_if = |holds: bool, name| Vec::from_iter(holds.then_some(name));
    [
        each_row(content.phrases, |row| exactly(row.text, row.id.placeholders())),
        each_row(content.action_phrases, |row| exactly(row.text, &["amount"])),
        each_row(content.trigger_phrases, |row| {
            exactly(row.text, &only_if(row.id == Trigger::Timer, "seconds"))
        }),
        each_row(content.goal_phrases, |row| exactly(row.text, &only_if(row.id.counts(), "count"))),
        each_row(content.achievements, |row| {
            at_most(row.description, DESCRIPTION, &only_if(row.measure.is_some(), "number"))
        }),
    ]
    .concat()
}

fn exactly(text: Localized, names: &[&str]) -> Verdict {
    at_most(text, TEXT, names)?;
    for (lang, column) in Lang::ALL.into_iter().zip(TEXT) {
        for name in names {
            let fault = message!("the text lacks {{{name}}}", "文字少了 {{{name}}}");
            require(placeholders(text.get(lang)).contains(name), column, fault)?;
        }
    }
    Ok(())
}

fn at_most(text: Localized, columns: [&'static str; 2], names: &[&str]) -> Verdict {
    for (lang, column) in Lang::ALL.into_iter().zip(columns) {
        for name in placeholders(text.get(lang)) {
            let fault = message!(
                "the game has nothing to put in {{{name}}}",
                "遊戲沒有可代入 {{{name}}} 的內容"
            );
            require(names.contains(&name), column, fault)?;
        }
    }
    Ok(())
}
