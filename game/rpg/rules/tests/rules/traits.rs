use super::*;

/// An arena whose hero is born with this trait, and whose fist always does 3.
fn gifted(mut cells: Value) -> World {
    cells["id"] = json!("gift");
    World::arena().with(json!({
        "traits": [cells],
        "races": [{ "id": "human", "traits": ["gift"] }],
        "settings": [{ "unarmed": "0d1+3" }],
    }))
}

fn with_amount(effect: &str, amount: i32) -> World {
    gifted(json!({ "effect": effect, "amount": amount }))
}

#[test]
fn plain_bonuses_show_on_the_sheet() {
    let sheet = |effect| with_amount(effect, 2).staged(json!({ "level": 2 })).sheet();
    assert_eq!((sheet("hit").hit, sheet("damage").damage.bonus, sheet("armour").ac), (2, 5, 7));
    assert_eq!((sheet("health").max_health, sheet("mana").max_mana), (104, 8));
    assert_eq!((sheet("carrying").capacity, sheet("extra_attacks").attacks), (82.0, 3));
    let saves = gifted(json!({ "effect": "save_bonus", "amount": 2, "saves": ["wands"] }))
        .begin()
        .sheet()
        .saves;
    assert_eq!((saves.wands, saves.poison), (11, 12));
}

#[test]
fn a_trait_waits_for_its_level() {
    let world = gifted(json!({ "effect": "hit", "amount": 1, "level": 2 }));
    assert_eq!([1, 2].map(|level| world.staged(json!({ "level": level })).sheet().hit), [0, 1]);
}

#[test]
fn darkness_hinders_all_but_dark_vision_and_light() {
    let hit = |world: World, pack: Value| {
        let cave = json!({ "places": [{ "id": "camp", "dark": true }], "items": [{ "id": "torch", "light": true }] });
        world.with(cave).staged(json!({ "pack": pack })).sheet().hit
    };
    assert_eq!(hit(World::new(), json!({})), -2);
    assert_eq!(hit(World::new(), json!({ "torch": 1 })), 0);
    assert_eq!(hit(with_amount("dark_vision", 0), json!({})), 0);
}

#[test]
fn an_extra_skill_goes_to_the_best_ability() {
    let world = with_amount("extra_skills", 1)
        .with(json!({ "backgrounds": [{ "id": "farmer", "skills": ["lore"] }] }));
    let mut adventure = world.staged(json!({ "scores": { "wisdom": 14 } }));
    assert_eq!(adventure.sheet().skills, [Skill::Lore, Skill::Perception]);
    assert_eq!(checks(&play(&mut adventure, &[Command::Search]))[0].modifier, 2 + 3);
}

#[test]
fn immunity_keeps_a_status_off() {
    let world = gifted(json!({ "effect": "immunity", "statuses": ["fear"] }))
        .with(json!({ "attacks": [{ "id": "poke", "damage": "0d1+fear" }] }));
    let events = spar(world.begin(), 20);
    assert_eq!(distinct(picked!(events, Event::Immune { status, .. } => status)), [Status::Fear]);
    assert_eq!(picked!(events, Event::StatusBegan { status, .. } => status), []);
}

#[test]
fn luck_rerolls_the_heros_ones_and_nobody_elses() {
    let events = spar(with_amount("luck", 1).staged(json!({ "rolled_health": 999 })), 120);
    assert_eq!(distinct(own_rolls(&events).iter().map(|roll| roll.rerolled)), [None, Some(1)]);
    assert_eq!(distinct(foe_rolls(&events).iter().map(|roll| roll.rerolled)), [None]);
}

#[test]
fn a_savage_blow_rolls_its_damage_twice() {
    let events = spar(with_amount("savage", 18).begin(), 60);
    let hits = own_rolls(&events).into_iter().filter(|roll| roll.success);
    assert_eq!(dealt(&events), Vec::from_iter(hits.map(|roll| if roll.die >= 18 { 6 } else { 3 })));
    assert_eq!(distinct(dealt(&events)), [3, 6]);
}

#[test]
fn stonecunning_works_only_underground() {
    let mut adventure = with_amount("stonecunning", 1)
        .with(json!({ "places": [{ "id": "field", "underground": true }] }))
        .begin();
    assert_eq!((adventure.sheet().hit, adventure.sheet().ac), (0, 9));
    play(&mut adventure, &[EAST]);
    assert_eq!((adventure.sheet().hit, adventure.sheet().ac), (1, 8));
}

#[test]
fn a_breath_comes_back_after_a_rest() {
    let mut adventure = gifted(json!({ "effect": "inborn_spell", "spell": "breath" }))
        .with(json!({ "spells": [{ "id": "breath", "jobs": [], "uses": 1, "target": "all_foes", "damage": "2d6" }] }))
        .begin();
    play(&mut adventure, &[EAST, cast("breath")]);
    assert_eq!(adventure.check(cast("breath")), Err(Refusal::NoUsesLeft));
    while adventure.apply(Command::Flee).is_ok() {}
    play(&mut adventure, &[Command::Rest(Rest::Short), EAST]);
    assert_eq!(adventure.check(cast("breath")), Ok(()));
}

#[test]
fn a_thief_creeps_up_stabs_from_behind_and_hides_again() {
    let mut thief = with_amount("stealth", 20).with(json!({
        "traits": [{ "id": "stab", "effect": "backstab", "amount": 3 }, { "id": "aim", "effect": "hit", "amount": 20 }],
        "jobs": [{ "id": "fighter", "traits": ["stab", "aim"] }],
        "monsters": [{ "id": "post", "initiative": 30 }],
        "settings": [{ "sure_miss": 0 }],
    })).begin();
    let events = play(&mut thief, &[EAST, ATTACK, ATTACK, Command::Hide, ATTACK]);
    assert_eq!(
        picked!(events, Event::Checked { purpose, .. } => purpose),
        [Purpose::Sneak, Purpose::Hide]
    );
    assert_eq!((dealt(&events), foe_rolls(&events).len()), (vec![9, 3, 9], 3));

    let mut fighter = World::arena().begin();
    play(&mut fighter, &[EAST]);
    assert_eq!(fighter.check(Command::Hide), Err(Refusal::WrongJob));
}

#[test]
fn spell_power_smiting_and_healing_add_their_amounts() {
    let events = |effect, undead: bool| {
        let world = with_amount(effect, 2).with(json!({
            "spells": [{ "id": "both", "damage": "0d1+5", "heals": "0d1+5" }],
            "monsters": [{ "id": "post", "undead": undead }],
        }));
        play(&mut world.staged(json!({ "health": 50 })), &[EAST, cast("both")])
    };
    assert_eq!(dealt(&events("spell_power", false)), [7]);
    assert_eq!([true, false].map(|undead| dealt(&events("smite", undead))[0]), [7, 5]);
    assert_eq!(picked!(events("healing", false), Event::Healed { amount, .. } => amount), [7]);
}

#[test]
fn learning_adds_experience_and_alertness_initiative() {
    let mut adventure = with_amount("learning", 20)
        .with(json!({ "monsters": [{ "id": "post", "hp": "0d1+1", "xp": 50 }] }))
        .begin();
    play(&mut adventure, &[EAST]);
    fight_out(&mut adventure);
    assert_eq!(adventure.sheet().xp, 60);
    let events = spar(with_amount("initiative", 25).begin(), 0);
    assert_eq!(picked!(events, Event::Initiative { modifier, .. } => modifier), [25, 0]);
}
