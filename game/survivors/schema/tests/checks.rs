//! The survivors game's checks and generated text, on small made-up tables.

use game_common::Lang;
use serde_json::{Value, json};
use survivors_schema::{Content, Gamble, check, describe::Wording};

/// Sound rows with the id `a`. The cells of a case replace those of its table's row.
fn content(table: &str, cells: &Value) -> Content {
    let text = json!({ "zh": "字", "en": "text" });
    let shared = json!({
        "id": "a", "name": text, "description": text, "lore": text, "place": "a", "size": 8,
        "picture": "a", "portrait": "a", "icon": "a", "sound": "a", "tiles": "a", "music": "a",
    });
    let attack = json!({ "stat": "attack", "value": 1 });
    let rows = json!({
        "characters": {
            "health": 5, "regeneration": 1, "speed": 90, "pickup_range": 30, "purify_time": 3,
            "purify_reward": 8, "health_invulnerability": 1, "shield_invulnerability": 0.3,
        },
        "weapons": { "character": "a", "pattern": "beam", "attack": 9, "cooldown": 1, "range": 99 },
        "places": { "width": 900, "height": 600 },
        "waves": { "number": 1, "seconds": 40, "altars": 1, "objects": 0, "obstacles": 0 },
        "spawns": { "wave": "a", "enemy": "a" },
        "enemies": { "kind": "fodder", "health": 10 },
        "attacks": { "pattern": "fan", "cooldown": 2, "wind_up": 1, "range": 99, "speed": 60 },
        "cards": { "rarity": "common", "price": 9, "levels": 3, "first": attack },
        "quests": { "pay": 9 },
        "unlocks": { "character": "a", "relics": ["a"] },
        "achievements": { "win": true },
        "trigger_phrases": { "id": "kill", "text": text },
    });
    let mut content = json!(Content::default());
    for (name, own) in rows.as_object().unwrap() {
        let layers = [&shared, own].into_iter().chain((name == table).then_some(cells));
        let row: Value = layers.flat_map(|layer| layer.as_object().unwrap().clone()).collect();
        content[name] = json!([row]);
    }
    serde_json::from_value(content).unwrap()
}

fn blamed(content: &Content) -> Vec<String> {
    let cells = check(content).into_iter().filter_map(|it| Some((it.table, it.cell?.1)));
    cells.map(|(table, column)| format!("{table}.{column}")).collect()
}

#[test]
fn sound_rows_have_no_faults_but_missing_ones_are_reported() {
    let content = content("", &Value::Null);
    assert_eq!(blamed(&content), [""; 0]);
    let tables = Vec::from_iter(check(&content).into_iter().map(|finding| finding.table));
    for table in ["settings", "difficulties", "objects", "pickups", "stats", "phrases"] {
        assert!(tables.contains(&table), "{table}");
    }
}

