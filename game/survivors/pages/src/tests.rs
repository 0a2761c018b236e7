use game_common::Lang;
use serde_json::{Map, Value, json};
use survivors_schema::Settings;

use super::*;

fn text(en: &str) -> Value {
    json!({ "zh": "字", "en": en })
}

/// Every setting is 2, which makes a critical hit double.
fn settings() -> Value {
    let schema = schemars::schema_for!(Settings);
    let cell = |(key, column): (&String, &Value)| {
        let is_number = column["type"] == "number" || column["type"] == "integer";
        (key.clone(), if is_number { json!(2) } else { json!("axe") })
    };
    let columns = schema.get("properties").and_then(Value::as_object).unwrap();
    let mut row = Map::from_iter(columns.iter().map(cell));
    row.insert("crowd_push".into(), json!(0.35));
    row.into()
}

fn enemy(id: &str, kind: &str, health: u32) -> Value {
    json!({
        "id": id, "name": text(id), "place": "crypt", "kind": kind, "health": health, "size": 8,
        "damage": 2, "crystals": 0.5, "attacks": ["rush"], "lore": text("a|b <i>"), "picture": id,
    })
}

fn pickup(id: &str, obstacle_weight: u32) -> Value {
    json!({
        "id": id, "name": text(id), "kind": "junk", "obstacle_weight": obstacle_weight,
        "picture": id,
    })
}

fn fixture() -> Content {
    let mut content = json!(Content::default());
    let tables = json!({
        "settings": [settings()],
        "characters": [{
            "id": "monk", "name": text("Monk"), "description": text("Calm"), "health": 5,
            "regeneration": 1, "speed": 90, "pickup_range": 30, "purify_time": 3, "purify_reward": 8,
            "health_invulnerability": 1, "shield_invulnerability": 1, "picture": "monk", "portrait": "monk",
        }],
        "weapons": [{
            "id": "sling", "name": text("Sling"), "description": text("Stones"), "character": "monk",
            "pattern": "shot", "attack": 10, "projectiles": 2, "cooldown": 0.5, "critical": 0.1,
            "range": 100, "size": 3, "pierce": 1, "icon": "sling", "picture": "stone", "sound": "thud",
        }],
        "cards": [{
            "id": "heavy", "name": text("Heavy"), "rarity": "rare", "price": 9, "levels": 3,
            "weapon": "sling", "first": { "stat": "attack", "how": "percent", "value": 0.2 }, "icon": "rock",
        }],
        "places": [{
            "id": "crypt", "name": text("Crypt"), "description": text("Dark"), "width": 640,
            "height": 360, "picture": "crypt", "tiles": "crypt", "music": "dirge",
        }],
        "enemies": [enemy("ogre", "mini_boss", 300), enemy("rat", "fodder", 10)],
        "attacks": [{
            "id": "rush", "pattern": "charge", "cooldown": 3, "wind_up": 1, "range": 90, "health_from": 0.3,
        }],
        "waves": [{
            "id": "first", "place": "crypt", "number": 1, "seconds": 30, "enemy_health": 2,
            "altars": 1, "objects": 0, "obstacles": 0,
        }],
        "spawns": [
            { "wave": "first", "enemy": "rat", "count": 3, "from": 5, "every": 4, "until": 21 },
            { "wave": "first", "enemy": "ogre", "from": 10 },
            { "wave": "first", "enemy": "ogre", "difficulty": "hard" },
        ],
        "objects": [{
            "id": "well", "name": text("Well"), "kind": "shrine", "size": 9, "weight": 5,
            "obstacle_weight": 4, "picture": "well",
        }],
        "pickups": [pickup("boot", 1), pickup("can", 3)],
        "stats": [{ "id": "attack", "name": text("Attack") }, { "id": "pierce", "name": text("Pierce") }],
        "phrases": [{ "id": "change", "text": text("{stat} {value}") }],
    });
    content.as_object_mut().unwrap().extend(tables.as_object().unwrap().clone());
    serde_json::from_value(content).unwrap()
}

#[track_caller]
fn assert_shows(file: &str, expected: &str) {
    let (_, page) = PAGES
        .write(&fixture(), &Default::default())
        .into_iter()
        .find(|(path, _)| path.ends_with(file))
        .unwrap();
    assert!(page.contains(expected), "{page}");
}

#[test]
fn a_weapon_shows_its_dps() {
    // Two stones of 10, twice a second, and one in ten is doubled.
    assert_shows("weapons.md", "| 10 × 2 | 0.5 | 10% | 44.0 | 100 | 3 | Pierce 1 |");
}

#[test]
fn an_enchantment_shows_its_text_and_what_all_its_levels_do_to_dps() {
    assert_shows("shop.md", "| 9 | 3 | 1 | Attack +20% |");
    assert_shows("shop.md", "DPS at the last level: Heavy ×1.60.");
}

#[test]
fn a_wave_adds_up_the_enemies_of_every_difficulty() {
    // Five groups of three rats at twice 10 health, and one ogre, whom the wave does not toughen.
    assert_shows("waves.md", "| 1 | 30 | 200% | 1 | 0 | 0 | — | 16 | 20 | 8 |");
}

#[test]
fn a_charge_shows_its_phase_and_the_enemys_own_damage() {
    assert_shows("enemies.md", "| ogre | `rush` | charge | 30%–0% | 1 × 1 | 2 |");
    assert_shows("敵人數值表.md", "| `rush` | 衝撞 |");
}

#[test]
fn objects_and_pickups_share_the_odds_of_an_obstacle() {
    assert_shows("map.md", "| shrine | — | 100.0% | 50.0% |");
    assert_shows("map.md", "can `can` | junk | — | — | — | 37.5% |");
}

#[test]
fn a_setting_shows_as_it_was_typed() {
    assert_shows("settings.md", "`crowd_push` | 0.35 |");
}

#[test]
fn a_designers_text_stays_text() {
    assert_shows("enemies.md", &format!("- rat: {}\n", escape("a|b <i>")));
}

#[test]
fn empty_tables_still_make_every_page() {
    assert_eq!(
        PAGES.write(&Content::default(), &Default::default()).len(),
        PAGES.subjects.len() * Lang::ALL.len()
    );
}
