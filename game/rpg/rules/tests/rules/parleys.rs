//! Defending, and talking foes round.

use super::*;

fn facing(post: Value) -> Adventure {
    let mut adventure = World::arena()
        .with(json!({
            "monsters": [post],
            "items": [{ "id": "letter", "kind": "quest" }, { "id": "gem", "kind": "valuable" }],
            "loot": [{ "monster": "post", "item": "letter" }, { "monster": "post", "item": "gem" }],
        }))
        .begin();
    play(&mut adventure, &[EAST]);
    adventure
}

#[test]
fn defending_makes_one_round_of_blows_miss_more_and_the_next_attack_surer() {
    let mut adventure = facing(json!({ "id": "post" }));
    let rounds = [ATTACK, Command::Defend, ATTACK, ATTACK].map(|it| play(&mut adventure, &[it]));
    let needed = rounds.each_ref().map(|events| foe_rolls(events)[0].target);
    assert_eq!(needed.map(|it| it - needed[0]), [0, 4, 0, 0]);
    let modifiers = Vec::from_iter(own_rolls(&rounds.concat()).iter().map(|roll| roll.modifier));
    assert_eq!(modifiers, [0, 4, 0]);
}

#[test]
fn foes_who_give_up_stay_beaten_and_part_only_with_what_a_quest_needs() {
    let mut adventure = facing(json!({ "id": "post", "parley": -20, "xp": 50 }));
    let money = adventure.sheet().money;
    play(&mut adventure, &[Command::Parley, WEST, EAST]);
    assert_eq!(adventure.phase(), Phase::Exploring);
    assert_eq!((adventure.sheet().xp, adventure.sheet().money), (25, money));
    assert_eq!([held(&adventure, "letter"), held(&adventure, "gem")], [1, 0]);
}

#[test]
fn a_parley_takes_foes_who_talk_and_is_tried_once() {
    assert_eq!(facing(json!({ "id": "post" })).check(Command::Parley), Err(Refusal::NoParley));
    let mut adventure = facing(json!({ "id": "post", "parley": 30 }));
    let events = play(&mut adventure, &[Command::Parley]);
    assert_eq!((checks(&events)[0].success, foe_rolls(&events).len()), (false, 1));
    assert_eq!(adventure.check(Command::Parley), Err(Refusal::AlreadyParleyed));
}

#[test]
fn wounded_foes_listen_better() {
    let fresh = facing(json!({ "id": "post", "parley": 15 }));
    let mut save = json!(fresh.save());
    save["fight"]["foes"][0]["health"] = 500.into();
    let wounded = edited(&fresh, json!({ "fight": save["fight"] }));
    let modifier = |it: &Adventure| it.parley_terms().unwrap().1;
    assert_eq!(modifier(&wounded) - modifier(&fresh), 4);
}
