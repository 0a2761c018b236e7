//! What a schema cannot say: rules that span columns, rows and tables.

mod effects;
mod enemies;
mod goods;
mod map;
mod progress;
mod slips;
mod waves;
mod weapons;
mod wording;

use game_common::{Choice, checks::*};
use sheetbake_types::{Finding, Row, Slip, message};

pub use self::slips::slips;
use super::*;

/// Every fault that the game's own checks find. The tables may lack rows and hold dangling references.
pub fn check(content: &Content) -> Vec<Finding> {
    let mut findings = Vec::new();
    findings.extend(one_settings_row(content.settings, column_of!(Settings, player_size)));
    findings.extend(missing_choices(content.rarities));
    findings.extend(missing_choices(content.stats));
    findings.extend(missing_choices(content.phrases));
    findings.extend(missing_choices(content.trigger_phrases));
    findings.extend(missing_choices(content.action_phrases));
    findings.extend(missing_choices(content.goal_phrases));
    findings.extend(weapons::check(content));
    findings.extend(effects::check(content));
    findings.extend(goods::check(content));
    findings.extend(enemies::check(content));
    findings.extend(waves::check(content));
    findings.extend(map::check(content));
    findings.extend(progress::check(content));
    findings.extend(wording::check(content));
    findings.extend(game_common::check_win_rates!(content.difficulties));
    findings.extend(game_common::texts::check::<UiKey>(content.texts));
    findings
}
