//! 角色武器表: the characters, and their weapons with damage a second.

use sheetbake::markdown::escape;
use survivors_schema::{
    Aim, Character, Content, HasEffect, Settings, Stat, Stats, Weapon, describe::Wording,
    pictures::PORTRAIT,
};

use super::{
    NOTHING, Page, Subject, choice, effect, number, number_if_any,
    page::Column::{Number, Text},
    percent,
    pictures::icon,
};

pub const SUBJECT: Subject = Subject {
    title: ("角色武器表", "Characters and weapons"),
    english_file: "characters-and-weapons.md",
    workbook: "characters.xlsx",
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
}

fn characters(page: &mut Page, content: &Content) {
    let row = |row: &Character| {
        let relics = row.relics.iter().filter_map(|&id| content.relics.get(id));
        let (distance, cooldown) = (number(row.dash_distance), number(row.dash_cooldown));
        let dash = format!("{} × {distance} / {cooldown}", row.dashes);
        [
            page.picture(&PORTRAIT.name(row.portrait)),
            page.name_and_id(row.name, row.id),
            row.health.to_string(),
            number(row.regeneration),
            number_if_any(row.shield),
            if row.dashes == 0 { NOTHING.into() } else { dash },
            number(row.speed),
            percent(row.damage),
            number(row.pickup_range),
            number(row.purify_time),
            effect(page, content, row),
            page.list(relics.map(|relic| page.text(relic.name))),
        ]
    };
    let rows = content.characters.iter().map(row).collect();
    page.section(page.pick(("角色", "Characters")));
    page.say((
        "距離的單位是像素（畫面為 640×360），時間的單位是秒。",
        "Distances are in pixels of the 640×360 screen, and times in seconds.",
    ));
    let columns = [
        Text("頭像", "Portrait"),
        Text("角色", "Character"),
        Number("生命", "Health"),
        Number("每分鐘回復", "Regained a minute"),
        Number("護盾", "Shield"),
        Number("衝刺次數 × 距離 / 冷卻", "Dashes × distance / cooldown"),
        Number("速度", "Speed"),
        Number("傷害", "Damage"),
        Number("拾取範圍", "Pickup range"),
        Number("淨化時間", "Purifying time"),
        Text("天賦", "Talent"),
        Text("起始遺物（擇一）", "Starting relic (one of)"),
    ];
    page.table(columns, rows);
    let descriptions = content.characters.iter().map(|row| (row.name, row.description));
    page.histories(("簡介", "Who they are"), descriptions);
}

fn weapons(page: &mut Page, content: &Content, character: &Character, settings: &Settings) {
    let wording = Wording::new(content, page.lang);
    let row = |weapon: &Weapon| {
        let stats = Stats::base(character, weapon, settings);
        let has = |&stat: &Stat| stats[stat] != 0.0 && weapon.pattern.uses(stat);
        let show = |stat| {
            escape(&format!(
                "{} {}",
                wording.stat_name(stat),
                wording.stat_value(stat, stats[stat])
            ))
        };
        let aim = (weapon.aim != Aim::Nearest).then(|| choice(page, weapon.aim));
        let changes = weapon.effect().changes().next().map(|_| effect(page, content, weapon));
        [
            icon(page, weapon.icon),
            page.name_and_id(weapon.name, weapon.id),
            page.list([choice(page, weapon.pattern)].into_iter().chain(aim)),
            format!("{} × {}", number(weapon.attack), weapon.projectiles),
            number(weapon.cooldown),
            percent(weapon.critical),
            format!("{:.1}", weapon.dps(settings)),
            number(weapon.range),
            if weapon.pattern.uses(Stat::Size) { number(weapon.size) } else { NOTHING.into() },
            page.list(OCCASIONAL.into_iter().filter(has).map(show).chain(changes)),
            page.text(weapon.description),
        ]
    };
    let rows = content.weapons_of(character.id).into_iter().map(row).collect();
    page.subsection(&page.text(character.name));
    let columns = [
        Text("圖示", "Icon"),
        Text("武器", "Weapon"),
        Text("方式與瞄準", "Pattern and aim"),
        Number("攻擊力 × 數量", "Attack × strikes"),
        Number("冷卻", "Cooldown"),
        Number("暴擊率", "Crit chance"),
        Number("DPS", "DPS"),
        Number("射程", "Range"),
        Number("大小", "Size"),
        Text("其他", "Also"),
        Text("簡介", "Description"),
    ];
    page.table(columns, rows);
}
