//! Enemies and their campaigns.

use super::*;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let mut findings = Vec::new();
    if content.enemies.is_empty() {
        let message = message!("a run needs at least one enemy", "至少要有一名敵將");
        findings.push(Finding::in_table::<Enemy>(message));
    }
    findings.extend(content.campaigns.iter().enumerate().filter_map(reversed_range));
    for (position, enemy) in content.enemies.iter().enumerate() {
        findings.extend(morale_out_of_range(content, position, enemy));
        findings.extend(repeated_order(&content.enemies.rows()[..position], enemy));
    }
    findings.extend(split_campaign(content));
    findings
}

fn reversed_range((position, campaign): (usize, &Campaign)) -> Option<Finding> {
    let min = campaign.min_morale;
    let max = campaign.max_morale.filter(|&max| max < min)?;
    let message = message!(
        "{max} is below the campaign's min_morale, {min}",
        "{max} 低於這場戰役的氣勢下限 {min}"
    );
    Some(column_of!(Campaign, max_morale).finding::<Campaign>(position, message))
}

/// Only a warning, so that a designer can try a number before moving the range.
fn morale_out_of_range(content: &Content, position: usize, enemy: &Enemy) -> Option<Finding> {
    let Campaign { id, min_morale: min, max_morale, name, .. } =
        *content.campaigns.get(enemy.campaign)?;
    let (morale, name) = (enemy.morale, name.zh);
    let message = match max_morale {
        Some(max) if max < min => return None,
        Some(max) if morale > max => message!(
            "a morale of {morale} is above {max}, the most for the campaign {id}",
            "氣勢 {morale} 高於「{name}」的上限 {max}",
        ),
        _ if morale < min => message!(
            "a morale of {morale} is below {min}, the least for the campaign {id}",
            "氣勢 {morale} 低於「{name}」的下限 {min}",
        ),
        _ => return None,
    };
    let help = message!(
        "change the morale, or the range in the sheet campaigns",
        "請修改氣勢，或到 campaigns 工作表調整範圍",
    );
    let finding = column_of!(Enemy, morale).finding::<Enemy>(position, message);
    Some(finding.with_help(help).into_slip(Slip::Outlier))
}

/// A copied row that has kept its order would join a pool unseen, so a pool takes weights.
fn repeated_order(above: &[Enemy], enemy: &Enemy) -> Option<Finding> {
    let is_pool =
        |other: &Enemy| other.campaign == enemy.campaign && other.weight.or(enemy.weight).is_some();
    let Enemy { id, order, name, .. } =
        above.iter().find(|other| other.order == enemy.order && !is_pool(other))?;
    let name = name.zh;
    let message = message!("{id} already has the order {order}", "順序 {order} 已經是{name}的了");
    let help = message!(
        "for a new stage, choose another order. To have each run draw one of them, give this row a weight and the same campaign",
        "若是新的關卡，請改用別的順序。若要每局從中抽出一名，請填上「權重」，並填同一場戰役",
    );
    Some(column_of!(Enemy, order).finding::<Enemy>(above.len(), message).with_help(help))
}

/// The first enemy who returns to a campaign that the chronicle has left.
fn split_campaign(content: &Content) -> Option<Finding> {
    let mut stages = content.chronicle();
    stages.retain(|enemy| content.campaigns.get(enemy.campaign).is_some());
    stages.dedup_by_key(|enemy| enemy.campaign);
    let returns =
        |&at: &usize| stages[..at].iter().any(|seen| seen.campaign == stages[at].campaign);
    let at = (1..stages.len()).find(returns)?;
    let (campaign, between, name) =
        (stages[at].campaign, stages[at - 1].id, stages[at - 1].name.zh);
    let message = message!(
        "the campaign {campaign} is split: {between}, of another campaign, comes between its stages",
        "戰役 {campaign} 被拆開了：別場戰役的{name}排在它的關卡之間",
    );
    let position = content.enemies.position(&stages[at].id.key())?;
    Some(column_of!(Enemy, order).finding::<Enemy>(position, message).into_slip(Slip::OutOfOrder))
}
