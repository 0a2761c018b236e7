//! 商店數值表: cards, enchantments, relics, quests and rarities.

use game_common::Choice;
use survivors_schema::{
    Card, Changes, Content, HasEffect, Pool, Quest, Rarity, RarityRow, Relic, Stats, Weapon,
    describe::Wording,
};

use super::{
    NOTHING, Page, Subject, choice, effect, lines, number,
    page::Column::{Number, Text},
    pictures::icon,
};

pub const SUBJECT: Subject = Subject {
    title: ("商店數值表", "Cards, relics and quests"),
    english_file: "shop.md",
    workbook: "shop.xlsx",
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
    let row = |card: &Card| {
        let clashes =
            |other: &&Card| card.clashes.contains(&other.id) || other.clashes.contains(&card.id);
        [
            icon(page, card.icon),
            page.name_and_id(card.name, card.id),
            rarity(page, content, card.rarity),
            card.price.to_string(),
            card.levels.to_string(),
            number(card.weight),
            effect(page, content, card),
            page.list(content.cards.iter().filter(clashes).map(|other| page.text(other.name))),
        ]
    };
    let rows = content.cards.iter().filter(|card| is_listed(card)).map(row).collect();
    let columns = [
        Text("圖示", "Icon"),
        Text("卡片", "Card"),
        Text("稀有度", "Rarity"),
        Number("價格", "Price"),
        Number("等級上限", "Levels"),
        Number("權重", "Weight"),
        Text("效果", "Effect"),
        Text("相斥", "Clashes with"),
    ];
    page.table(columns, rows);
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
    let row = |relic: &Relic| {
        let owner = relic.character.and_then(|id| content.characters.get(id));
        let pool = (relic.pool != Pool::Common).then(|| choice(page, relic.pool));
        [
            icon(page, relic.icon),
            page.name_and_id(relic.name, relic.id),
            rarity(page, content, relic.rarity),
            relic.price.to_string(),
            page.list(owner.map(|owner| page.text(owner.name)).into_iter().chain(pool)),
            effect(page, content, relic),
            page.list(relic.lore.map(|lore| page.text(lore))),
        ]
    };
    let rows = content.relics.iter().map(row).collect();
    page.section(page.pick(("遺物", "Relics")));
    let columns = [
        Text("圖示", "Icon"),
        Text("遺物", "Relic"),
        Text("稀有度", "Rarity"),
        Number("價格", "Price"),
        Text("限定", "Only for"),
        Text("效果", "Effect"),
        Text("典故", "Lore"),
    ];
    page.table(columns, rows);
}

fn quests(page: &mut Page, content: &Content) {
    let row = |quest: &Quest| {
        [
            icon(page, quest.icon),
            page.name_and_id(quest.name, quest.id),
            lines(page, Wording::new(content, page.lang).quest(quest)),
            quest.pay.to_string(),
            format!("+{}", quest.pay_growth),
        ]
    };
    let rows = content.quests.iter().map(row).collect();
    page.section(page.pick(("任務", "Quests")));
    let columns = [
        Text("圖示", "Icon"),
        Text("任務", "Quest"),
        Text("目標與限制", "Goal and handicap"),
        Number("報酬", "Pay"),
        Number("之後每間商店", "Each later shop"),
    ];
    page.table(columns, rows);
}

fn rarities(page: &mut Page, content: &Content) {
    let row = |row: &RarityRow| {
        [
            page.text(row.name),
            number(row.first_weight),
            number(row.last_weight),
            content.cards.iter().filter(|card| card.rarity == row.id).count().to_string(),
            content.relics.iter().filter(|relic| relic.rarity == row.id).count().to_string(),
        ]
    };
    let rows = content.rarities.iter().map(row).collect();
    page.section(page.pick(("稀有度", "Rarities")));
    let columns = [
        Text("稀有度", "Rarity"),
        Number("第一間商店的權重", "Weight in the first shop"),
        Number("最後一間的權重", "In the last"),
        Number("卡片數", "Cards"),
        Number("遺物數", "Relics"),
    ];
    page.table(columns, rows);
}

fn rarity(page: &Page, content: &Content, rarity: Rarity) -> String {
    page.list(content.rarities.find(&rarity).map(|row| page.text(row.name)))
}
