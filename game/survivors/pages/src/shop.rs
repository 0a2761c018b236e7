//! 商店數值表: cards, enchantments, relics, quests and rarities.

use game_common::Choice;
use survivors_schema::{Card, Changes, HasEffect, Pool, Rarity, Stats, Weapon, describe::Wording};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("商店數值表", "Cards, relics and quests"),
    english_file: "shop.md",
    workbook: Some("shop.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.section(page.pick(("升級卡", "Cards")));
    page.say((
        "效果是每一級的量，價格是第一間商店的第一級。持有相斥的卡，會讓另一張較少出現。",
        "An effect is for each level, and a price is for the first level in the first shop. Holding a card makes those that it clashes with rarer.",
    ));
    for &pool in Pool::ALL {
        let heading = match pool {
            Pool::Common => ("通用", "For anyone"),
            Pool::Dash => ("有衝刺的角色", "With a dash"),
            Pool::Shield => ("有護盾的角色", "With a shield"),
        };
        page.subsection(page.pick(heading));
        cards(page, content, |card| card.weapon.is_none() && card.pool == pool);
    }
    page.section(page.pick(("附魔", "Enchantments")));
    for weapon in content.weapons {
        enchantments(page, content, weapon);
    }
    relics(page, content);
    quests(page, content);
    rarities(page, content);
}

fn cards(page: &mut Page, content: &Content, is_listed: impl Fn(&Card) -> bool) {
    table!(page, content.cards.iter().filter(|card| is_listed(card)), |card| {
        let clashes =
            |other: &&Card| card.clashes.contains(&other.id) || other.clashes.contains(&card.id);
        Text("圖示", "Icon") => icon(page, card.icon),
        Text("卡片", "Card") => page.name_and_id(card.name, card.id),
        Text("稀有度", "Rarity") => rarity(page, content, card.rarity),
        Number("價格", "Price") => card.price.to_string(),
        Number("等級上限", "Levels") => card.levels.to_string(),
        Number("權重", "Weight") => number(card.weight),
        Text("效果", "Effect") => effect(page, content, card),
        Text("相斥", "Clashes with") =>
            page.list(content.cards.iter().filter(clashes).map(|other| page.text(other.name))),
    });
}

fn enchantments(page: &mut Page, content: &Content, weapon: &Weapon) {
    let is_own = |card: &Card| card.weapon == Some(weapon.id);
    page.subsection(&page.text(weapon.name));
    cards(page, content, is_own);
    let gain = |card: &Card| {
        let gain = format!("×{:.2}", full_gain(content, weapon, card)?);
        (gain != "×1.00").then(|| format!("{} {gain}", page.text(card.name)))
    };
    let gains = page.list(content.cards.iter().filter(|card| is_own(card)).filter_map(gain));
    if gains != NOTHING {
        page.say((
            &format!("滿級時的 DPS：{gains}。"),
            &format!("DPS at the last level: {gains}."),
        ));
    }
}

/// What a card's lasting changes multiply the weapon's DPS by, at its last level.
fn full_gain(content: &Content, weapon: &Weapon, card: &Card) -> Option<f32> {
    let effect = Some(card.effect()).filter(|effect| effect.changes_are_permanent())?;
    let wielder = content.characters.get(weapon.character)?;
    let base = Stats::base(wielder, weapon, content.settings.first()?);
    let dps = |levels| {
        let mut changes = Changes::default();
        changes.add(weapon.effect().changes(), 1);
        changes.add(effect.changes(), levels);
        base.changed(&changes, content.stats).dps(weapon.pattern)
    };
    Some(dps(card.levels) / dps(0))
}

fn relics(page: &mut Page, content: &Content) {
    page.section(page.pick(("遺物", "Relics")));
    table!(page, content.relics, |relic| {
        let owner = relic.character.and_then(|id| content.characters.get(id));
        let pool = (relic.pool != Pool::Common).then(|| choice(page, relic.pool));
        Text("圖示", "Icon") => icon(page, relic.icon),
        Text("遺物", "Relic") => page.name_and_id(relic.name, relic.id),
        Text("稀有度", "Rarity") => rarity(page, content, relic.rarity),
        Number("價格", "Price") => relic.price.to_string(),
        Text("限定", "Only for") =>
            page.list(owner.map(|owner| page.text(owner.name)).into_iter().chain(pool)),
        Text("效果", "Effect") => effect(page, content, relic),
        Text("典故", "Lore") => page.list(relic.lore.map(|lore| page.text(lore))),
    });
}

fn quests(page: &mut Page, content: &Content) {
    page.section(page.pick(("任務", "Quests")));
    table!(page, content.quests, |quest| {
        Text("圖示", "Icon") => icon(page, quest.icon),
        Text("任務", "Quest") => page.name_and_id(quest.name, quest.id),
        Text("目標與限制", "Goal and handicap") =>
            lines(page, Wording::new(content, page.lang).quest(quest)),
        Number("報酬", "Pay") => quest.pay.to_string(),
        Number("之後每間商店", "Each later shop") => format!("+{}", quest.pay_growth),
    });
}

fn rarities(page: &mut Page, content: &Content) {
    page.section(page.pick(("稀有度", "Rarities")));
    table!(page, content.rarities, |row| {
        Text("稀有度", "Rarity") => page.text(row.name),
        Number("第一間商店的權重", "Weight in the first shop") => number(row.first_weight),
        Number("最後一間的權重", "In the last") => number(row.last_weight),
        Number("卡片數", "Cards") =>
            content.cards.iter().filter(|card| card.rarity == row.id).count().to_string(),
        Number("遺物數", "Relics") =>
            content.relics.iter().filter(|relic| relic.rarity == row.id).count().to_string(),
    });
}

fn rarity(page: &Page, content: &Content, rarity: Rarity) -> String {
    page.list(content.rarities.find(&rarity).map(|row| page.text(row.name)))
}
