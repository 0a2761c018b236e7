use std::path::Path;

use game_common::Lang;
use game_workbooks::Gallery;
use rpg_schema::{Dice, Settings};
use serde_json::{Map, Value, json};
use sheetbake::markdown::escape;
use sheetbake_types::Notation;

use super::{dice::mean_from, *};

const MARKUP: &str = "a|b <i>&";

fn dice(cell: &str) -> Dice {
    Dice::parse(cell).unwrap()
}

/// Gives a row its id, and a name and a description to match.
fn row(id: &str, mut cells: Value) -> Value {
    cells["id"] = json!(id);
    for column in ["name", "description", "short", "greeting", "opening", "closing", "text"] {
        cells[column] = json!({ "zh": format!("字{id}"), "en": id });
    }
    cells
}

fn settings() -> Value {
    let schema = schemars::schema_for!(Settings);
    let columns = schema.get("properties").and_then(Value::as_object).unwrap();
    let mut row = Map::from_iter(columns.keys().map(|key| (key.clone(), json!(2))));
    let story = json!({ "zh": "從前", "en": "Once" });
    let own = json!({
        "start": "gate", "final_quest": "hunt", "gold_coin": "gold", "prologue": story, "ending": story,
        "unarmed": dice("1d2"), "hit_base": 20, "gold_per_xp": 0.1, "sell_share": 0.3,
    });
    row.extend(own.as_object().unwrap().clone());
    row.into()
}

fn place(id: &str, x: i32, way: &str, to: &str) -> Value {
    row(id, json!({ "x": x, "y": 7, way: to, "scene": "cave", "music": "dirge" }))
}

fn fixture() -> Content {
    let mut den = place("den", 4, "west", "gate");
    den["name"]["en"] = json!(MARKUP);
    let mut content = json!(Content::default());
    let tables = json!({
        "settings": [settings()],
        "coins": [row("gold", json!({ "value": 100 })), row("silver", json!({ "value": 10 }))],
        "statuses": [row("bleed", json!({ "turns": 3, "per_turn": dice("0d1+1"), "armour": -2 }))],
        "attacks": [
            row("claw", json!({ "damage": dice("1d4+bleed") })),
            row("maw", json!({ "damage": dice("2d6") })),
        ],
        "monsters": [
            row("imp", json!({
                "level": 1, "ac": 6, "hp": dice("1d8-1"), "attacks": ["maw"], "xp": 50,
                "treasure": "R", "picture": "imp",
            })),
            row("wolf", json!({
                "level": 2, "ac": 9, "hp": dice("1d6"), "attacks": ["maw", "claw", "claw"], "xp": 30,
                "picture": "wolf",
            })),
        ],
        "treasures": [row("R", json!({ "coins": dice("2d6"), "coin": "silver" }))],
        "loot": [{ "treasure": "R", "item": "sword", "chance": 0.25 }],
        "items": [row("sword", json!({ "kind": "weapon", "price": 15, "damage": dice("1d8"), "hit": 1 }))],
        "shops": [row("forge", json!({ "multiplier": 0.6, "stock": ["sword"] }))],
        "places": [den, place("gate", 3, "east", "den")],
        "locks": [row("bar", json!({ "place": "gate", "direction": "east", "after": "hunt" }))],
        "encounters": [row("pack", json!({ "places": ["den"], "monsters": ["wolf", "imp", "wolf"] }))],
        "npcs": [row("smith", json!({ "place": "gate", "shop": "forge", "face": "smith" }))],
        "quests": [row("hunt", json!({ "kind": "main" }))],
        "steps": [
            row("after", json!({ "quest": "hunt", "order": 2, "goal": "talk", "npc": "smith" })),
            row("before", json!({ "quest": "hunt", "order": 1, "goal": "kill", "monster": "wolf", "count": 2 })),
        ],
    });
    content.as_object_mut().unwrap().extend(tables.as_object().unwrap().clone());
    serde_json::from_value(content).unwrap()
}

