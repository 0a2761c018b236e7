use super::*;

fn time(adventure: &Adventure) -> (u64, u32, u32) {
    let clock = adventure.clock();
    (clock.day, clock.hour, clock.minute)
}

#[test]
fn a_turn_is_ten_minutes_a_short_rest_an_hour_and_a_long_rest_eight() {
    let world = World::new()
        .with(json!({ "jobs": [{ "id": "fighter", "hit_die": "0d1+8", "mana_die": "0d1+4" }] }));
    let mut adventure = world.staged(json!({ "health": 1, "mana": 0, "rolled_mana": 9 }));
    let after = [EAST, Command::Rest(Rest::Short), Command::Rest(Rest::Long)].map(|command| {
        play(&mut adventure, &[command]);
        (time(&adventure), adventure.sheet().health, adventure.sheet().mana)
    });
    assert_eq!(after, [((1, 8, 10), 1, 0), ((1, 9, 10), 9, 4), ((1, 17, 10), 100, 9)]);
    assert_eq!(adventure.turns(), 3);
}

#[test]
fn an_inn_charges_and_wakes_its_guest_at_dawn() {
    let world = World::new().with(json!({ "places": [{ "id": "camp", "inn": 0.5 }] }));
    let mut adventure = world.staged(json!({ "money": 60, "minutes": 19 * 60 }));
    play(&mut adventure, &[Command::Rest(Rest::Inn)]);
    assert_eq!(time(&adventure), (2, 6, 0));
    assert_eq!(adventure.check(Command::Rest(Rest::Inn)), Err(Refusal::TooDear { missing: 40 }));
}

#[test]
fn night_changes_the_description_and_who_is_about() {
    let mut adventure = World::arena()
        .with(json!({
            "places": [{ "id": "field", "night": words("stars") }],
            "encounters": [{ "id": "guard", "time": "night" }],
        }))
        .staged(json!({ "minutes": 19 * 60 + 40 }));
    play(&mut adventure, &[EAST]);
    assert_eq!(adventure.phase(), Phase::Exploring);
    assert_eq!(&*adventure.description().en, "description");
    assert!(play(&mut adventure, &[Command::Search]).contains(&Event::NightFell));
    assert_eq!((adventure.phase(), &*adventure.description().en), (Phase::Fighting, "stars"));
}

#[test]
fn wanderers_spoil_a_rest_unless_the_camp_is_well_chosen() {
    let rested = |difficulty: i32| {
        let mut adventure = World::arena()
            .with(json!({
                "encounters": [{ "id": "guard", "chance": 1 }],
                "settings": [{ "camp_difficulty": difficulty, "sure_hit": 21 }],
            }))
            .staged(json!({ "place": "field", "health": 50 }));
        play(&mut adventure, &[Command::Rest(Rest::Long)]);
        (adventure.phase(), adventure.sheet().health > 50)
    };
    assert_eq!([rested(0), rested(25)], [(Phase::Exploring, true), (Phase::Fighting, false)]);
}

#[test]
fn a_hidden_key_opens_a_lock_for_good() {
    let mut adventure = World::new()
        .with(json!({
            "items": [{ "id": "rope" }],
            "places": [{ "id": "camp", "hidden": ["rope"] }],
            "locks": [{ "id": "cliff", "place": "camp", "direction": "east", "item": "rope" }],
        }))
        .begin();
    assert!(matches!(adventure.check(EAST), Err(Refusal::Locked(lock)) if lock.id == id("cliff")));
    assert_eq!(adventure.check(WEST), Err(Refusal::NoExit));
    while adventure.lying().is_empty() {
        play(&mut adventure, &[Command::Search]);
    }
    play(&mut adventure, &[Command::Take(id("rope")), EAST, Command::Drop(id("rope")), WEST]);
    play(&mut adventure, &[Command::Search; 10]);
    assert_eq!((adventure.check(EAST), adventure.lying()), (Ok(()), vec![]));
    assert_eq!(adventure.visited().len(), 2);
}
