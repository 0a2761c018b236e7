//! The text RPG's baked tables, against the figures of its design.

use game_common::Choice;
use game_tables::RPG;
use rpg_schema::{Ability, Monster, SaveKind, Status};

fn joined(parts: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    Vec::from_iter(parts.map(|part| part.to_string())).join(separator)
}

/// Each line starts with a row's id, and `figures` must write the rest of it.
#[track_caller]
fn assert_rows(lines: &[&str], figures: impl Fn(&str) -> String) {
    for (id, expected) in lines.iter().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(figures(id), expected, "{id}");
    }
}

#[test]
fn the_thirteen_monsters() {
    let lines = [
        "giant_bee 1 7 1d3 sting 1d3+poison 6 -",
        "crab_spider 2 7 2d8 bite 1d8+poison 25 -",
        "black_widow 3 6 3d6 bite 2d6+poison 50 -",
        "tarantula 4 5 4d8 bite 1d8+poison 125 -",
        "bat 1 6 0d1+1 scream 0d1+confusion 5 -",
        "giant_bat 2 6 2d4 bite 1d4 20 -",
        "goblin 1 6 1d8-1 sword 1d6 50 R",
        "goblin-warchief 2 5 2d6 sword 1d6 75 R",
        "goblin-king 3 4 0d8+15 sword 1d6 100 R",
        "bandit 1 6 1d6 sword 1d6 10 U",
        "berserker 1 7 1d8+1 broadsword 1d10 19 P",
        "wolf 1 9 1d6 maw/claw 1d6/1d4+bleed 30 -",
        "rock_baboon 2 6 2d6 club/bite 1d6/1d3 20 U",
    ];
    assert_rows(&lines, |id| {
        let Monster { level, ac, hp, attacks, xp, treasure, .. } = RPG.monsters.find(id).unwrap();
        let attacks = || attacks.iter().map(|&attack| RPG.attacks.get(attack).unwrap());
        let names = joined(attacks().map(|attack| attack.name.en), "/");
        let damage = joined(attacks().map(|attack| attack.damage), "/");
        let treasure = treasure.map_or("-".into(), |treasure| treasure.to_string());
        format!("{level} {ac} {hp} {names} {damage} {xp} {treasure}")
    });
}

#[test]
fn the_jobs_and_their_saving_throws() {
    let lines = [
        "fighter 1d8 1d4 strength 12 13 14 15 16",
        "wizard 1d4 1d10 intelligence 13 14 13 16 15",
        "thief 1d4 1d4 dexterity 13 14 13 16 15",
        "cleric 1d6 1d6 wisdom 11 12 14 16 15",
        "commoner 1d4 1d4 strength 15 14 16 17 16",
    ];
    assert_rows(&lines, |id| {
        let job = RPG.jobs.find(id).unwrap();
        let saves = joined(SaveKind::ALL.iter().map(|&kind| job.saves.get(kind)), " ");
        format!("{} {} {} {saves}", job.hit_die, job.mana_die, job.prime.key())
    });
}

#[test]
fn the_races_bonuses() {
    let lines = [
        "human 1 1 1 1 1 1",
        "elf 0 2 0 1 0 0",
        "dwarf 2 0 2 0 0 0",
        "halfling 0 2 0 0 0 1",
        "half_orc 2 0 1 0 0 0",
        "tiefling 0 0 0 1 0 2",
        "gnome 0 1 0 2 0 0",
        "dragonborn 2 0 0 0 0 1",
    ];
    assert_rows(&lines, |id| {
        let bonus = RPG.races.find(id).unwrap().bonus;
        joined(Ability::ALL.iter().map(|&ability| bonus.get(ability)), " ")
    });
}

#[test]
fn the_weapons_and_the_coins() {
    let weapons = [
        "dagger 1d4 10",
        "longsword 1d8 15",
        "bastardsword 2d4 30",
        "longbow 1d6 50",
        "battleaxe 1d8 30",
    ];
    assert_rows(&weapons, |id| {
        let weapon = RPG.items.find(id).unwrap();
        format!("{} {}", weapon.damage.unwrap(), weapon.price)
    });
    let coins = ["cc 1", "sc 10", "gc 100", "pc 500"];
    assert_rows(&coins, |id| RPG.coins.find(id).unwrap().value.to_string());
}

#[test]
fn something_causes_every_status() {
    let wielded = RPG.monsters.iter().flat_map(|monster| monster.attacks.iter());
    let attacks = wielded.map(|&id| RPG.attacks.get(id).unwrap().damage.status);
    let spells = RPG.spells.iter().map(|it| (it.damage, it.grants));
    let others = spells.chain(RPG.items.iter().map(|it| (it.damage, it.grants)));
    let others = others.flat_map(|(damage, grants)| [damage.and_then(|dice| dice.status), grants]);
    let caused = Vec::from_iter(attacks.chain(others).flatten());
    for status in Status::ALL {
        assert!(caused.contains(status), "{status:?}");
    }
}
