//! 敵將數值表: the stages by campaign, and the temperaments.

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
struct Stage {
    number: usize,
    enemy: &'static Enemy,
    previous: Option<&'static Enemy>,
}

fn write(page: &mut Page, content: &Content) {
    introduction(page, content);
    let chronicle = content.chronicle();
    let stage = |(position, &enemy): (usize, _)| Stage {
        number: position + 1,
        enemy,
        previous: chronicle[..position].last().copied(),
    };
    let stages: Vec<Stage> = chronicle.iter().enumerate().map(stage).collect();
    for stages in stages.chunk_by(|one, next| one.enemy.campaign == next.enemy.campaign) {
        if let Some(row) = content.campaigns.get(stages[0].enemy.campaign) {
            campaign(page, content, row, stages);
        }
    }
    boss_rules(page, content);
    temperaments(page, content);
}

fn introduction(page: &mut Page, content: &Content) {
    let Some(settings) = content.settings.first() else { return };
    let (hands, chance) = (settings.hands, format_percent(settings.recruit_chance));
    page.say((
        &format!("氣勢是過關所需的總傷害，基本出牌次數為 {hands} 次。敵將未達停牌點數就會要牌，再依性格調整。可收降的敵將被擊敗後，有 {chance} 機率出現在市集。"),
        &format!("Morale is the damage needed to win the stage; hands per battle start at {hands}. An enemy draws while under its threshold, and its temperament bends that rule. A beaten enemy who can be recruited appears in the market {chance} of the time."),
    ));
}

fn campaign(page: &mut Page, content: &Content, campaign: &Campaign, stages: &[Stage]) {
    page.section(&page.text(campaign.name));
    page.block(page.text(campaign.history));
    table!(page, stages.iter(), |stage| {
        let enemy = stage.enemy;
        let step = |last: &Enemy| format!("×{:.2}", enemy.morale as f64 / last.morale as f64);
        let temperament = content.temperaments.find(&enemy.temperament);
        let boss_rule = enemy.boss_rule.and_then(|id| content.boss_rules.get(id));
        let recruit = enemy.recruit.and_then(|id| {
            let general = content.generals.get(id)?;
            let (name, rarity) = (general.name, content.rarities.find(&general.rarity)?.name);
            Some([page.text(name), page.text(rarity)].join(page.pick(("，", ", "))))
        });
        Number("關卡", "Stage") => stage.number.to_string(),
        Text("頭像", "Portrait") => pictures::portrait(page, enemy),
        Text("敵將", "Enemy") => page.name_and_id(enemy.name, enemy.id),
        Number("氣勢", "Morale") => format_number(enemy.morale as f64),
        Number("較上一關", "Step") => stage.previous.map_or(NOTHING.into(), step),
        Number("停牌點數", "Threshold") => enemy.threshold.to_string(),
        Text("性格", "Temperament") =>
            temperament.map_or(NOTHING.into(), |row| page.text(row.name)),
        Text("首領規則", "Boss rule") => page.list(boss_rule.map(|rule| page.text(rule.name))),
        Text("可收降為", "Recruit") => recruit.unwrap_or(NOTHING.into()),
    });
    page.histories(LIVES, stages.iter().map(|stage| (stage.enemy.name, stage.enemy.history)));
}

fn boss_rules(page: &mut Page, content: &Content) {
    page.section(page.pick(("首領規則", "Boss rules")));
    table!(page, content.boss_rules, |rule| {
        let bosses = content.enemies.iter().filter(|enemy| enemy.boss_rule == Some(rule.id));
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