/// Each is in the page, and in this order.
#[track_caller]
fn assert_shows(file: &str, expected: &[&str]) {
    let (_, page) = PAGES
        .write(&fixture(), &Default::default())
        .into_iter()
        .find(|(path, _)| path.ends_with(file))
        .unwrap();
    let rest = expected.iter().try_fold(&*page, |rest, it| Some(rest.split_once(it)?.1));
    assert!(rest.is_some(), "{page}");
}

fn svg(content: &Content) -> String {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let mut files = map::files(content, &Gallery::open(&repository));
    files.retain(|(name, _)| name == map::file(Lang::En));
    String::from_utf8(files.remove(0).1).unwrap()
}

#[test]
fn a_mean_with_a_floor_agrees_with_counting_every_roll() {
    for bonus in -11..3 {
        let rolls = (0..64).map(|n| (n % 4 + n / 4 % 4 + n / 16 + 3 + bonus).max(1));
        let mean = mean_from(1, Dice { count: 3, sides: 4, bonus, status: None });
        assert!((mean - f64::from(rolls.sum::<i32>()) / 64.0).abs() < 1e-9, "3d4{bonus:+}");
    }
    assert_eq!(mean_from(1, dice("0d8+15")), 15.0);
}

#[test]
fn a_monster_shows_its_mean_hit_points_and_damage() {
    // 1d8-1 rolls 0 to 7, and the 0 counts as 1.
    assert_shows("bestiary.md", &["`imp` | 1 | 6 | 14 | 1d8-1 (3.63) | maw: 2d6 (7) | 7 | 50 |"]);
    assert_shows("bestiary.md", &["| 1/3 maw: 2d6 (7)<br>2/3 claw: 1d4 (2.5) + bleed | 4 | 30 |"]);
}

#[test]
fn gold_comes_from_the_treasure_or_else_from_the_experience() {
    assert_shows("bestiary.md", &["| R | 0.7 | sword 25% |", "| — | 3 | — |"]);
}

#[test]
fn an_item_shows_its_effect_its_sources_and_its_prices() {
    assert_shows("items.md", &["| Deals: 1d8 (4.5); To hit: +1 | Sold: forge; Dropped: imp |"]);
    assert_shows("shops.md", &["Kept by: smith (gate)", "| sword | 15 | 9 | 4.5 |"]);
}

#[test]
fn a_status_shows_what_causes_it() {
    assert_shows("spells.md", &["| Damage each turn: 1; AC: +2 | Monsters: wolf |"]);
}

#[test]
fn an_encounter_counts_its_monsters_and_adds_up_their_experience() {
    assert_shows("map.md", &["| wolf ×2, imp | 110 | waits |"]);
    assert_shows("地圖與地點.md", &["(maps/zh.svg)", "| 字wolf ×2、字imp | 110 | 固定 |"]);
}

#[test]
fn steps_come_in_their_order_and_not_in_that_of_their_ids() {
    assert_shows("quests.md", &["| kill: wolf ×2 |", "| talk: smith |"]);
}

#[test]
fn a_setting_shows_dice_as_typed_and_text_in_the_pages_language() {
    assert_shows("settings.md", &["`unarmed` | 1d2 |"]);
    assert_shows("規則數值表.md", &["`prologue` | 從前 |"]);
}

#[test]
fn the_map_has_one_road_for_both_ways_with_its_lock_halfway_and_each_scene_once() {
    let svg = svg(&fixture());
    assert_eq!(svg.matches(r#"stroke-width="6""#).count(), 1);
    assert!(svg.contains("M198 63L76 63") && svg.contains("translate(137 63)"), "{svg}");
    assert_eq!((svg.matches("<image").count(), svg.matches("<use").count()), (1, 2));
}

#[test]
fn a_designers_text_stays_text() {
    assert_shows("map.md", &[&format!("| {} `den` |", escape(MARKUP))]);
    assert!(svg(&fixture()).contains(">a|b &lt;i&gt;&amp;</text>"));
}

#[test]
fn empty_tables_still_make_every_page_and_the_map() {
    assert_eq!(
        PAGES.write(&Content::default(), &Default::default()).len(),
        PAGES.subjects.len() * Lang::ALL.len()
    );
    assert!(svg(&Content::default()).contains(">Barred exit</text>"));
}
