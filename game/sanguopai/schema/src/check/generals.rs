//! Generals, and the market's pools of them.

use super::*;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let mut findings =
        Vec::from_iter(content.generals.iter().filter_map(|it| never_offered(content, it)));
    findings.extend(content.rarities.iter().filter_map(|rarity| empty_pool(content, rarity)));
    findings.extend(no_weights(content));
    findings
}

/// Blames the enemies' table as a whole, so that an enemy who cannot be read holds it back.
fn never_offered(content: &Content, general: &General) -> Option<Finding> {
    let is_recruit = || content.enemies.iter().any(|enemy| enemy.recruit == Some(general.id));
    (general.recruit_only && !is_recruit()).then(|| {
        let id = general.id;
        let message = message!(
            "the general {id} is recruit_only, but no enemy has them as its recruit",
            "武將 {id} 設為「僅限收降」，卻沒有敵將可收降為他",
        );
        Finding::in_table::<Enemy>(message).into_warning()
    })
}

fn empty_pool(content: &Content, rarity: &RarityRow) -> Option<Finding> {
    let is_in_pool =
        |general: &General| general.rarity == rarity.id && !general.recruit_only && !general.locked;
    (rarity.weight > 0.0 && !content.generals.iter().any(is_in_pool)).then(|| {
        let (key, label) = (rarity.id.key(), rarity.id.label());
        Finding::in_table::<General>(message!(
            "the market has no {key} ({label}) general to offer a new player",
            "市集沒有任何「{label}」武將可以提供給新玩家",
        ))
        .with_help(message!(
            "add one, or set that rarity's weight to 0",
            "請新增一名，或把該稀有度的權重設為 0",
        ))
    })
}

fn no_weights(content: &Content) -> Option<Finding> {
    let rarities = content.rarities;
    (!rarities.is_empty() && rarities.iter().all(|rarity| rarity.weight <= 0.0)).then(|| {
        Finding::in_table::<RarityRow>(message!(
            "every weight is 0, so the market can offer nobody",
            "所有權重都是 0，市集無法提供任何武將",
        ))
    })
}
