//! Checks that every template holds the placeholders that the game fills, and no others.

use sheetbake_types::{Finding, Row, Table, message};

use super::placeholders;
use crate::{Lang, Localized, sanguopai::Content};

/// A localized column's names, in the order of [`Lang::ALL`].
type Columns = [&'static str; 2];
/// A row's text, and the placeholders that it must hold.
type Template = (Localized, &'static [&'static str]);

const TEXT: Columns = ["text.zh", "text.en"];
const NAME: Columns = ["name.zh", "name.en"];
const CHANGE: Columns = ["change.zh", "change.en"];
const PER: Columns = ["per.zh", "per.en"];
const CONDITION: Columns = ["condition.zh", "condition.en"];

pub(in crate::sanguopai) fn check(content: &Content) -> Vec<Finding> {
    let Content { phrases, trigger_phrases, target_phrases, stat_phrases, idioms, .. } = *content;
    [
        column(phrases, TEXT, |row| Some((row.text, row.id.placeholders()))),
        column(trigger_phrases, TEXT, |row| Some((row.text, &[]))),
        column(target_phrases, NAME, |row| Some((row.name, &[]))),
        column(target_phrases, CHANGE, |row| Some((row.change?, &["value"]))),
        column(stat_phrases, NAME, |row| Some((row.name, &[]))),
        column(stat_phrases, PER, |row| Some((row.per, &[]))),
        column(stat_phrases, CONDITION, |row| Some((row.condition, &["comparison", "number"]))),
        column(idioms, TEXT, |row| Some((row.text, &[]))),
    ]
    .concat()
}

fn column<T: Row>(
    table: Table<T>,
    columns: Columns,
    template: fn(&T) -> Option<Template>,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (position, row) in table.iter().enumerate() {
        let Some((text, expected)) = template(row) else { continue };
        for (lang, column) in Lang::ALL.into_iter().zip(columns) {
            findings.extend(cell::<T>(position, column, text.get(lang), expected));
        }
    }
    findings
}

fn cell<T: Row>(
    position: usize,
    column: &'static str,
    text: &str,
    expected: &[&str],
) -> Option<Finding> {
    let braced = |name: &&str| format!("{{{name}}}");
    let unknown = placeholders(text).iter().find(|name| !expected.contains(name)).map(braced);
    let missing = expected.iter().map(braced).find(|placeholder| !text.contains(placeholder));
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
        _ => message!(
            "use each of these, and no others: {names}",
            "請用上這些名稱，且只用這些：{names}"
        ),
    };
    Some(Finding::in_cell::<T>(position, column, fault).with_help(help))
}
