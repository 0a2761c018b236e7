//! Holds the templates of generated text to the placeholders that the game fills.

use sheetbake_types::{Finding, Message, Row, Table, message};

use super::Column;
use crate::{Localized, placeholders};

/// The only placeholders that a text may hold.
#[derive(Clone, Copy)]
pub enum Takes {
    Exactly(&'static [&'static str]),
    AtMost(&'static [&'static str]),
}

/// Checks one localized column: `check_templates!(phrases, text, |row| Takes::Exactly(&[]))`.
#[macro_export]
macro_rules! check_templates {
    ($table:expr, $field:ident, $takes:expr) => {
        $crate::checks::templates::check(
            $table,
            |row| ($crate::column_of!(row.$field), row.$field.into()),
            $takes,
        )
    };
}

#[doc(hidden)]
pub fn check<T: Row>(
    table: Table<T>,
    read: fn(&T) -> (Column, Option<Localized>),
    takes: fn(&T) -> Takes,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (position, row) in table.iter().enumerate() {
        let (column, Some(text)) = read(row) else { continue };
        for (tag, text) in text.cells() {
            let Some((fault, help)) = fault(text, takes(row)) else { continue };
            findings.push(column.in_language(tag).finding::<T>(position, fault).with_help(help));
        }
    }
    findings
}

/// What is wrong, and what to do about it.
fn fault(text: &str, takes: Takes) -> Option<(Message, Message)> {
    let (Takes::Exactly(expected) | Takes::AtMost(expected)) = takes;
    let is_optional = matches!(takes, Takes::AtMost(_));
    let braced = |name: &&str| format!("{{{name}}}");
    let unknown = placeholders(text).iter().find(|name| !expected.contains(name)).map(braced);
    // `{count|card|cards}` alone does not show the count.
    let missing = expected.iter().map(braced).find(|name| !is_optional && !text.contains(name));
    let fault = match (unknown, missing) {
        (Some(name), _) => {
            message!("the game has nothing to put in {name}", "遊戲沒有可代入 {name} 的內容")
        }
        (None, Some(name)) => message!(
            "the text lacks {name}, so cards would leave that out",
            "文字少了 {name}，卡牌會漏掉這項資訊",
        ),
        (None, None) => return None,
    };
    let names = expected.iter().map(braced).collect::<Vec<_>>().join(" ");
    let help = match expected {
        [] => message!("this text takes no curly brackets", "這段文字不使用大括號"),
        _ if is_optional => message!("this text takes {names}", "這段文字可代入 {names}"),
        _ => message!(
            "use each of these, and no others: {names}",
            "請用上這些名稱，且只用這些：{names}"
        ),
    };
    Some((fault, help))
}
