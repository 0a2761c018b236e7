//! What a schema cannot say: rules that span columns, rows and tables.

use sheetbake_types::Finding;

use super::{Content, UiKey};
use crate::required_rows::{missing_choices, one_settings_row};

/// Every fault that the game's own checks find. The tables may lack rows and hold dangling references.
pub fn check(content: &Content) -> Vec<Finding> {
    let mut findings = Vec::new();
    findings.extend(one_settings_row(content.settings, "player_size"));
    findings.extend(missing_choices(content.rarities));
    findings.extend(missing_choices(content.stats));
    findings.extend(missing_choices(content.phrases));
    findings.extend(missing_choices(content.trigger_phrases));
    findings.extend(missing_choices(content.action_phrases));
    findings.extend(missing_choices(content.goal_phrases));
    findings.extend(crate::texts::check::<UiKey>(content.texts));
    findings
}
