use super::*;

fn against(monster: serde_json::Value) -> World {
    World::arena().with(json!({ "monsters": [monster] }))
}

fn spoils(world: World) -> Adventure {
    let mut adventure =
        world.with(json!({ "monsters": [{ "id": "post", "hp": "1d8-7" }] })).begin();
    play(&mut adventure, &[EAST]);
    assert_eq!(adventure.foes()[0].health, 1, "rolled hit points are at least 1");
    fight_out(&mut adventure);
    adventure
}

#[test]
fn at_level_one_a_goblin_needs_14_and_a_tarantula_18() {
    for (level, ac, needed) in [(1, 6, 14), (4, 5, 18)] {
        let world = against(json!({ "id": "post", "level": level, "ac": ac }));
        let rolls = own_rolls(&spar(world.staged(json!({ "scores": { "strength": 12 } })), 80));
        assert_eq!(distinct(rolls.iter().map(|roll| (roll.modifier, roll.target))), [(1, needed)]);
        assert!(rolls.iter().all(|roll| roll.success == (roll.total() >= needed)));
        assert_eq!(distinct(rolls.iter().map(|roll| roll.success)), [false, true]);
    }
}

#[test]
fn a_monster_rolls_against_armour_levels_and_dexterity() {
    let world = against(json!({ "id": "post", "level": 3 })).with(json!({
        "items": [{ "id": "chain", "kind": "armour", "armour": 4 }],
        "jobs": [{ "id": "fighter", "items": ["chain"] }],
    }));
    let events = spar(world.staged(json!({ "scores": { "dexterity": 13 } })), 1);
    assert_eq!(foe_rolls(&events)[0].target, (20 - 5) + (1 - 3) + 1);
}

#[test]
fn a_twenty_hits_anything_and_a_one_misses_anything() {
    let world = against(json!({ "id": "post", "level": 30 }));
    let events = spar(world.staged(json!({ "rolled_health": 999 })), 200);
    assert_eq!(distinct(own_rolls(&events).iter().filter(|it| it.success).map(|it| it.die)), [20]);
    assert_eq!(distinct(foe_rolls(&events).iter().filter(|it| !it.success).map(|it| it.die)), [1]);
}

#[test]
fn initiative_decides_who_strikes_first() {
    let opening = |bonus: i32, dexterity: i32| {
        let world = against(json!({ "id": "post", "initiative": bonus }));
        spar(world.staged(json!({ "scores": { "dexterity": dexterity } })), 0)
    };
    let quick = opening(-10, 30);
    assert_eq!(picked!(quick, Event::Initiative { modifier, .. } => modifier), [10, -10]);
    assert_eq!((foe_rolls(&quick).len(), foe_rolls(&opening(15, 1)).len()), (0, 1));
}

#[test]
fn a_monster_picks_among_its_attacks_and_is_stronger_at_night() {
    let world = against(json!({ "id": "post", "attacks": ["poke", "maw"] }))
        .with(json!({ "attacks": [{ "id": "maw", "damage": "0d1+3" }] }));
    assert_eq!(distinct(taken(&spar(world.begin(), 30))), [1, 3]);
    let night = spar(world.staged(json!({ "minutes": 20 * 60 })), 30);
    assert_eq!((distinct(taken(&night)), foe_rolls(&night)[0].modifier), (vec![2, 4], 1));
}

#[test]
fn a_save_succeeds_at_the_jobs_figure_and_halves_a_breath() {
    let world = World::arena()
        .with(json!({ "attacks": [{ "id": "poke", "damage": "0d1+4", "save": "breath" }] }));
    let events = spar(world.staged(json!({ "rolled_health": 999, "minutes": 6 * 60 })), 80);
    let saves = picked!(events, Event::Saved { roll, .. } => roll);
    assert_eq!(saves.iter().filter(|roll| roll.success).map(|roll| roll.die).min(), Some(15));
    assert_eq!(
        taken(&events),
        Vec::from_iter(saves.iter().map(|it| if it.success { 2 } else { 4 }))
    );
}

#[test]
fn a_fled_group_remembers_its_dead_and_is_gone_once_beaten() {
    let mut adventure = against(json!({ "id": "post", "hp": "0d1+1", "xp": 10 }))
        .with(json!({ "encounters": [{ "id": "guard", "monsters": ["post", "post"] }] }))
        .begin();
    play(&mut adventure, &[EAST]);
    assert_eq!(adventure.foes()[1].tag.ordinal, Some(2));
    while adventure.apply(Command::Attack(Some(1))).is_ok() {}
    assert_eq!(adventure.check(Command::Attack(Some(1))), Err(Refusal::NoFoe));
    assert_eq!(adventure.check(WEST), Err(Refusal::InFight));
    while adventure.apply(Command::Flee).is_ok() {}
    assert_eq!((adventure.place().id, adventure.sheet().xp), (id("camp"), 10));

    play(&mut adventure, &[EAST]);
    assert_eq!(adventure.foes().len(), 1);
    fight_out(&mut adventure);
    play(&mut adventure, &[WEST, EAST]);
    assert_eq!((adventure.phase(), adventure.sheet().xp), (Phase::Exploring, 20));
}

#[test]
fn a_monster_drops_its_treasure_or_a_tenth_of_its_experience_in_gold() {
    assert_eq!(spoils(against(json!({ "id": "post", "xp": 25 }))).sheet().money, 250);
    let rich = spoils(against(json!({ "id": "post", "xp": 25, "treasure": "R" })).with(json!({
        "treasures": [{ "id": "R", "coins": "0d1+7", "coin": "silver" }],
        "items": [{ "id": "gem" }, { "id": "pelt" }],
        "loot": [{ "treasure": "R", "item": "gem" }, { "monster": "wolf", "item": "pelt" }],
    })));
    assert_eq!((rich.sheet().money, held(&rich, "gem"), held(&rich, "pelt")), (70, 1, 0));
}

#[test]
fn a_draining_attack_heals_the_monster() {
    let events = spar(
        World::arena().with(json!({ "attacks": [{ "id": "poke", "drains": true }] })).begin(),
        20,
    );
    assert_eq!(
        distinct(picked!(events, Event::Healed { who: Fighter::Foe(_), amount, .. } => amount)),
        [1]
    );
}

#[test]
fn death_ends_the_adventure() {
    let mut adventure = World::arena().staged(json!({ "health": 2 }));
    play(&mut adventure, &[EAST]);
    assert_eq!(fight_out(&mut adventure).iter().filter(|&&event| event == Event::Died).count(), 1);
    assert_eq!((adventure.phase(), adventure.legal_commands()), (Phase::Dead, vec![]));
}
