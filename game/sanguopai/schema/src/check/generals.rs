//! Generals, and the market's pools of them.

use super::*;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let pools = content.rarities.iter().filter_map(|rarity| empty_pool(content, rarity));
    pools.chain(no_weights(content)).collect()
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
