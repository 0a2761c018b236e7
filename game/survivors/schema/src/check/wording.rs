//! Templates that would leave a number out, or show a name in brackets.

use game_common::checks::templates::{Columns, TEXT, at_most, column, exactly};
use sheetbake_types::Finding;

use crate::{Content, Trigger};

const DESCRIPTION: Columns = ["description.zh", "description.en"];

pub fn check(content: &Content) -> Vec<Finding> {
    [
        column(content.phrases, TEXT, |row| exactly(row.text, row.id.placeholders())),
        column(content.action_phrases, TEXT, |row| exactly(row.text, &["amount"])),
        column(content.trigger_phrases, TEXT, |row| {
            exactly(row.text, if row.id == Trigger::Timer { &["seconds"] } else { &[] })
        }),
        column(content.goal_phrases, TEXT, |row| {
            exactly(row.text, if row.id.counts() { &["count"] } else { &[] })
        }),
        column(content.achievements, DESCRIPTION, |row| {
            at_most(row.description, if row.measure.is_some() { &["number"] } else { &[] })
        }),
    ]
    .concat()
}
