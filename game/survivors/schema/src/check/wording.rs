//! Templates that would leave a number out, or show a name in brackets.

use game_common::checks::templates::Takes::{AtMost, Exactly};
use sheetbake_types::Finding;

use crate::{Content, Trigger};

pub fn check(content: &Content) -> Vec<Finding> {
    [
        check_templates!(content.phrases, text, |row| Exactly(row.id.placeholders())),
        check_templates!(content.action_phrases, text, |row| {
            Exactly(if row.id.makes_several() { &["amount", "count"] } else { &["amount"] })
        }),
        check_templates!(content.trigger_phrases, text, |row| {
            Exactly(if row.id == Trigger::Timer { &["seconds"] } else { &[] })
        }),
        check_templates!(content.goal_phrases, text, |row| {
            Exactly(if row.id.counts() { &["count"] } else { &[] })
        }),
        check_templates!(content.achievements, description, |row| {
            AtMost(if row.measure.is_some() { &["number"] } else { &[] })
        }),
    ]
    .concat()
}