#[test]
fn a_row_that_makes_no_sense_is_blamed_on_one_cell() {
    let cases = json!([
        ["characters.dash_distance", { "dashes": 1 }],
        ["weapons.shot_speed", { "pattern": "shot" }],
        ["weapons.duration", { "pattern": "pool", "shot_speed": 99 }],
        ["weapons.spread", { "pattern": "arc" }],
        ["waves.number", { "number": 2 }],
        ["waves.seconds", { "seconds": null }],
        ["waves.seconds", { "boss": "a" }],
        ["waves.obstacles", { "obstacles": 3 }],
        ["spawns.from", { "from": 40 }],
        ["spawns.until", { "from": 9, "until": 8 }],
        ["enemies.rhythm", { "behaviour": "hop" }],
        ["enemies.distance", { "behaviour": "keep_away" }],
        ["enemies.splits", { "splits": 2 }],
        ["enemies.splits_into", { "splits": 2, "splits_into": "a" }],
        ["enemies.supplies", { "supplies": 1 }],
        ["attacks.speed", { "speed": 0 }],
        ["attacks.damage", { "damage": 0 }],
        ["attacks.picture", { "picture": null }],
        ["attacks.summons", { "pattern": "summon" }],
        ["attacks.volleys", { "pattern": "charge", "volleys": 2 }],
        ["attacks.health_to", { "health_from": 0.3, "health_to": 0.6 }],
        ["cards.first.stat", { "first": null }],
        ["cards.second.stat", { "weapon": "a", "second": { "stat": "pierce", "value": 1 } }],
        ["cards.first.value", { "first": { "stat": "cooldown", "how": "percent", "value": -10 } }],
        ["cards.trigger", { "action": "heal", "amount": 1 }],
        ["cards.duration", { "trigger": "kill" }],
        ["cards.interval", { "trigger": "timer", "duration": 1 }],
        ["cards.amount", { "trigger": "kill", "action": "heal", "amount": 0.5 }],
        ["cards.radius", { "trigger": "kill", "action": "blast", "amount": 9 }],
        ["cards.limit", { "trigger": "death", "action": "heal", "amount": 1 }],
        ["cards.stacks", { "stacks": 3 }],
        ["cards.count", { "trigger": "kill", "action": "mine", "amount": 9, "radius": 9, "count": 2 }],
        ["cards.clashes", { "clashes": ["a"] }],
        ["quests.count", { "goal": "kill" }],
        ["quests.enemy", { "goal": "hunt" }],
        ["quests.goal", { "goal": "collect", "count": 3 }],
        ["unlocks.character", { "weapons": ["a"] }],
        ["unlocks.characters", { "relics": [] }],
        ["achievements.measure", { "at_least": 3 }],
        ["achievements.win", { "win": false, "measure": "kills", "at_most": 3 }],
        ["trigger_phrases.text.zh", { "id": "timer", "text": { "zh": "字", "en": "{seconds}" } }],
        ["trigger_phrases.text.en", { "id": "timer", "text": { "zh": "{seconds}", "en": "{seconds|a|b}" } }],
        ["achievements.description.en", { "description": { "zh": "字", "en": "{number}" } }],
        ["trigger_phrases.text.en", { "text": { "zh": "字", "en": "{oops}" } }],
    ]);
    for case in cases.as_array().unwrap() {
        let cell = case[0].as_str().unwrap();
        let (table, _) = cell.split_once('.').unwrap();
        assert_eq!(blamed(&content(table, &case[1])), [cell], "{case}");
    }
}

#[test]
fn an_obstacle_cannot_be_spawned_and_a_dangling_reference_is_left_to_the_import() {
    assert_eq!(blamed(&content("enemies", &json!({ "kind": "obstacle" }))), ["spawns.enemy"]);
    let dangling = json!({ "splits": 1, "splits_into": "gone", "attacks": ["gone"] });
    assert_eq!(blamed(&content("enemies", &dangling)), [""; 0]);
}

/// The cells blamed once these rows fill a table that the sound content leaves empty.
fn blamed_with(mut content: Value, table: &str, rows: Value) -> Vec<String> {
    content[table] = rows;
    blamed(&serde_json::from_value(content).unwrap())
}

#[test]
fn a_weapon_has_one_evolution_which_needs_enchantments_and_must_suit_it() {
    let text = json!({ "zh": "字", "en": "text" });
    let row = |id, stat| {
        json!({
            "id": id, "name": text, "description": text, "weapon": "a", "levels": 3,
            "first": { "stat": stat, "value": 1 }, "icon": "a", "picture": "a",
        })
    };
    let blame = |card, rows| blamed_with(json!(content("cards", &card)), "evolutions", rows);
    let own = || json!({ "weapon": "a" });
    assert_eq!(blame(own(), json!([row("a", "attack")])), [""; 0]);
    assert_eq!(blame(json!({}), json!([row("a", "attack")])), ["evolutions.weapon"]);
    assert_eq!(
        blame(own(), json!([row("a", "attack"), row("b", "attack")])),
        ["evolutions.weapon"]
    );
    assert_eq!(blame(own(), json!([row("a", "pierce")])), ["evolutions.first.stat"]);
}

