//! Long seeded games, by numbers and by random text.

use std::collections::BTreeSet;

use game_common::Lang;
use game_tables::fixtures::RPG;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rpg_master::{Master, Stage};
use rpg_rules::Command;

use crate::support::{assert_well_formed, fight_at, hero_at, master_of, rules, state, text};

const JOBS: [&str; 5] = ["fighter", "wizard", "thief", "cleric", "commoner"];

/// Every command that some run of choices carries out, as the state that it leaves.
fn reach(master: &Master, depth: usize, seen: &mut BTreeSet<String>, states: &mut Vec<String>) {
    for (index, choice) in master.choices().iter().enumerate() {
        let mut next = master.clone();
        let reply = next.choose(index);
        assert!(reply.understood, "{choice:?}");
        assert_well_formed(&next, &reply);
        let is_talk = next.stage() == Stage::Talking;
        let is_new = seen.insert(format!("{:?}", next.choices()));
        if reply.acted {
            states.push(format!("{:?}", state(&next)));
        } else if !choice.opens_menu && reply.request.is_none() {
            assert!(!reply.passages.is_empty() || next.choices() != master.choices(), "{choice:?}");
        }
        if choice.opens_menu && !is_talk && is_new && depth > 0 {
            reach(&next, depth - 1, seen, states);
        }
    }
}

#[test]
fn every_legal_command_has_a_line_and_can_be_reached_by_numbers() {
    let scenes = [
        hero_at("market", "cleric", 1),
        hero_at("inn", "fighter", 1),
        fight_at("bandit_camp", "wizard"),
        fight_at("toll_bridge", "thief"),
    ];
    for adventure in scenes {
        let master = master_of(&adventure, Lang::Zh);
        let mut states = Vec::new();
        reach(&master, 8, &mut BTreeSet::new(), &mut states);
        for line in master.legal_lines() {
            let (mut told, mut expected) = (master.clone(), adventure.clone());
            assert!(told.say(&line.command).understood, "{line:?}");
            let Some(deed) = line.deed else { continue };
            expected.apply(deed).unwrap();
            assert_eq!(state(&told), Some(expected.save()), "{line:?}");
            // A topic is a turn further on, after the greeting.
            let is_reached = states.contains(&format!("{:?}", state(&told)));
            assert!(is_reached || matches!(deed, Command::Ask(_)), "{line:?}");
        }
    }
}

#[test]
fn a_blow_is_told_with_its_figures() {
    let mut master = master_of(&fight_at("toll_bridge", "fighter"), Lang::En);
    let reply = master.say("attack bandit 2");
    let rpg_rules::Event::Struck { roll, .. } = reply.events[0] else { panic!("no blow") };
    let figures =
        format!("{}{:+} = {}, needing {}", roll.die, roll.modifier, roll.total(), roll.target);
    let told = &reply.passages[0];
    assert!(told.text.contains(&figures) && told.text.contains("Bandit 2"), "{told:?}");
    assert!(!told.may_be_retold());
}

#[test]
fn the_map_shows_what_has_been_seen() {
    let mut master = Master::with_hero(&rules(), 1, Lang::En, "Ann");
    master.say("west");
    let map = text(&master.say("map"));
    assert!(map.contains("[@@]-[ 1]-[ ?]") && map.contains("1 Emberford Square"), "{map}");
}

#[test]
fn the_hint_shows_the_way_to_the_quest() {
    let mut master = Master::with_hero(&rules(), 1, Lang::En, "Ann");
    assert!(!text(&master.say("hint")).contains("search"), "Maud is here");
    master.say("west");
    assert!(text(&master.say("hint")).contains("is 1 step from here. Start by going east"));
}

#[test]
fn a_talk_closes_when_the_hero_turns_to_something_else() {
    let mut master = Master::with_hero(&rules(), 1, Lang::En, "Ann");
    master.say("talk to maud");
    master.say("take wool");
    assert_eq!(master.stage(), Stage::Exploring);
}

#[test]
fn an_item_loses_its_capital_in_a_sentence() {
    let mut master = Master::with_hero(&rules(), 1, Lang::En, "Ann");
    assert!(master.choices().iter().any(|choice| choice.label == "Take the ball of wool"));
    assert!(text(&master.say("Take the Ball of wool")).contains("the ball of wool"));
    assert!(text(&master.say("inventory")).contains("Ball of wool"));
}

fn word() -> impl Strategy<Value = String> {
    let words = RPG.vocabulary.iter().flat_map(|row| row.zh.iter().chain(row.en.iter()).take(20));
    let names = (RPG.items.iter().map(|row| row.name))
        .chain(RPG.monsters.iter().map(|row| row.name))
        .chain(RPG.spells.iter().map(|row| row.name))
        .flat_map(|name| [name.zh, name.en]);
    let known = Vec::from_iter(words.copied().chain(names).map(|word| word.to_string()));
    let noise = any::<String>().prop_map(|noise| noise.replace(['{', '}'], ""));
    prop_oneof![8 => prop::sample::select(known), 1 => noise, 1 => "[0-9]{1,22}"]
}

fn line() -> impl Strategy<Value = String> {
    prop_oneof!["[1-4]", "[1-9]", prop::collection::vec(word(), 0..4).prop_map(|it| it.join(" "))]
}

proptest! {
    #![proptest_config(Config {
        cases: 40, max_shrink_iters: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_text_anywhere_gets_a_well_formed_reply(
        seed: u64,
        place in 0..RPG.places.len() * 5 / 4,
        lines in prop::collection::vec(line(), 100),
    ) {
        let (lang, job) = (Lang::ALL[seed as usize % 2], JOBS[seed as usize % JOBS.len()]);
        let mut master = match RPG.places.rows().get(place) {
            Some(place) => master_of(&hero_at(&place.id.key(), job, seed), lang),
            None => Master::new(&rules(), seed, lang),
        };
        let opening = master.opening();
        assert_well_formed(&master, &opening);
        for line in lines {
            let before = state(&master);
            let reply = master.say(&line);
            assert_well_formed(&master, &reply);
            prop_assert_eq!(reply.acted, state(&master) != before, "{}", line);
        }
        // Backing out of the menus always leads to something to do, or to a new game.
        let has_way_on = (0..12).any(|_| {
            let count = master.choices().len();
            let acts = (0..count).any(|index| {
                let reply = master.clone().choose(index);
                reply.acted || reply.request.is_some()
            });
            master.choose(if master.adventure().is_some() { count - 1 } else { 0 });
            acts
        });
        prop_assert!(has_way_on);
    }
}
