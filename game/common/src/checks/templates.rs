//! Holds the templates of generated text to the placeholders that the game fills.

use sheetbake_types::{Finding, Row, Table, message};

use crate::{Lang, Localized, placeholders};

/// A localized column's names, in the order of [`Lang::ALL`].
pub type Columns = [&'static str; 2];

pub const TEXT: Columns = ["text.zh", "text.en"];

/// A row's text, and the only placeholders that it may hold.
#[derive(Clone, Copy)]
pub struct Template {
    text: Localized,
    names: &'static [&'static str],
    is_optional: bool,
}

pub fn exactly(text: Localized, names: &'static [&'static str]) -> Option<Template> {
    Some(Template { text, names, is_optional: false })
}

pub fn at_most(text: Localized, names: &'static [&'static str]) -> Option<Template> {
    Some(Template { text, names, is_optional: true })
}

/// `template` gives nothing for a row whose cells are blank.
pub fn column<T: Row>(
    table: Table<T>,
    columns: Columns,
    template: fn(&T) -> Option<Template>,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (position, row) in table.iter().enumerate() {
        let Some(template) = template(row) else { continue };
        for (lang, column) in Lang::ALL.into_iter().zip(columns) {
            findings.extend(cell::<T>(position, column, template.text.get(lang), template));
        }
    }
    findings
}

fn cell<T: Row>(
    position: usize,
    column: &'static str,
    text: &str,
    Template { names: expected, is_optional, .. }: Template,
) -> Option<Finding> {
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
    Some(Finding::in_cell::<T>(position, column, fault).with_help(help))
}
