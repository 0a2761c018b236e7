//! What a schema cannot say: rules that span columns, rows and tables.

mod dice;
mod goods;
mod heroes;
mod map;
mod master;
mod playthrough;
mod reach;
mod slips;
mod story;

use game_common::{Choice, checks::*};
use sheetbake_types::{Finding, Message, Row, Slip, message};

pub use self::slips::slips;
use super::*;

/// Every fault that the game's own checks find. The tables may lack rows and hold dangling references.
pub fn check(content: &Content) -> Vec<Finding> {
    let mut findings = Vec::new();
    findings.extend(one_settings_row(content.settings, column_of!(Settings, start)));
    findings.extend(missing_choices(content.abilities));
    findings.extend(missing_choices(content.skills));
    findings.extend(missing_choices(content.saves));
    findings.extend(missing_choices(content.statuses));
    findings.extend(missing_choices(content.directions));
    findings.extend(heroes::check(content));
    findings.extend(goods::check(content));
    findings.extend(map::check(content));
    findings.extend(story::check(content));
    findings.extend(reach::check(content));
    findings.extend(master::check(content));
    findings.extend(game_common::check_win_rates!(content.settings));
    findings.extend(game_common::texts::check::<UiKey>(content.texts));
    findings
}
