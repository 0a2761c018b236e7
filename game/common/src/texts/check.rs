//! Holds a game's `texts` to the keys that it asks for.

use sheetbake_types::{Finding, Row, Table, Text, message};

use super::{TextKey, TextRow, placeholders};
use crate::{Localized, column_of};

/// Finds missing and unused rows, and placeholders that the game would not fill or that were lost.
pub fn check<Key: TextKey>(texts: Table<TextRow>) -> Vec<Finding> {
    check_rows::<Key, _>(texts, |row| (row.id.key(), row.text), |cell| vec![cell])
}

/// The same for any table with an `id` and a `text`, whose cells may hold several templates.
pub fn check_rows<Key: TextKey, T: Row>(
    rows: Table<T>,
    read: impl Fn(&T) -> (Text, Localized),
    templates: impl Fn(&str) -> Vec<&str>,
) -> Vec<Finding> {
    let absent = Key::ALL.iter().filter(|key| rows.iter().all(|row| read(row).0 != key.id()));
    let mut findings: Vec<Finding> = absent.map(|key| missing_row::<T>(key.id())).collect();
    for (position, (id, text)) in rows.iter().map(&read).enumerate() {
        let Some(key) = Key::ALL.iter().find(|key| id == key.id()) else {
            let unused = message!("the game never shows {id}", "遊戲不會用到「{id}」");
            findings.push(column_of!(TextRow, id).finding::<T>(position, unused).into_warning());
            continue;
        };
        for (tag, cell) in text.cells() {
            for text in templates(cell) {
                findings.extend(placeholder_faults::<T>(position, tag, text, key.placeholders()));
            }
        }
    }
    findings
}

fn missing_row<T: Row>(id: &str) -> Finding {
    Finding::in_table::<T>(message!("there is no row for {id}", "缺少「{id}」這一列"))
        .with_help(message!("add a row with the id {id}", "請新增一列，代號填 {id}"))
}

fn placeholder_faults<T: Row>(row: usize, tag: &str, text: &str, given: &[&str]) -> Vec<Finding> {
    let at_cell = |fault| column_of!(TextRow, text).in_language(tag).finding::<T>(row, fault);
    let used = placeholders(text);
    let listed = given.iter().map(|name| format!("{{{name}}}")).collect::<Vec<_>>().join(" ");
    let help = match given {
        [] => message!("this text takes no placeholders", "這段文字沒有可代入的名稱"),
        _ if text.contains(['｛', '｝']) => message!(
            "full-width brackets are shown as they are; type {listed} with plain ones",
            "全形的大括號會照樣顯示；請用半形輸入 {listed}"
        ),
        _ => message!("this text takes {listed}", "這段文字可代入 {listed}"),
    };
    let unknown = used.iter().filter(|name| !given.contains(name)).map(|name| {
        let fault = message!("the game cannot fill in {{{name}}}", "遊戲無法代入 {{{name}}}");
        at_cell(fault)
    });
    let lost = given.iter().filter(|name| !used.contains(name)).map(|name| {
        let fault = message!("the text leaves out {{{name}}}", "文字少了 {{{name}}}");
        at_cell(fault).into_warning()
    });
    unknown.chain(lost).map(|finding| finding.with_help(help.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lang;

    ui_keys! { Title, Money(amount), }

    fn row(id: &str, zh: &str, en: &str) -> TextRow {
        serde_json::from_value(serde_json::json!({ "id": id, "text": { "zh": zh, "en": en } }))
            .unwrap()
    }

    /// A sound row for every key but `Money`, after the given rows.
    fn texts_with(first: &[TextRow]) -> Table<TextRow> {
        let others = UiKey::ALL.iter().filter(|&&key| key != UiKey::Money).map(|key| {
            let text: String =
                key.placeholders().iter().map(|name| format!("{{{name}}}")).collect();
            row(key.id(), &text, &text)
        });
        first.iter().copied().chain(others).collect()
    }

    #[test]
    fn a_sound_table_has_no_findings_and_fills_its_text() {
        let texts = texts_with(&[row("money", "{amount} 錢", "${amount}")]);
        assert_eq!(check::<UiKey>(texts), []);
        assert_eq!(UiKey::Money.text(&texts, Lang::Zh, &["50"]), "50 錢");
    }

    #[test]
    fn a_misspelt_id_is_both_missing_and_unused() {
        let findings = check::<UiKey>(texts_with(&[row("mony", "{amount}", "{amount}")]));
        let places = Vec::from_iter(findings.iter().map(|found| (found.cell, found.is_warning)));
        assert_eq!(places, [(None, false), (Some((0, "id")), true)]);
    }

    #[test]
    fn brackets_from_an_input_method_are_named_as_the_cause() {
        let findings = check::<UiKey>(texts_with(&[row("money", "｛amount｝ 錢", "{amount}")]));
        assert!(findings[0].help.as_ref().unwrap().en().starts_with("full-width brackets"));
    }

    #[test]
    fn a_misspelt_placeholder_is_an_error_at_its_cell() {
        let findings = check::<UiKey>(texts_with(&[row("money", "{amount}", "{amuont}")]));
        assert_eq!((findings[0].cell, findings[0].is_warning), (Some((0, "text.en")), false));
        assert_eq!(findings[0].message.en(), "the game cannot fill in {amuont}");
        assert_eq!(findings[1].message.en(), "the text leaves out {amount}");
    }
}
