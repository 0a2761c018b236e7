//! 敵人數值表: each place's demons and obstacles, and their attacks.

use survivors_schema::{Attack, AttackPattern, Content, Enemy, EnemyKind, Place};

use super::{
    NOTHING, Page, Subject, choice, flags, number, number_if_any,
    page::Column::{Number, Text},
    percent,
    pictures::still,
};

pub const SUBJECT: Subject = Subject {
    title: ("敵人數值表", "Enemies"),
    english_file: "enemies.md",
    workbook: "enemies.xlsx",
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
    let columns = [
        Text("圖片", "Picture"),
        Text("敵人", "Enemy"),
        Text("種類", "Kind"),
        Number("生命", "Health"),
        Number("傷害", "Damage"),
        Number("速度", "Speed"),
        Number("體型", "Size"),
        Number("經驗", "Experience"),
        Number("魔晶", "Crystals"),
        Text("特性", "Traits"),
        Text("台詞", "Taunt"),
    ];
    page.table(columns, enemies.iter().map(|enemy| enemy_row(page, content, enemy)).collect());
    attacks(page, content, &enemies);
    page.histories(("圖鑑說明", "Lore"), enemies.iter().map(|enemy| (enemy.name, enemy.lore)));
}

fn enemy_row(page: &Page, content: &Content, enemy: &Enemy) -> [String; 11] {
    [
        still(enemy),
        page.name_and_id(enemy.name, enemy.id),
        choice(page, enemy.kind),
        number(enemy.health),
        if enemy.kind == EnemyKind::Obstacle { NOTHING.into() } else { enemy.damage.to_string() },
        number_if_any(enemy.speed),
        number(enemy.size),
        number_if_any(enemy.experience),
        number_if_any(enemy.crystals),
        page.list(traits(page, content, enemy)),
        page.list(enemy.taunt.map(|taunt| page.text(taunt))),
    ]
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
    let mut rows = Vec::new();
    for enemy in enemies {
        let attacks = enemy.attacks.iter().filter_map(|&id| content.attacks.get(id));
        rows.extend(attacks.map(|attack| attack_row(page, content, enemy, attack)));
    }
    page.subsection(page.pick(("招式", "Attacks")));
    let columns = [
        Text("敵人", "Enemy"),
        Text("招式", "Attack"),
        Text("型態", "Pattern"),
        Number("生命區間", "At health"),
        Number("數量 × 輪數", "Count × volleys"),
        Number("傷害", "Damage"),
        Number("魅惑", "Charm"),
        Number("速度", "Speed"),
        Number("距離", "Range"),
        Number("蓄力", "Wind-up"),
        Number("冷卻", "Cooldown"),
    ];
    page.table(columns, rows);
}

fn attack_row(page: &Page, content: &Content, enemy: &Enemy, attack: &Attack) -> [String; 11] {
    use AttackPattern::*;
    let summoned = attack.summons.and_then(|id| content.enemies.get(id));
    let summoned = summoned.map(|enemy| page.text(enemy.name));
    let damage = match attack.pattern {
        Charge => enemy.damage,
        Summon => 0,
        Aimed | Fan | Ring | Spiral | Blasts | Explode => attack.damage,
    };
    [
        page.text(enemy.name),
        format!("`{}`", attack.id),
        page.list([choice(page, attack.pattern)].into_iter().chain(summoned)),
        format!("{}–{}", percent(attack.health_from), percent(attack.health_to)),
        format!("{} × {}", attack.count, attack.volleys),
        number_if_any(damage as f32),
        number_if_any(attack.charm as f32),
        number_if_any(attack.speed),
        number(attack.range),
        number(attack.wind_up),
        number(attack.cooldown),
    ]
}
