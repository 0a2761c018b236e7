use super::*;

#[test]
fn a_save_in_a_fight_goes_on_with_the_same_rolls() {
    let mut adventure = World::arena().begin();
    play(&mut adventure, &[EAST, ATTACK]);
    let save: Save = serde_json::from_str(&json!(adventure.save()).to_string()).unwrap();
    let mut restored = Adventure::restore(adventure.rules(), &save).unwrap();
    assert_eq!(play(&mut restored, &[ATTACK; 20]), play(&mut adventure, &[ATTACK; 20]));
}

#[test]
fn a_missing_row_is_named() {
    let adventure = World::new()
        .with(json!({ "items": [{ "id": "gem" }] }))
        .staged(json!({ "pack": { "gem": 1 } }));
    let error = Adventure::restore(&World::new().rules(), &adventure.save()).unwrap_err();
    assert_eq!(error, SetupError::MissingRow { table: "items", id: "gem".into() });
}

#[test]
fn new_content_takes_effect_at_once() {
    let world = |items| {
        World::arena().with(
            json!({ "items": [{ "id": "gem" }], "places": [{ "id": "camp", "items": items }] }),
        )
    };
    let mut adventure = world(json!(["gem"])).begin();
    play(&mut adventure, &[Command::Take(id("gem"))]);
    let mut adventure = world(json!(["gem", "gem", "gem"])).resume(&adventure);
    assert_eq!(adventure.lying()[0].count, 2);
    play(&mut adventure, &[EAST]);
    let armoured = json!({ "items": [{ "id": "gem" }], "monsters": [{ "id": "post", "ac": 2 }] });
    let adventure = World::arena().with(armoured).resume(&adventure);
    assert_eq!(adventure.foes()[0].target, 18);
}

#[test]
fn a_save_cannot_wear_what_it_does_not_carry_or_pass_the_last_level() {
    let world =
        World::new().with(json!({ "items": [{ "id": "plate", "kind": "armour", "armour": 6 }] }));
    let sheet = world.staged(json!({ "worn": ["plate", "nothing"], "level": 50 })).sheet();
    assert_eq!((sheet.ac, sheet.level), (9, 3));
}

/// The game's sample save has these fields empty.
#[test]
fn the_rarer_fields_of_a_save_keep_their_stored_form() {
    let fields = json!({
        "/condition": { "statuses": { "poison": 2, "bless": 1 }, "lost_turns": 1 },
        "/castings": { "breath": 1 },
        "/world/kills": { "post": 2 },
        "/world/fallen": { "guard": ["post"] },
        "/world/failed": { "riddle": 3 },
        "/world/haggled": { "stall": { "day": 1, "success": true } },
    });
    let mut stored = json!(World::new().begin().save());
    for (path, value) in fields.as_object().unwrap() {
        *stored.pointer_mut(path).unwrap() = value.clone();
    }
    let save: Save = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(json!(Adventure::restore(&World::new().rules(), &save).unwrap().save()), stored);
}
