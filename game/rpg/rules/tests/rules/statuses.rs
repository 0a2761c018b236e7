use super::*;

/// An arena in which one status has these figures, and the spell `hex` brings it.
fn world(status: Value) -> World {
    let hex = format!("0d1+{}", status["id"].as_str().unwrap());
    World::arena().with(json!({
        "statuses": [status],
        "spells": [
            { "id": "hex", "damage": hex }, { "id": "bolt", "damage": "0d1+5" },
            { "id": "mend", "target": "caster", "heals": "0d1+1" },
        ],
        "items": [{ "id": "scroll", "kind": "scroll", "spell": "bolt" }],
    }))
}

fn at_post(status: Value) -> Adventure {
    let mut adventure = world(status).staged(json!({ "pack": { "scroll": 1 } }));
    play(&mut adventure, &[EAST]);
    adventure
}

fn bearing(adventure: &Adventure, status: &str, turns: u32) -> Adventure {
    edited(adventure, json!({ "health": 50, "condition": { "statuses": { status: turns } } }))
}

/// The hero in a fight, under a status for three turns.
fn under(status: Value) -> Adventure {
    bearing(&at_post(status.clone()), status["id"].as_str().unwrap(), 3)
}

fn ticks(events: &[Event]) -> Vec<u32> {
    picked!(events, Event::Hurt { cause: Some(_), amount, .. } => amount)
}

fn ended(events: &[Event]) -> Vec<Status> {
    picked!(events, Event::StatusEnded { status, .. } => status)
}

#[test]
fn poison_hurts_for_its_turns_and_outlasts_the_fight_without_killing() {
    let poison = json!({ "id": "poison", "per_turn": "0d1+2" });
    assert_eq!(ticks(&play(&mut under(poison.clone()), &[ATTACK; 5])), [2, 2, 2]);
    let mut adventure = bearing(&at_post(poison), "poison", 90);
    while adventure.apply(Command::Flee).is_ok() {}
    play(&mut adventure, &[Command::Search; 30]);
    assert_eq!(adventure.sheet().health, 1);
    assert_eq!(ended(&play(&mut adventure, &[Command::Rest(Rest::Long)])), [Status::Poison]);
}

#[test]
fn healing_stops_bleeding() {
    let mut adventure = under(json!({ "id": "bleed", "per_turn": "0d1+1" }));
    assert_eq!(ticks(&play(&mut adventure, &[ATTACK, cast("mend"), ATTACK])), [1]);
}

#[test]
fn fire_thaws_ice_and_ice_puts_out_fire() {
    let both = world(json!({ "id": "burn" }))
        .with(json!({ "spells": [{ "id": "ice", "damage": "0d1+freeze" }] }));
    let events = play(&mut both.begin(), &[EAST, cast("hex"), cast("ice"), cast("hex")]);
    assert_eq!(ended(&events), [Status::Burn, Status::Freeze]);
}

#[test]
fn a_stunned_heros_turns_pass_by_themselves_but_only_three_in_a_row() {
    let mut adventure = bearing(&at_post(json!({ "id": "stun", "chance": 1 })), "stun", 99);
    let events = play(&mut adventure, &[ATTACK]);
    assert_eq!(picked!(events, Event::LostTurn { who, .. } => who), [Fighter::Hero; 3]);
    assert_eq!((foe_rolls(&events).len(), ended(&events)), (4, vec![Status::Stun]));
}

#[test]
fn every_blow_lands_on_the_paralysed() {
    let mut adventure = at_post(json!({ "id": "paralysis", "turns": 99 }));
    play(&mut adventure, &[cast("hex")]);
    assert_eq!(dealt(&play(&mut adventure, &[ATTACK; 20])).len(), 20);
}

#[test]
fn haste_adds_a_blow_and_fear_takes_it_away() {
    let mut hasted = under(json!({ "id": "haste" }));
    let mut afraid = bearing(&hasted, "fear", 3);
    assert_eq!([&mut hasted, &mut afraid].map(|it| own_rolls(&play(it, &[ATTACK])).len()), [2, 1]);
}

