//! The dungeon master's narration and vocabulary.

use std::collections::BTreeMap;

use game_common::{TextKey, texts::check_rows};

use super::*;
use crate::variants;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let (narration, vocabulary) = (content.narration, content.vocabulary);
    let sayings = check_rows::<Saying, _>(narration, |row| (row.id.key(), row.text), variants);
    let mut basic_sayings = Saying::ALL.iter().take_while(|&&it| it != Saying::Unsure);
    let can_tell = basic_sayings.all(|it| narration.find(it.id()).is_some());
    let mut basic_meanings = Meaning::ALL.iter().filter(|&&it| is_basic(it));
    let can_read = basic_meanings.all(|it| vocabulary.find(it).is_some());
    // A game can be played through with the basic rows, so the others are only asked for.
    let ease = |found: Finding, is_playable: bool| match found.cell {
        None if is_playable => found.into_warning(),
        _ => found,
    };
    let mut findings = Vec::from_iter(sayings.into_iter().map(|it| ease(it, can_tell)));
    findings.extend(missing_choices(vocabulary).map(|it| ease(it, can_read)));
    findings.extend(word_faults(vocabulary));
    findings.extend(each_row(content.nicknames, |row| {
        let lengths = [row.npcs.len(), row.places.len(), row.items.len(), row.kinds.len()];
        let count = lengths.iter().sum::<usize>() + row.monsters.len() + row.spells.len();
        require!(count > 0, row.npcs, "the words name nothing", "這些叫法沒有指任何東西")
    }));
    findings
}

/// Whether the oldest workbooks have a row for it.
fn is_basic(meaning: Meaning) -> bool {
    Meaning::ALL.iter().take_while(|&&it| it != Meaning::Give).any(|&it| it == meaning)
}

/// A word may have one meaning, besides a role and being skipped; a spelling is two characters.
fn word_faults(vocabulary: Table<Vocabulary>) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut meanings = BTreeMap::new();
    for (position, row) in vocabulary.iter().enumerate() {
        // Converted, a pair of spellings is one character twice. The master reads only those of zh.
        for (tag, words) in row.cells().filter(|it| row.id != Meaning::Spellings || it.0 == "zh") {
            let fault = |fault| Finding::in_cell::<Vocabulary>(position, tag, fault);
            // Not every language has a word for each role.
            if words.is_empty() && row.id != Meaning::Spellings && !row.id.is_role() {
                findings.push(fault(message!("there must be at least one word", "至少要有一個詞")));
            }
            for word in words.iter().filter(|_| row.id != Meaning::Filler && !row.id.is_role()) {
                let first = *meanings.entry(word.to_lowercase()).or_insert(row.id);
                let (key, label) = (first.key(), first.label());
                if row.id == Meaning::Spellings && word.chars().count() != 2 {
                    findings.push(fault(message!(
                        "\"{word}\" is not a pair of characters, such as 藥药",
                        "「{word}」不是兩個字一組，請寫成像「藥药」這樣",
                    )));
                } else if row.id == Meaning::Amounts && amount(word).is_none() {
                    findings.push(fault(message!(
                        "\"{word}\" is not a word and its number, such as dozen=12",
                        "「{word}」不是詞語加數量，請寫成像「半打=6」這樣",
                    )));
                } else if first != row.id {
                    let found = fault(message!(
                        "\"{word}\" already means {key}",
                        "「{word}」已經是「{label}」的意思",
                    ));
                    // The rows that `sync` adds to an older workbook take over some of its words.
                    let is_taken_over = is_basic(first) && !is_basic(row.id);
                    findings.push(if is_taken_over { found.into_warning() } else { found });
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
    fn a_word_that_a_newer_meaning_takes_over_is_only_warned_of() {
        let rows = json!([
            { "id": "use", "zh": ["用"], "en": ["drink"] },
            { "id": "consume", "zh": ["喝"], "en": ["drink"] },
        ]);
        let findings = word_faults(serde_json::from_value(rows).unwrap());
        assert_eq!(Vec::from_iter(findings.iter().map(|it| it.is_warning)), [true]);
    }

    #[test]
    fn an_amount_needs_its_number() {
        let rows = json!([{ "id": "amounts", "zh": ["半打=6"], "en": ["dozen"] }]);
        let content =
            Content { vocabulary: serde_json::from_value(rows).unwrap(), ..Content::default() };
        let fault = "\"dozen\" is not a word and its number, such as dozen=12".to_owned();
        assert_eq!(faults_in_cells(&content), [(0, "en", fault)]);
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
