//! Checks that every template holds the placeholders that the game fills, and no others.

use game_common::checks::templates::{Columns, TEXT, column, exactly};
use sheetbake_types::Finding;

use crate::Content;

const NAME: Columns = ["name.zh", "name.en"];
const CHANGE: Columns = ["change.zh", "change.en"];
const PER: Columns = ["per.zh", "per.en"];
const CONDITION: Columns = ["condition.zh", "condition.en"];

pub(crate) fn check(content: &Content) -> Vec<Finding> {
    let Content { phrases, trigger_phrases, target_phrases, stat_phrases, idioms, .. } = *content;
    [
        column(phrases, TEXT, |row| exactly(row.text, row.id.placeholders())),
        column(trigger_phrases, TEXT, |row| exactly(row.text, &[])),
        column(target_phrases, NAME, |row| exactly(row.name, &[])),
        column(target_phrases, CHANGE, |row| exactly(row.change?, &["value"])),
        column(stat_phrases, NAME, |row| exactly(row.name, &[])),
        column(stat_phrases, PER, |row| exactly(row.per, &[])),
        column(stat_phrases, CONDITION, |row| exactly(row.condition, &["comparison", "number"])),
        column(idioms, TEXT, |row| exactly(row.text, &[])),
    ]
    .concat()
}