#[test]
fn the_blind_cannot_read_the_bound_cannot_flee_and_the_shocked_cannot_cast() {
    let cases = [
        (Status::Blind, use_up("scroll")),
        (Status::Bind, Command::Flee),
        (Status::Shock, cast("bolt")),
    ];
    for (status, command) in cases {
        assert_eq!(at_post(json!({ "id": status })).check(command), Ok(()));
        assert_eq!(under(json!({ "id": status })).check(command), Err(Refusal::Hindered(status)));
    }
}

#[test]
fn a_confused_foe_strikes_its_own_side() {
    let mut adventure = at_post(json!({ "id": "confusion", "chance": 1 }));
    let events = play(&mut adventure, &[cast("hex")]);
    assert_eq!((dealt(&events), foe_rolls(&events).len()), (vec![1], 0));
}

#[test]
fn a_sleeper_loses_its_turns_until_it_is_hurt() {
    let mut adventure = at_post(json!({ "id": "sleep", "chance": 1 }));
    assert_eq!(foe_rolls(&play(&mut adventure, &[cast("hex")])).len(), 0);
    assert_eq!(foe_rolls(&play(&mut adventure, &[cast("bolt")])).len(), 1);
}

#[test]
fn the_blow_that_shatters_ice_does_double() {
    let mut adventure = at_post(json!({ "id": "freeze" }));
    assert_eq!(dealt(&play(&mut adventure, &[cast("hex"), cast("bolt"), cast("bolt")])), [10, 5]);
}

#[test]
fn a_blessing_helps_hits_saves_and_checks() {
    let mut adventure = under(json!({ "id": "bless", "hit": 2, "saves": 3 }));
    assert_eq!((adventure.sheet().hit, adventure.sheet().saves.poison), (2, 9));
    assert_eq!(checks(&play(&mut adventure, &[Command::Flee]))[0].modifier, 3);
}

#[test]
fn a_shield_raises_what_foes_must_roll_while_it_lasts() {
    let events = play(&mut under(json!({ "id": "shield", "armour": 4 })), &[ATTACK; 3]);
    assert_eq!(Vec::from_iter(foe_rolls(&events).iter().map(|roll| roll.target)), [15, 15, 11]);
}

#[test]
fn the_invisible_pass_wanderers_by_and_strike_unseen_once() {
    let events = play(&mut under(json!({ "id": "invisible" })), &[ATTACK; 2]);
    assert_eq!(
        picked!(events, Event::Struck { unseen, roll, .. } => (unseen, roll.modifier)),
        [(true, 4), (false, 0)]
    );
    let busy =
        World::arena().with(json!({ "encounters": [{ "id": "guard", "chance": 1 }] })).begin();
    let met = |mut adventure: Adventure| {
        foe_rolls(&play(&mut adventure, &[EAST])).len() + adventure.foes().len() > 0
    };
    assert_eq!((met(bearing(&busy, "invisible", 3)), met(busy)), (false, true));
}

#[test]
fn flight_keeps_off_only_melee_and_always_escapes() {
    let fly = json!({ "id": "fly", "armour": 5 });
    let mut flying = under(fly.clone());
    let mut shot_at =
        world(fly).with(json!({ "attacks": [{ "id": "poke", "ranged": true }] })).resume(&flying);
    assert_eq!(
        [&mut flying, &mut shot_at].map(|it| foe_rolls(&play(it, &[ATTACK]))[0].target),
        [16, 11]
    );
    assert_eq!(play(&mut flying, &[Command::Flee])[0], Event::Fled);
}

#[test]
fn regeneration_heals_each_turn() {
    let events =
        play(&mut under(json!({ "id": "regeneration", "per_turn": "0d1+2" })), &[ATTACK; 5]);
    assert_eq!(picked!(events, Event::Healed { amount, .. } => amount), [2, 2, 2]);
}

#[test]
fn a_monsters_status_is_kept_off_by_its_save() {
    let world = world(json!({ "id": "poison", "save": "poison" }))
        .with(json!({ "attacks": [{ "id": "poke", "damage": "0d1+poison" }] }));
    let events = spar(world.begin(), 60);
    let saves = picked!(events, Event::Saved { roll, .. } => roll);
    assert_eq!(
        distinct(saves.iter().map(|roll| (roll.target, roll.success))),
        [(12, false), (12, true)]
    );
    let poisonings = picked!(events, Event::StatusBegan { status, .. } => status).len();
    assert_eq!(poisonings, saves.iter().filter(|it| !it.success).count());
    assert!(taken(&events).is_empty());
}
