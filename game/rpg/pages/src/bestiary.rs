//! 怪物圖鑑: monsters with their mean figures, and what they leave behind.

use rpg_schema::{Attack, Loot, Monster, Treasure, pictures::MONSTER};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("怪物圖鑑", "Bestiary"),
    english_file: "bestiary.md",
    workbook: Some("monsters.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "括號裡是骰子的平均值，生命至少為 1。「命中需求」是同級英雄的 d20 加上命中修正後要達到的數字。怪物每回合隨機使用一種攻擊，「平均傷害」是白天命中一次的平均值，不含狀態與豁免。",
        "Brackets hold the mean of the dice, and hit points are at least 1. \"To hit\" is what a hero of the same level needs from a d20 and modifiers. A monster picks one attack at random each turn; its mean damage is for one that lands by day, without statuses or saves.",
    ));
    let mut monsters = Vec::from_iter(content.monsters);
    monsters.sort_by_key(|monster| (monster.level, monster.xp));
    table!(page, monsters.iter(), |monster| {
        let attacks = monster.attacks.iter().filter_map(|&id| content.attacks.get(id));
        let attacks = Vec::from_iter(attacks);
        let damage = attacks.iter().map(|attack| mean_from(0, attack.damage)).sum::<f64>();
        let described = tally(attacks.iter().copied()).into_iter().map(|(attack, count)| {
            let odds = (count < attacks.len()).then(|| format!("{count}/{} ", attacks.len()));
            odds.unwrap_or_default() + &describe(page, content, attack)
        });
        Text("圖片", "Picture") => page.picture(&MONSTER.name(monster.picture)),
        Text("怪物", "Monster") => page.name_and_id(monster.name, monster.id),
        Number("等級", "Level") => monster.level.to_string(),
        Number("護甲等級", "AC") => monster.ac.to_string(),
        Number("命中需求", "To hit") =>
            page.list(content.settings.first().map(|it| (it.hit_base - monster.ac).to_string())),
        Number("生命", "Hit points") =>
            format!("{} ({})", monster.hp, decimal(mean_from(1, monster.hp))),
        Text("攻擊", "Attacks") => Vec::from_iter(described).join("<br>"),
        Number("平均傷害", "Mean damage") => decimal(damage / attacks.len().max(1) as f64),
        Number("經驗", "XP") => monster.xp.to_string(),
        Text("特性", "Traits") => page.list(traits(page, content, monster)),
    });

    page.section(page.pick(("出沒地點與戰利品", "Haunts and loot")));
    table!(page, monsters.iter(), |monster| {
        let encounters = content.encounters.iter().filter(|it| it.monsters.contains(&monster.id));
        let haunts = tally(encounters.flat_map(|encounter| encounter.places.iter()));
        let drop = |loot: &Loot| {
            format!("{} {}", names(page, content.items, &[loot.item]), percent(loot.chance))
        };
        Text("怪物", "Monster") => page.text(monster.name),
        Text("出沒地點", "Met in") =>
            names(page, content.places, haunts.into_iter().map(|(place, _)| place)),
        Text("寶藏類型", "Treasure") => names(page, content.treasures, &monster.treasure),
        Number("平均金幣", "Mean gold") =>
            mean_gold(content, monster).map_or(NOTHING.into(), decimal),
        Text("掉落", "Drops") => page.list(content.loot_of(monster).map(drop)),
    });
    page.histories(("圖鑑說明", "Lore"), monsters.iter().map(|it| (it.name, it.description)));
}

pub fn describe(page: &Page, content: &Content, attack: &Attack) -> String {
    let (name, colon) = (page.text(attack.name), page.colon());
    let blow = format!("{name}{colon}{}", roll(page, content, Some(attack.damage)));
    let save = labelled(page, ("豁免", "save"), names(page, content.saves, &attack.save));
    let notes = [(attack.ranged, ("遠程", "ranged")), (attack.drains, ("吸血", "drains"))];
    page.list([blow].into_iter().chain(save).chain(flags(page, &notes)))
}

fn mean_gold(content: &Content, monster: &Monster) -> Option<f64> {
    let settings = content.settings.first()?;
    let worth = |coin| content.coins.get(coin).map(|coin| f64::from(coin.value));
    match monster.treasure.and_then(|id| content.treasures.get(id)) {
        Some(&Treasure { coins: Some(dice), coin, .. }) => {
            let each = worth(coin.unwrap_or(settings.gold_coin))? / worth(settings.gold_coin)?;
            Some(mean_from(0, dice) * each)
        }
        _ => Some(f64::from(monster.xp) * settings.gold_per_xp),
    }
}

pub fn traits(page: &Page, content: &Content, monster: &Monster) -> Vec<String> {
    let mut traits = flags(page, &[(monster.undead, ("不死生物", "Undead"))]);
    traits.extend(labelled(page, ("先攻", "Initiative"), signed(monster.initiative)));
    let immune = names(page, content.statuses, monster.immune.iter());
    traits.extend(labelled(page, ("免疫", "Never"), immune));
    traits
}
