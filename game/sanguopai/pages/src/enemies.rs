//! 敵將數值表: the stages by campaign, with their rewards, rules and temperaments.

use sanguopai_schema::{
    Campaign, Enemy,
    describe::{format_number, format_percent},
};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("敵將數值表", "Enemies"),
    english_file: "enemies.md",
    workbook: Some("enemies.xlsx"),
    write,
};

/// An enemy's place in the chronicle.
struct Place<'a> {
    stage: usize,
    enemy: &'static Enemy,
    /// All who may hold that stage, and the one before it.
    pool: &'a [&'static Enemy],
    previous: Option<&'a [&'static Enemy]>,
}

fn write(page: &mut Page, content: &Content) {
    introduction(page, content);
    let pools = content.stages();
    let places = Vec::from_iter(pools.iter().enumerate().flat_map(|(at, pool)| {
        let previous = pools[..at].last().map(Vec::as_slice);
        pool.iter().map(move |&enemy| Place { stage: at + 1, enemy, pool, previous })
    }));
    for places in places.chunk_by(|one, next| one.enemy.campaign == next.enemy.campaign) {
        if let Some(row) = content.campaigns.get(places[0].enemy.campaign) {
            campaign(page, content, row, places);
        }
    }
    rewards(page, content);
    boss_rules(page, content);
    temperaments(page, content);
}

fn weight(enemy: &Enemy) -> f64 {
    enemy.weight.unwrap_or(1.0)
}

fn total_weight(pool: &[&Enemy]) -> f64 {
    pool.iter().map(|it| weight(it)).sum()
}

impl Place<'_> {
    /// Its morale over the mean of the stage before.
    fn step(&self) -> String {
        let Some(pool) = self.previous else { return NOTHING.into() };
        let sum: f64 = pool.iter().map(|it| weight(it) * it.morale as f64).sum();
        format!("×{:.2}", self.enemy.morale as f64 * total_weight(pool) / sum)
    }

    /// Whether a run that draws this enemy is offered another beside it.
    fn is_route(&self) -> bool {
        let differs = |own| self.pool.iter().any(|it| it.reward.is_some_and(|it| it != own));
        self.previous.is_some() && self.enemy.reward.is_some_and(differs)
    }
}

fn introduction(page: &mut Page, content: &Content) {
    let Some(settings) = content.settings.first() else { return };
    let (hands, chance) = (settings.hands, format_percent(settings.recruit_chance));
    page.say((
        &format!("氣勢是過關所需的總傷害，基本出牌次數為 {hands} 次。敵將未達停牌點數就會要牌，再依性格調整。可收降的敵將被擊敗後，有 {chance} 機率出現在市集。"),
        &format!("Morale is the damage needed to win the stage; hands per battle start at {hands}. An enemy draws while under its threshold, and its temperament bends that rule. A beaten enemy who can be recruited appears in the market {chance} of the time."),
    ));
    page.say((
        "同一關有好幾名敵將時，每局依「機率」抽出一名。標了 ⇄ 的是岔路：抽到他時，會再抽一名獎賞不同的敵將，讓玩家在前一個市集二選一。「隨機規則」每局抽出一條。",
        "Where a stage has several enemies, each run draws one by these odds. ⇄ marks a choice of route: a run that draws this enemy also draws one with another reward, and the player picks between them in the market before. Of the drawn rules, each run takes one.",
    ));
}

fn campaign(page: &mut Page, content: &Content, campaign: &Campaign, places: &[Place]) {
    page.section(&page.text(campaign.name));
    page.block(page.text(campaign.history));
    if let Some(slots) = campaign.most_slots {
        page.say((
            &format!("槽位最多可買到 {slots} 個。"),
            &format!("Slots can be bought up to {slots}."),
        ));
    }
    table!(page, places.iter(), |place| {
        let enemy = place.enemy;
        let drawn = enemy.rule_pool.iter().filter_map(|&id| content.boss_rules.get(id));
        let reward = enemy.reward.and_then(|id| content.rewards.get(id));
        let route = if place.is_route() { " ⇄" } else { "" };
        let temperament = content.temperaments.find(&enemy.temperament);
        let boss_rule = enemy.boss_rule.and_then(|id| content.boss_rules.get(id));
        let recruit = enemy.recruit.and_then(|id| {
            let general = content.generals.get(id)?;
            let (name, rarity) = (general.name, content.rarities.find(&general.rarity)?.name);
            Some([page.text(name), page.text(rarity)].join(page.pick(("，", ", "))))
        });
        Number("關卡", "Stage") => place.stage.to_string() + route,
        Number("機率", "Odds") => format!("{:.0}%", weight(enemy) / total_weight(place.pool) * 100.0),
        Text("頭像", "Portrait") => pictures::portrait(page, enemy),
        Text("敵將", "Enemy") => page.name_and_id(enemy.name, enemy.id),
        Number("氣勢", "Morale") => format_number(enemy.morale as f64),
        Number("較上一關", "Step") => place.step(),
        Number("停牌點數", "Threshold") => enemy.threshold.to_string(),
        Text("性格", "Temperament") =>
            temperament.map_or(NOTHING.into(), |row| page.text(row.name)),
        Text("首領規則", "Boss rule") => page.list(boss_rule.map(|rule| page.text(rule.name))),
        Text("隨機規則", "Drawn rules") => page.list(drawn.map(|rule| page.text(rule.name))),
        Text("獎賞", "Reward") => page.list(reward.map(|it| page.text(it.name))),
        Text("可收降為", "Recruit") => recruit.unwrap_or(NOTHING.into()),
    });
    page.histories(LIVES, places.iter().map(|it| (it.enemy.name, it.enemy.history)));
}

fn rewards(page: &mut Page, content: &Content) {
    page.section(page.pick(("獎賞", "Rewards")));
    table!(page, content.rewards, |reward| {
        let enemies = content.enemies.iter().filter(|enemy| enemy.reward == Some(reward.id));
        Text("獎賞", "Reward") =>
            pictures::icon(page, reward.icon) + " " + &page.name_and_id(reward.name, reward.id),
        Text("效果", "Effect") => skill(page, content, reward),
        Text("敵將", "Enemies") => page.list(enemies.map(|enemy| page.text(enemy.name))),
    });
}

fn boss_rules(page: &mut Page, content: &Content) {
    page.section(page.pick(("首領規則", "Boss rules")));
    table!(page, content.boss_rules, |rule| {
        let has_it = |it: &&Enemy| it.boss_rule == Some(rule.id) || it.rule_pool.contains(&rule.id);
        let bosses = content.enemies.iter().filter(has_it);
        let bosses = page.list(bosses.map(|enemy| page.text(enemy.name)));
        Text("規則", "Rule") => page.name_and_id(rule.name, rule.id),
        Text("效果", "Effect") => skill(page, content, rule),
        Text("首領", "Bosses") => bosses,
    });
}

fn temperaments(page: &mut Page, content: &Content) {
    page.section(page.pick(("性格", "Temperaments")));
    table!(page, content.temperaments, |row| {
        let enemies = content.enemies.iter().filter(|enemy| enemy.temperament == row.id);
        Text("性格", "Temperament") => page.text(row.name),
        Text("要牌方式", "How it draws") => escape(&row.explain(page.lang)),
        Number("敵將人數", "Enemies") => enemies.count().to_string(),
    });
}
