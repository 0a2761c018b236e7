//! What a schema cannot say: rules that span columns, rows and tables.

mod chronicle;
mod generals;
pub mod grammar;
mod progress;
mod reach;
mod skill;
mod slips;

use game_common::{Choice, checks::*};
use sheetbake_types::{Finding, Message, Row, Slip, message};

use self::reach::Reach;
pub use self::slips::slips;
use super::*;

/// Every fault that the game's own checks find. The tables may lack rows and hold dangling references.
pub fn check(content: &Content) -> Vec<Finding> {
    let mut findings = Vec::new();
    findings.extend(one_settings_row(content.settings, column_of!(Settings, hands)));
    findings.extend(missing_choices(content.rarities));
    findings.extend(missing_choices(content.factions));
    findings.extend(missing_choices(content.temperaments));
    let reach = &Reach::of(content);
    findings.extend(skill::check(content.generals, reach));
    findings.extend(skill::check(content.bonds, reach));
    findings.extend(skill::check(content.schemes, reach));
    findings.extend(skill::check(content.relics, reach));
    findings.extend(skill::check(content.boss_rules, reach));
    findings.extend(skill::check(content.tier_rules, reach));
    findings.extend(generals::check(content));
    findings.extend(progress::check(content, reach));
    findings.extend(chronicle::check(content));
    findings.extend(missing_choices(content.phrases));
    findings.extend(missing_choices(content.trigger_phrases));
    findings.extend(missing_choices(content.target_phrases));
    findings.extend(missing_choices(content.stat_phrases));
    findings.extend(super::describe::check(content));
    findings.extend(game_common::check_win_rates!(content.tiers));
    findings.extend(game_common::texts::check::<UiKey>(content.texts));
    findings
}
