//! Each check, by the cell that it names.

use super::*;
use crate::quests::story;

/// The cells at fault in the story with these changes, as `table row column`.
fn faults(changes: Value) -> Vec<String> {
    let findings = check(&story().with(changes).content());
    let cells = findings.iter().filter_map(|finding| {
        let ((row, column), mark) = (finding.cell?, if finding.is_warning { "?" } else { "" });
        Some(format!("{} {row} {column}{mark}", finding.table))
    });
    cells.collect()
}

#[track_caller]
fn finds(cell: &str, changes: Value) {
    assert_eq!(faults(changes).first().map(String::as_str), Some(cell));
}

#[test]
fn the_story_is_sound() {
    assert_eq!(faults(json!({})), [""; 0]);
}

#[test]
fn the_map_has_no_islands_and_no_traps() {
    finds("places 3 id", json!({ "places": [{ "id": "isle", "x": 9 }] }));
    finds("places 1 east", json!({ "places": [{ "id": "tower", "west": null }] }));
    finds("places 0 up", json!({ "places": [{ "id": "camp", "up": "camp" }] }));
    finds("places 2 x", json!({ "places": [{ "id": "tower", "x": 1 }] }));
    finds("places 0 north?", json!({ "places": [{ "id": "camp", "north": "field" }] }));
    finds(
        "places 0 east",
        json!({ "locks": [{ "id": "back", "place": "field", "direction": "west", "after": "last" }] }),
    );
    finds("locks 0 direction", json!({ "locks": [{ "id": "gate", "direction": "up" }] }));
    finds("locks 0 item", json!({ "locks": [{ "id": "gate", "after": null }] }));
    finds("encounters 0 places", json!({ "encounters": [{ "id": "guard", "places": ["camp"] }] }));
}

#[test]
fn a_key_or_a_quest_behind_its_own_door_is_found() {
    let key_in = |place: &str| {
        json!({
            "items": [{ "id": "key", "kind": "quest" }],
            "places": [{ "id": place, "hidden": ["key"] }],
            "locks": [{ "id": "gate", "item": "key" }],
        })
    };
    assert_eq!(faults(key_in("field")), [""; 0]);
    assert_eq!(faults(key_in("tower")), ["steps 3 place", "locks 0 item", "places 2 id"]);
    assert_eq!(
        faults(json!({ "locks": [{ "id": "gate", "after": "last" }] })),
        ["steps 3 place", "places 2 id"]
    );
    finds("quests 0 giver", json!({ "npcs": [{ "id": "elder", "place": "tower" }] }));
    finds("quests 0 after", json!({ "quests": [{ "id": "errand", "after": "last" }] }));
}

#[test]
fn a_quest_cannot_need_what_exists_nowhere_or_too_seldom() {
    finds("steps 0 monster", json!({ "steps": [{ "id": "slay", "count": 2 }] }));
    finds("steps 1 item", json!({ "steps": [{ "id": "find", "count": 2 }] }));
    finds(
        "steps 1 item",
        json!({ "items": [{ "id": "crown", "kind": "quest" }], "steps": [{ "id": "find", "item": "crown" }] }),
    );
    let lucky_drop = |chance: Value| {
        json!({
            "items": [{ "id": "fang", "kind": "quest" }],
            "loot": [{ "monster": "post", "item": "fang", "chance": 0.5 }],
            "steps": [{ "id": "find", "item": "fang" }],
            "encounters": [{ "id": "guard", "chance": chance }],
        })
    };
    finds("steps 1 item", lucky_drop(Value::Null));
    assert_eq!(faults(lucky_drop(json!(0.2))), [""; 0]);
}

#[test]
fn what_a_quest_needs_cannot_be_sold_or_given_away_for_good() {
    finds("steps 1 item", json!({ "items": [{ "id": "ring", "kind": "valuable" }] }));
    finds(
        "steps 1 item",
        json!({ "dialogue": [{ "id": "gift", "npc": "elder", "topic": words("here"), "takes": "ring" }] }),
    );
}

