//! Scenery, and places that the story changes.

use super::*;

const TRY: Command = Command::Try(sheetbake_types::Id::new(sheetbake_types::Text::new("hive")));

fn world(cells: Value) -> World {
    let hive =
        json!({ "id": "hive", "place": "camp", "deed": words("rob"), "success": words("honey") });
    World::new().with(json!({ "scenery": [hive] })).with(json!({ "scenery": [cells] }))
}

#[test]
fn a_try_that_rewards_succeeds_once_and_any_other_at_will() {
    let mut adventure = world(json!({ "id": "hive", "xp": 7, "gold": 2 })).begin();
    let before = adventure.sheet().money;
    play(&mut adventure, &[TRY]);
    assert_eq!((adventure.sheet().xp, adventure.sheet().money - before), (7, 200));
    assert_eq!(adventure.check(TRY), Err(Refusal::AlreadyDone));

    let mut adventure = world(json!({ "id": "hive" })).begin();
    play(&mut adventure, &[TRY, TRY, EAST]);
    assert_eq!(adventure.check(TRY), Err(Refusal::NotHere));
}

#[test]
fn a_failure_hurts_but_never_kills_and_waits_for_the_next_day() {
    let sting = json!({
        "id": "hive", "skill": "stealth", "difficulty": 25, "failure": words("sting"),
        "damage": "0d1+50", "xp": 7,
    });
    let mut adventure = world(sting).staged(json!({ "health": 5 }));
    let events = play(&mut adventure, &[TRY]);
    assert_eq!((checks(&events)[0].target, taken(&events)), (25, vec![4]));
    assert_eq!((adventure.sheet().xp, adventure.check(TRY)), (0, Err(Refusal::TriedToday)));
    play(&mut adventure, &[Command::Rest(Rest::Long); 3]);
    assert_eq!(adventure.check(TRY), Ok(()));
}

#[test]
fn a_place_reads_differently_once_its_quest_is_done() {
    let world = World::new().with(json!({
        "quests": [{ "id": "walk", "kind": "side" }],
        "steps": [{ "id": "out", "quest": "walk", "order": 1, "goal": "go", "place": "field" }],
        "aftermaths": [{ "place": "camp", "after": "walk", "description": words("changed") }],
    }));
    let mut adventure = world.begin();
    assert_eq!(adventure.description().en, "description");
    play(&mut adventure, &[EAST]);
    assert_eq!(adventure.description().en, "description");
    play(&mut adventure, &[WEST]);
    assert_eq!(adventure.description().en, "changed");
}
