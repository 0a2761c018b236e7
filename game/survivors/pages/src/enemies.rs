//! 敵人數值表: each place's demons and obstacles, and their attacks.

use game_common::Choice;
use survivors_schema::{AttackPattern, Enemy, EnemyKind, Occasion, Place};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("敵人數值表", "Enemies"),
    english_file: "enemies.md",
    workbook: Some("enemies.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "生命尚未乘上波次與難度的倍率，掉落是平均值。敵人依序輪流使用招式，略過不在目前生命區間的招式。",
        "Health is before the wave and the difficulty multiply it, and drops are averages. An enemy uses its attacks in turn, skipping those that are not for its present share of health.",
    ));
    for place in content.places {
        bestiary(page, content, place);
    }
}

fn bestiary(page: &mut Page, content: &Content, place: &Place) {
    let mut enemies = Vec::from_iter(content.enemies.iter().filter(|it| it.place == place.id));
    enemies.sort_by_key(|enemy| enemy.kind);
    page.section(&page.text(place.name));
    table!(page, enemies.iter().copied(), |enemy| {
        let lines = Occasion::ALL.iter().flat_map(|&occasion| content.lines_of(enemy, occasion));
        Text("圖片", "Picture") => still(enemy),
        Text("敵人", "Enemy") => page.name_and_id(enemy.name, enemy.id),
        Text("種類", "Kind") => choice(page, enemy.kind),
        Number("生命", "Health") => number(enemy.health),
        Number("傷害", "Damage") =>
            page.list((enemy.kind != EnemyKind::Obstacle).then(|| enemy.damage.to_string())),
        Number("速度", "Speed") => number_if_any(enemy.speed),
        Number("體型", "Size") => number(enemy.size),
        Number("經驗", "Experience") => number_if_any(enemy.experience),
        Number("魔晶", "Crystals") => number_if_any(enemy.crystals),
        Text("特性", "Traits") => page.list(traits(page, content, enemy)),
        Text("台詞", "Taunt") => page.list(lines.map(|line| page.text(line))),
    });
    attacks(page, content, &enemies);
    page.histories(("圖鑑說明", "Lore"), enemies.iter().map(|enemy| (enemy.name, enemy.lore)));
}

fn traits(page: &Page, content: &Content, enemy: &Enemy) -> Vec<String> {
    let mut traits = Vec::new();
    if enemy.kind != EnemyKind::Obstacle {
        traits.push(choice(page, enemy.behaviour));
        let marks = [
            (enemy.drains, ("吸取等級", "drains a level")),
            (!enemy.charms, ("不會魅惑", "does not charm")),
            (enemy.steadfast, ("免疫擊退", "ignores knock-back")),
        ];
        traits.extend(flags(page, &marks));
    }
    traits.extend(enemy.splits_into.and_then(|id| content.enemies.get(id)).map(|piece| {
        let splits = page.pick(("分裂為", "splits into "));
        format!("{splits}{} ×{}", page.text(piece.name), enemy.splits)
    }));
    let drops = [
        (enemy.chest, ("寶箱", "chests")),
        (enemy.supplies, ("補給", "supplies")),
        (enemy.crystals_per_hit, ("受擊魔晶", "crystals per hit")),
    ];
    let drops = drops.into_iter().filter(|&(count, _)| count > 0.0);
    traits.extend(drops.map(|(count, name)| format!("{} ×{}", page.pick(name), number(count))));
    traits
}

fn attacks(page: &mut Page, content: &Content, enemies: &[&Enemy]) {
    use AttackPattern::*;
    let attacks = enemies.iter().flat_map(|enemy| {
        enemy.attacks.iter().filter_map(move |&id| Some((enemy, content.attacks.get(id)?)))
    });
    page.subsection(page.pick(("招式", "Attacks")));
    table!(page, attacks, |(enemy, attack)| {
        let summoned = attack.summons.and_then(|id| content.enemies.get(id));
        let summoned = summoned.map(|enemy| page.text(enemy.name));
        let damage = match attack.pattern {
            Charge => enemy.damage,
            Summon => 0,
            Aimed | Fan | Ring | Spiral | Blasts | Explode => attack.damage,
        };
        Text("敵人", "Enemy") => page.text(enemy.name),
        Text("招式", "Attack") => format!("`{}`", attack.id),
        Text("型態", "Pattern") =>
            page.list([choice(page, attack.pattern)].into_iter().chain(summoned)),
        Number("生命區間", "At health") =>
            format!("{}–{}", percent(attack.health_from), percent(attack.health_to)),
        Number("數量 × 輪數", "Count × volleys") =>
            format!("{} × {}", attack.count, attack.volleys),
        Number("傷害", "Damage") => number_if_any(damage as f32),
        Number("魅惑", "Charm") => number_if_any(attack.charm as f32),
        Number("速度", "Speed") => number_if_any(attack.speed),
        Number("距離", "Range") => number(attack.range),
        Number("蓄力", "Wind-up") => number(attack.wind_up),
        Number("冷卻", "Cooldown") => number(attack.cooldown),
    });
}
