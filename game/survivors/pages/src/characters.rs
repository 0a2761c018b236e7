//! 角色武器表: the characters, and their weapons with damage a second.

use survivors_schema::{
    Aim, Character, HasEffect, Settings, Stat, Stats, describe::Wording, pictures::PORTRAIT,
};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("角色武器表", "Characters and weapons"),
    english_file: "characters-and-weapons.md",
    workbook: Some("characters.xlsx"),
    write,
};

/// What a weapon's row shows only where it has some.
const OCCASIONAL: [Stat; 7] = [
    Stat::Spread,
    Stat::ShotSpeed,
    Stat::Pierce,
    Stat::Homing,
    Stat::Chain,
    Stat::KnockBack,
    Stat::Duration,
];

fn write(page: &mut Page, content: &Content) {
    characters(page, content);
    page.section(page.pick(("武器", "Weapons")));
    page.say((
        "DPS 是每個彈體各命中一個敵人時的每秒傷害，含暴擊；迴旋算來回兩次，水池算完整的持續時間。不含角色加成，也不含穿透、連鎖與範圍傷害，所以對付敵群的武器看起來較低。",
        "DPS is damage a second if each projectile hits one enemy, with critical hits; a boomerang hits twice, and a pool for as long as it lasts. It leaves out the character, and whatever pierces, chains or covers an area, so weapons for crowds look weaker than they are.",
    ));
    let Some(settings) = content.settings.first() else { return };
    for character in content.characters {
        weapons(page, content, character, settings);
    }
    evolutions(page, content);
}

fn evolutions(page: &mut Page, content: &Content) {
    page.section(page.pick(("進化", "Evolutions")));
    page.say((
        "附魔填滿起始的欄位，而且等級合計達到表中的數字或都已滿級時，武器就會進化。原有的附魔都會保留。",
        "A weapon evolves when its enchantments fill the slots that a run starts with, and have these levels between them or can rise no further. It keeps them.",
    ));
    table!(page, content.evolutions, |row| {
        let weapon = content.weapons.get(row.weapon);
        Text("圖示", "Icon") => icon(page, row.icon),
        Text("進化", "Evolution") => page.name_and_id(row.name, row.id),
        Text("武器", "Weapon") => page.list(weapon.map(|weapon| page.text(weapon.name))),
        Number("附魔等級合計", "Levels") => row.levels.to_string(),
        Text("效果", "Effect") => effect(page, content, row),
        Text("簡介", "Description") => page.text(row.description),
    });
}

fn characters(page: &mut Page, content: &Content) {
    page.section(page.pick(("角色", "Characters")));
    page.say((
        "距離的單位是像素（畫面為 640×360），時間的單位是秒。",
        "Distances are in pixels of the 640×360 screen, and times in seconds.",
    ));
    table!(page, content.characters, |row| {
        let relics = row.relics.iter().filter_map(|&id| content.relics.get(id));
        let (distance, cooldown) = (number(row.dash_distance), number(row.dash_cooldown));
        let dash = format!("{} × {distance} / {cooldown}", row.dashes);
        Text("頭像", "Portrait") => page.picture(&PORTRAIT.name(row.portrait)),
        Text("角色", "Character") => page.name_and_id(row.name, row.id),
        Number("生命", "Health") => row.health.to_string(),
        Number("每分鐘回復", "Regained a minute") => number(row.regeneration),
        Number("護盾", "Shield") => number_if_any(row.shield),
        Number("衝刺次數 × 距離 / 冷卻", "Dashes × distance / cooldown") =>
            if row.dashes == 0 { NOTHING.into() } else { dash },
        Number("速度", "Speed") => number(row.speed),
        Number("傷害", "Damage") => percent(row.damage),
        Number("拾取範圍", "Pickup range") => number(row.pickup_range),
        Number("淨化時間", "Purifying time") => number(row.purify_time),
        Text("天賦", "Talent") => effect(page, content, row),
        Text("起始遺物（擇一）", "Starting relic (one of)") =>
            page.list(relics.map(|relic| page.text(relic.name))),
    });
    let descriptions = content.characters.iter().map(|row| (row.name, row.description));
    page.histories(("簡介", "Who they are"), descriptions);
}

fn weapons(page: &mut Page, content: &Content, character: &Character, settings: &Settings) {
    let wording = Wording::new(content, page.lang);
    page.subsection(&page.text(character.name));
    table!(page, content.weapons_of(character.id), |weapon| {
        let stats = Stats::base(character, weapon, settings);
        let has = |&stat: &Stat| stats[stat] != 0.0 && weapon.pattern.uses(stat);
        let show = |stat| {
            let value = wording.stat_value(stat, stats[stat]);
            escape(&format!("{} {value}", wording.stat_name(stat)))
        };
        let aim = (weapon.aim != Aim::Nearest).then(|| choice(page, weapon.aim));
        let changes = weapon.effect().changes().next().map(|_| effect(page, content, weapon));
        Text("圖示", "Icon") => icon(page, weapon.icon),
        Text("武器", "Weapon") => page.name_and_id(weapon.name, weapon.id),
        Text("方式與瞄準", "Pattern and aim") =>
            page.list([choice(page, weapon.pattern)].into_iter().chain(aim)),
        Number("攻擊力 × 數量", "Attack × strikes") =>
            format!("{} × {}", number(weapon.attack), weapon.projectiles),
        Number("冷卻", "Cooldown") => number(weapon.cooldown),
        Number("暴擊率", "Crit chance") => percent(weapon.critical),
        Number("DPS", "DPS") => format!("{:.1}", weapon.dps(settings)),
        Number("射程", "Range") => number(weapon.range),
        Number("大小", "Size") =>
            if weapon.pattern.uses(Stat::Size) { number(weapon.size) } else { NOTHING.into() },
        Text("其他", "Also") =>
            page.list(OCCASIONAL.into_iter().filter(has).map(show).chain(changes)),
        Text("簡介", "Description") => page.text(weapon.description),
    });
}
