//! Tiers, achievements and what they unlock.

use super::{skill::wrong_condition, *};

pub(super) fn check(content: &Content, reach: &Reach) -> Vec<Finding> {
    let achievements = content.achievements;
    let goals = achievements.iter().enumerate().filter_map(|each| wrong_goal(each, reach));
    let mut findings = Vec::from_iter(goals);
    findings.extend(unlocks(content.generals, achievements, column_of!(Achievement, generals)));
    findings.extend(unlocks(content.schemes, achievements, column_of!(Achievement, schemes)));
    findings.extend(unlocks(content.tiers, achievements, column_of!(Achievement, tiers)));
    // The oldest workbooks' achievements know no lords, and a run needs none of the locked ones.
    let lords = unlocks(content.lords, achievements, column_of!(Achievement, lords));
    findings.extend(lords.into_iter().map(Finding::into_warning));
    findings.extend(unreachable_tier(content));
    findings
}

fn wrong_goal((position, achievement): (usize, &Achievement), reach: &Reach) -> Option<Finding> {
    if achievement.trigger == Trigger::Passive {
        let message = message!(
            "an achievement needs a moment at which it is looked at: choose another trigger",
            "成就需要一個檢查的時機，不能是「常駐」",
        );
        return Some(column_of!(Achievement, trigger).finding::<Achievement>(position, message));
    }
    if let Some(message) = holders::wrong_trigger::<Achievement>(achievement.trigger) {
        return Some(column_of!(Achievement, trigger).finding::<Achievement>(position, message));
    }
    let message =
        wrong_condition::<Achievement>(achievement.trigger, achievement.condition?, reach);
    Some(column_of!(Achievement, condition).finding::<Achievement>(position, message?))
}

/// Rows that nothing unlocks, and unlocks of rows that were never locked.
fn unlocks<T: Lockable>(
    table: Table<T>,
    achievements: Table<Achievement>,
    column: Column,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (position, row) in table.iter().enumerate() {
        let id = row.key();
        match (row.is_locked(), achievements.iter().position(|it| row.is_granted_by(it))) {
            (true, None) => {
                let message = message!(
                    "{id} is locked, but no achievement unlocks it",
                    "{id} 設為「需解鎖」，卻沒有任何成就會解鎖它",
                );
                let help = message!(
                    "name it in the column {column} of an achievement, or clear this cell",
                    "請把它填進某項成就的 {column} 欄，或清空這一格",
                );
                let finding = column_of!(General, locked).finding::<T>(position, message);
                findings.push(finding.with_help(help));
            }
            (false, Some(granting)) => {
                let message = message!(
                    "{id} is not locked, so there is nothing to unlock",
                    "{id} 沒有設為「需解鎖」，解鎖它沒有作用",
                );
                findings.push(
                    column.finding::<Achievement>(granting, message).into_slip(Slip::NoEffect),
                );
            }
            _ => {}
        }
    }
    findings
}

/// The first tier that only achievements on itself or on harder tiers unlock.
fn unreachable_tier(content: &Content) -> Option<Finding> {
    let ladder = content.ladder();
    let Some(easiest) = ladder.first() else {
        let message = message!("a run needs at least one tier", "至少要有一種難度");
        return Some(Finding::in_table::<Tier>(message));
    };
    let is_out_of_reach = |tier: &&&Tier| {
        let needs_it = |achievement: &Achievement| {
            let needed = achievement.tier.and_then(|needed| content.tiers.get(needed));
            needed.unwrap_or(easiest).order >= tier.order
        };
        let mut granting =
            content.achievements.iter().filter(|it| tier.is_granted_by(it)).peekable();
        tier.locked && granting.peek().is_some() && granting.all(needs_it)
    };
    let id = ladder.iter().find(is_out_of_reach)?.id;
    let message =
        message!("{id} cannot be unlocked from an easier tier", "{id} 無法在更容易的難度中解鎖");
    Some(column_of!(Tier, locked).finding::<Tier>(content.tiers.position(&id.key())?, message))
}
