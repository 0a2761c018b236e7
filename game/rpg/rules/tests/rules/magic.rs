use super::*;

fn knowing(mut spell: Value) -> World {
    spell["id"] = json!("spell");
    World::arena().with(json!({
        "spells": [spell],
        "monsters": [{ "id": "ghost", "undead": true }],
        "encounters": [{ "id": "guard", "monsters": ["post", "ghost"] }],
        "items": [
            { "id": "scroll", "kind": "scroll", "spell": "spell" },
            { "id": "book", "kind": "book", "spell": "spell" },
        ],
    }))
}

#[test]
fn a_spell_costs_mana_and_grows_with_level_and_a_scroll_is_free() {
    let world = knowing(json!({ "mana": 3, "damage": "0d1+4", "growth": 1.5 }));
    let mut adventure = world.staged(json!({ "level": 3, "pack": { "scroll": 1 } }));
    assert_eq!(adventure.check(cast("spell")), Err(Refusal::NoFoe));
    assert_eq!(dealt(&play(&mut adventure, &[EAST, cast("spell"), use_up("scroll")])), [7, 7]);
    assert_eq!(adventure.check(cast("spell")), Err(Refusal::NoMana { missing: 2 }));
    assert_eq!(held(&adventure, "scroll"), 0);
}

#[test]
fn each_foe_saves_for_half_against_the_casters_prime_ability() {
    let world = knowing(json!({ "target": "all_foes", "damage": "0d1+8", "halved": true }));
    let mut adventure = world.staged(json!({ "scores": { "strength": 14 } }));
    play(&mut adventure, &[EAST]);
    let events = play(&mut adventure, &[cast("spell"); 30]);
    let saves = picked!(events, Event::Saved { roll, .. } => roll);
    assert_eq!((saves.len(), saves[0].target), (60, 17 - 1 + 2));
    assert_eq!(
        dealt(&events),
        Vec::from_iter(saves.iter().map(|it| if it.success { 4 } else { 8 }))
    );
}

#[test]
fn a_spell_against_the_undead_finds_only_them() {
    let mut adventure = knowing(json!({ "damage": "0d1+4", "undead_only": true })).begin();
    play(&mut adventure, &[EAST, cast("spell")]);
    assert_eq!(Vec::from_iter(adventure.foes().iter().map(|foe| foe.health)), [1000, 996]);
    assert_eq!(
        adventure.check(Command::Cast { spell: id("spell"), target: Some(0) }),
        Err(Refusal::NoEffect)
    );
}

#[test]
fn healing_adds_wisdom_and_is_not_wasted_on_the_healthy() {
    let world = knowing(json!({ "target": "caster", "heals": "0d1+4" }));
    assert_eq!(world.begin().check(cast("spell")), Err(Refusal::NoEffect));
    let mut adventure = world.staged(json!({ "health": 10, "scores": { "wisdom": 16 } }));
    play(&mut adventure, &[cast("spell")]);
    assert_eq!(adventure.sheet().health, 17);
}

#[test]
fn a_book_teaches_its_spell_once_the_level_is_reached() {
    let world =
        knowing(json!({ "target": "caster", "grants": "shield", "from_book": true, "level": 2 }));
    let reader = |level: u32| world.staged(json!({ "level": level, "pack": { "book": 2 } }));
    assert_eq!(reader(1).check(use_up("book")), Err(Refusal::LevelTooLow { needed: 2 }));
    let mut adventure = reader(2);
    assert_eq!(adventure.check(cast("spell")), Err(Refusal::UnknownSpell));
    play(&mut adventure, &[use_up("book"), cast("spell")]);
    assert_eq!(adventure.sheet().effects[0].turns, 3);
    assert_eq!(adventure.check(use_up("book")), Err(Refusal::AlreadyKnown));
}

#[test]
fn the_wonders_light_escape_recall_and_reveal() {
    let after = |wonder: &str, place: &str, commands: &[Command]| {
        let mut adventure = knowing(json!({ "target": "caster", "wonder": wonder }))
            .with(json!({
                "places": [{ "id": "camp", "dark": true, "hidden": ["book"] }, { "id": "moor" }],
            }))
            .staged(json!({ "place": place }));
        play(&mut adventure, &[commands, &[cast("spell")]].concat());
        adventure
    };
    assert_eq!(
        ["light", "reveal"].map(|wonder| after(wonder, "camp", &[]).is_dark()),
        [false, true]
    );
    assert_eq!(after("reveal", "camp", &[]).lying().len(), 1);
    assert_eq!(after("escape", "camp", &[EAST]).place().id, id("camp"));
    assert_eq!(after("recall", "moor", &[]).place().id, id("camp"));
}
