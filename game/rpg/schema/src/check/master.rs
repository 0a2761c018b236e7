//! The dungeon master's narration and vocabulary.

use std::collections::BTreeMap;

use game_common::texts::check_rows;

use super::*;
use crate::variants;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let mut findings =
        check_rows::<Saying, _>(content.narration, |row| (row.id.key(), row.text), variants);
    findings.extend(missing_choices(content.vocabulary));
    findings.extend(word_faults(content.vocabulary));
    findings
}

/// A word may have one meaning, besides being skipped; a spelling is a pair of characters.
fn word_faults(vocabulary: Table<Vocabulary>) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut meanings = BTreeMap::new();
    for (position, row) in vocabulary.iter().enumerate() {
        // Converted, a pair of spellings is one character twice. The master reads only those of zh.
        for (tag, words) in row.cells().filter(|it| row.id != Meaning::Spellings || it.0 == "zh") {
            let mut fault = |fault| {
                findings.push(Finding::in_cell::<Vocabulary>(position, tag, fault));
            };
            if words.is_empty() && row.id != Meaning::Spellings {
                fault(message!("there must be at least one word", "至少要有一個詞"));
            }
            for word in words.iter().filter(|_| row.id != Meaning::Filler) {
                let first = *meanings.entry(word.to_lowercase()).or_insert(row.id);
                let (key, label) = (first.key(), first.label());
                if row.id == Meaning::Spellings && word.chars().count() != 2 {
                    fault(message!(
                        "\"{word}\" is not a pair of characters, such as 藥药",
                        "「{word}」不是兩個字一組，請寫成像「藥药」這樣",
                    ));
                } else if first != row.id {
                    fault(message!(
                        "\"{word}\" already means {key}",
                        "「{word}」已經是「{label}」的意思",
                    ));
                }
            }
        }
    }
    findings
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn faults_in_cells(content: &Content) -> Vec<(usize, &'static str, String)> {
        let placed = |found: Finding| {
            found.cell.map(|(row, column)| (row, column, found.message.en().to_owned()))
        };
        check(content).into_iter().filter_map(placed).collect()
    }

    #[test]
    fn a_word_with_two_meanings_is_refused_at_its_second() {
        let rows = json!([
            { "id": "look", "zh": ["看"], "en": ["look"] },
            { "id": "go", "zh": ["走"], "en": ["Look"] },
            { "id": "filler", "zh": ["看"], "en": ["the"] },
        ]);
        let content =
            Content { vocabulary: serde_json::from_value(rows).unwrap(), ..Content::default() };
        assert_eq!(faults_in_cells(&content), [(1, "en", "\"Look\" already means look".into())]);
    }

    #[test]
    fn every_variant_is_held_to_its_placeholders() {
        let rows = json!([{ "id": "back", "text": { "zh": "返回", "en": "Back\nTo {place}" } }]);
        let content =
            Content { narration: serde_json::from_value(rows).unwrap(), ..Content::default() };
        let fault = "the game cannot fill in {place}".to_owned();
        assert_eq!(faults_in_cells(&content), [(0, "text.en", fault)]);
    }
}
