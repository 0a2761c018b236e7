//! Checks that every template holds the placeholders that the game fills, and no others.

use game_common::checks::templates::Takes::Exactly;
use sheetbake_types::Finding;

use crate::Content;

pub(crate) fn check(content: &Content) -> Vec<Finding> {
    let Content { phrases, trigger_phrases, target_phrases, stat_phrases, idioms, .. } = *content;
    [
        check_templates!(phrases, text, |row| Exactly(row.id.placeholders())),
        check_templates!(trigger_phrases, text, |_| Exactly(&[])),
        check_templates!(target_phrases, name, |_| Exactly(&[])),
        check_templates!(target_phrases, change, |_| Exactly(&["value"])),
        check_templates!(stat_phrases, name, |_| Exactly(&[])),
        check_templates!(stat_phrases, per, |_| Exactly(&[])),
        check_templates!(stat_phrases, condition, |_| Exactly(&["comparison", "number"])),
        check_templates!(idioms, text, |_| Exactly(&[])),
    ]
    .concat()
}