#[test]
fn what_a_quest_needs_cannot_vanish_first() {
    let with_side_quest = |mut changes: Value| {
        changes["quests"] = json!([{ "id": "side", "kind": "side", "giver": "aunt" }]);
        changes["steps"] =
            json!([{ "id": "chat", "quest": "side", "goal": "talk", "npc": "elder" }]);
        changes
    };
    let aunt = json!({ "id": "aunt" });
    finds(
        "steps 0 monster",
        with_side_quest(
            json!({ "npcs": [aunt], "encounters": [{ "id": "guard", "until": "side" }] }),
        ),
    );
    finds(
        "steps 5 npc",
        with_side_quest(json!({ "npcs": [aunt, { "id": "elder", "until": "last" }] })),
    );
    finds(
        "quests 2 giver",
        with_side_quest(json!({ "npcs": [{ "id": "aunt", "until": "errand" }] })),
    );
    assert_eq!(faults(json!({ "encounters": [{ "id": "guard", "until": "errand" }] })), [""; 0]);
}

#[test]
fn steps_and_lines_have_the_cells_that_they_need() {
    finds("steps 3 place", json!({ "steps": [{ "id": "climb", "place": null }] }));
    finds("steps 3 count", json!({ "steps": [{ "id": "climb", "count": 2 }] }));
    finds("steps 1 order", json!({ "steps": [{ "id": "find", "order": 1 }] }));
    finds("quests 2 id", json!({ "quests": [{ "id": "empty" }] }));
    finds("npcs 1 until", json!({ "npcs": [{ "id": "ghost", "after": "last", "until": "last" }] }));
    let lines = [
        ("topic.zh", json!({ "cost": 1 })),
        ("skill", json!({ "difficulty": 10 })),
        ("difficulty", json!({ "topic": words("try"), "skill": "lore" })),
        ("failure.zh", json!({ "topic": words("try"), "skill": "lore", "difficulty": 10 })),
        ("id?", json!({ "follows": "line" })),
    ];
    for (column, mut line) in lines {
        (line["id"], line["npc"]) = (json!("line"), json!("elder"));
        finds(&format!("dialogue 0 {column}"), json!({ "dialogue": [line] }));
    }
}

#[test]
fn rows_that_would_not_work_are_found() {
    let cases = [
        ("items 2 damage", json!({ "kind": "weapon" })),
        ("items 2 armour", json!({ "kind": "food", "armour": 1 })),
        ("items 2 heals", json!({ "kind": "potion" })),
        ("items 2 grants", json!({ "kind": "potion", "grants": "sleep" })),
        ("items 2 spell", json!({ "kind": "scroll" })),
        ("spells 0 damage", json!({})),
        ("spells 0 target", json!({ "target": "caster", "damage": "1d4" })),
        ("spells 0 heals", json!({ "target": "caster" })),
        ("traits 0 amount", json!({ "effect": "hit" })),
        ("traits 0 statuses", json!({ "effect": "immunity" })),
        ("traits 0 spell", json!({ "effect": "inborn_spell" })),
        ("monsters 1 hp", json!({ "hp": "1d4+burn" })),
        ("attacks 1 damage", json!({ "damage": "1d4+haste" })),
        ("loot 1 treasure", json!({ "item": "gem" })),
        ("shops 0 multiplier", json!({ "stock": ["gem"], "multiplier": 0.3 })),
        ("shops 0 stock", json!({ "stock": ["ring"] })),
        ("shops 0 id?", json!({ "stock": ["gem"] })),
        ("levels 3 level", json!({ "level": 5, "xp": 999 })),
        ("levels 3 xp", json!({ "level": 4, "xp": 300 })),
        ("settings 0 dusk_hour", json!({ "dusk_hour": 5 })),
    ];
    for (cell, mut row) in cases {
        row["id"] = json!("new");
        finds(cell, json!({ cell.split(' ').next().unwrap(): [row] }));
    }
}

#[test]
fn a_reference_to_a_missing_row_brings_no_errors_of_its_own_making() {
    assert_eq!(faults(json!({ "places": [{ "id": "camp", "east": "nowhere" }] })), [""; 0]);
}
