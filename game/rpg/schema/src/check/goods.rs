//! Monsters and their loot, items, spells, shops and coins.

use super::{
    dice::{harmful, helpful, plain},
    *,
};

pub fn check(content: &Content) -> Vec<Finding> {
    let no_change = message!("one coin must be worth 1", "必須有一種價值為 1 的錢幣");
    let has_change = content.coins.iter().any(|coin| coin.value == 1);
    [
        each_row(content.monsters, |monster| plain(Some(monster.hp), column_of!(monster.hp))),
        each_row(content.attacks, |attack| harmful(Some(attack.damage), column_of!(attack.damage))),
        each_row(content.treasures, |treasure| plain(treasure.coins, column_of!(treasure.coins))),
        each_row(content.loot, |loot| {
            let fault = message!(
                "fill in either the treasure type or the monster",
                "寶藏類型與怪物請擇一填寫"
            );
            require!(loot.treasure.is_some() != loot.monster.is_some(), loot.treasure, fault)
        }),
        each_row(content.items, |item| judge_item(content, item)),
        each_row(content.spells, judge_spell),
        each_row(content.shops, |shop| judge_shop(content, shop)),
        Vec::from_iter((!has_change).then(|| Finding::in_table::<Coin>(no_change))),
    ]
    .concat()
}

fn judge_item(content: &Content, item: &Item) -> Verdict {
    use ItemKind::*;
    harmful(item.damage, column_of!(item.damage))?;
    helpful(item.grants, column_of!(item.grants))?;
    plain(item.heals, column_of!(item.heals))?;
    plain(item.mana, column_of!(item.mana))?;
    let (kind, is_worn) = (item.kind, item.slot().is_some());
    let is_swallowed = kind == Food || (kind == Potion && item.damage.is_none());
    let cells = [
        (column_of!(item.damage), item.damage.is_some(), matches!(kind, Weapon | Potion)),
        (column_of!(item.hit), item.hit != 0, is_worn),
        (column_of!(item.armour), item.armour != 0, is_worn),
        (column_of!(item.two_handed), item.two_handed, kind == Weapon),
        (column_of!(item.traits), !item.traits.is_empty(), is_worn || kind == Tool),
        (column_of!(item.heals), item.heals.is_some(), is_swallowed),
        (column_of!(item.mana), item.mana.is_some(), is_swallowed),
        (column_of!(item.cures), !item.cures.is_empty(), is_swallowed),
        (column_of!(item.grants), item.grants.is_some(), is_swallowed),
        (column_of!(item.spell), item.spell.is_some(), matches!(kind, Scroll | Book)),
    ];
    if let Some(&(column, ..)) = cells.iter().find(|&&(_, filled, used)| filled && !used) {
        let (key, label) = (kind.key(), kind.label());
        let fault = message!("this {key} item would ignore it", "這件{label}用不到這一格");
        return Err((column, fault));
    }
    let spell = item.spell.and_then(|id| content.spells.get(id));
    match kind {
        Weapon => {
            needed(item.damage.is_some_and(|dice| dice.max() > 0), column_of!(item.damage), kind)
        }
        Potion | Food => {
            needed(cells.iter().any(|&(_, filled, _)| filled), column_of!(item.heals), kind)
        }
        Book if spell.is_some_and(|spell| spell.jobs.is_empty()) => Err((
            column_of!(item.spell),
            message!("no job can learn this spell", "沒有職業學得會這個法術"),
        )),
        Scroll | Book => needed(item.spell.is_some(), column_of!(item.spell), kind),
        Armour | Shield | Trinket | Tool | Valuable | Quest => Ok(()),
    }
}

fn judge_spell(spell: &Spell) -> Verdict {
    harmful(spell.damage, column_of!(spell.damage))?;
    helpful(spell.grants, column_of!(spell.grants))?;
    plain(spell.heals, column_of!(spell.heals))?;
    if spell.target != SpellTarget::Caster {
        return needed(spell.damage.is_some(), column_of!(spell.damage), spell.target);
    }
    let own_harm = message!("a spell that hurts must aim at foes", "有傷害的法術必須以敵人為目標");
    require!(spell.damage.is_none(), spell.target, own_harm)?;
    let helps = spell.heals.is_some() || spell.grants.is_some() || !spell.cures.is_empty();
    let idle = message!("the spell does nothing", "這個法術沒有任何效果");
    require!(helps || spell.wonder.is_some(), spell.heals, idle)
}

fn judge_shop(content: &Content, shop: &Shop) -> Verdict {
    let share = content.settings.first().map_or(0.0, |settings| settings.sell_share);
    let cheap =
        message!("it must be above the {share} that shops pay", "必須高於商店的收購比例 {share}");
    require!(shop.multiplier > share, shop.multiplier, cheap)?;
    let mut stock = shop.stock.iter().filter_map(|&id| content.items.get(id));
    stock.find(|item| item.price <= 0.0).map_or(Ok(()), |&Item { id, .. }| {
        Err((column_of!(shop.stock), message!("{id} has no price", "「{id}」沒有標價")))
    })
}