#[test]
fn a_furnishing_or_a_taunt_that_cannot_be_is_blamed_on_one_cell() {
    let mut content = json!(content("", &Value::Null));
    let mut pew = content["enemies"][0].clone();
    (pew["id"], pew["kind"]) = (json!("pew"), json!("obstacle"));
    content["enemies"].as_array_mut().unwrap().push(pew);
    let cases = json!([
        ["furnishings.picture", {}],
        ["furnishings.picture", { "picture": "rug", "obstacle": "pew" }],
        ["furnishings.obstacle", { "obstacle": "a" }],
        ["furnishings.across", { "picture": "rug", "columns": 2 }],
        ["furnishings.y", { "obstacle": "pew", "rows": 3, "down": 300 }],
        ["taunts.enemy", { "enemy": "pew" }],
        ["taunts.occasion", { "enemy": "a", "occasion": "entrance" }],
    ]);
    for case in cases.as_array().unwrap() {
        let mut row = json!({ "place": "a", "x": 9, "y": 9, "text": { "zh": "字", "en": "text" } });
        row.as_object_mut().unwrap().extend(case[1].as_object().unwrap().clone());
        let cell = case[0].as_str().unwrap();
        let (table, _) = cell.split_once('.').unwrap();
        assert_eq!(blamed_with(content.clone(), table, json!([row])), [cell], "{case}");
    }
}

#[test]
fn a_cards_text_follows_its_numbers() {
    let rows = |texts: Value| {
        let row = |(id, text)| json!({ "id": id, "text": { "zh": "字", "en": text } });
        Value::from_iter(texts.as_object().unwrap().iter().map(row))
    };
    let phrases = rows(json!({
        "change": "{stat} {value}", "fixed": "{stat} fixed at {value}", "seconds": "{value}s",
        "list": "{first}, {second}", "when": "{trigger}: {effect}", "lasting": "{effect} for {seconds}s",
        "stacking": "{effect} ×{count}", "chance": "{effect} ({chance})",
    }));
    let describe = |cells: Value| {
        let mut content = content("cards", &cells);
        content.phrases = serde_json::from_value(phrases.clone()).unwrap();
        content.action_phrases =
            serde_json::from_value(rows(json!({ "heal": "heal {amount}" }))).unwrap();
        let triggers = rows(json!({ "kill": "on a kill", "timer": "every {seconds}s" }));
        content.trigger_phrases = serde_json::from_value(triggers).unwrap();
        Wording::new(&content, Lang::En).effect(&content.cards.rows()[0])
    };
    let changes = json!({
        "first": { "stat": "critical", "value": 0.07 },
        "second": { "stat": "cooldown", "value": -0.1 },
        "third": { "stat": "health", "how": "fix", "value": 1 },
    });
    assert_eq!(describe(changes), ["Critical +7%", "Cooldown -0.1s", "Health fixed at 1"]);
    let speed = json!({ "stat": "speed", "how": "percent", "value": 0.125 });
    assert_eq!(
        describe(json!({ "second": speed, "trigger": "kill", "duration": 2.5, "stacks": 3 })),
        ["On a kill: attack +1, speed +12.5% for 2.5s ×3"]
    );
    assert_eq!(
        describe(
            json!({ "trigger": "timer", "interval": 8, "chance": 0.3, "action": "heal", "amount": 2 })
        ),
        ["Attack +1", "Every 8s: heal 2 (30%)"]
    );
}

#[test]
fn a_gambles_boost_says_how_long_it_lasts() {
    let words = |text| json!({ "zh": "字", "en": text });
    let mut content = content("", &Value::Null);
    content.phrases = serde_json::from_value(json!([
        { "id": "change", "text": words("{stat} {value}") },
        { "id": "lasting", "text": words("{effect} for {seconds}s") },
        { "id": "for_the_wave", "text": words("{effect} for this wave") },
    ]))
    .unwrap();
    let describe = |duration: Option<f32>| {
        let gamble = json!({
            "id": "a", "name": words("a"), "good": true, "duration": duration,
            "first": { "stat": "attack", "value": 2 },
        });
        Wording::new(&content, Lang::En).effect(&serde_json::from_value::<Gamble>(gamble).unwrap())
    };
    assert_eq!(describe(None), ["Attack +2 for this wave"]);
    assert_eq!(describe(Some(8.0)), ["Attack +2 for 8s"]);
}
