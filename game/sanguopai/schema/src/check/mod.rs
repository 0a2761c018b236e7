//! What a schema cannot say: rules that span columns, rows and tables.

mod chronicle;
mod deck;
mod generals;
pub mod grammar;
mod holders;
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
    findings.extend(skill::check(content.formations, reach));
    findings.extend(skill::check(content.inscriptions, reach));
    findings.extend(skill::check(content.lord_rules, reach));
    findings.extend(skill::check(content.rewards, reach));
    findings.extend(deck::check(content));
    findings.extend(generals::check(content));
    findings.extend(progress::check(content, reach));
    findings.extend(chronicle::check(content));
    let phrases = missing_choices(content.phrases)
        .chain(missing_choices(content.trigger_phrases))
        .chain(missing_choices(content.target_phrases))
        .chain(missing_choices(content.stat_phrases));
    findings.extend(phrases.map(or_sync));
    findings.extend(super::describe::check(content));
    findings.extend(game_common::check_win_rates!(content.tiers));
    findings.extend(game_common::texts::check::<UiKey>(content.texts).into_iter().map(or_sync));
    findings
}

/// A workbook from an earlier release lacks the rows of wording that the game has gained since.
fn or_sync(finding: Finding) -> Finding {
    let Some(help) = finding.help.clone().filter(|_| finding.cell.is_none()) else {
        return finding;
    };
    finding.with_help(message!(
        "{help}. If the workbook is older than the game, `cargo xtask sync` adds it",
        "{help}。如果活頁簿比遊戲舊，執行 `cargo xtask sync` 就會補上"; help
    ))
}
