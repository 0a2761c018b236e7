//! Lines as players type them, from `everyday.tsv`.
//!
//! A row has a scene, with any lines that lead up to it; lines, with `|` between them; and what
//! each must come to. That is commands, or `-` for no change, or `=` and words of the answer.

use game_common::Lang;
use rpg_master::Master;

use crate::support::{assert_well_formed, fight_at, hero_at, master_of, state, text};

fn staged(scene: &str) -> Master {
    let mut parts = scene.split(" > ");
    let place = parts.next().unwrap();
    let adventure = match place.strip_prefix("fight ") {
        Some(place) => fight_at(place, "fighter"),
        None => hero_at(place, "fighter", 1),
    };
    let mut master = master_of(&adventure, Lang::En);
    parts.for_each(|line| assert!(master.say(line).understood, "{line}"));
    master
}

#[test]
fn each_line_does_what_it_says_and_no_more() {
    let mut wrong = Vec::new();
    for row in include_str!("everyday.tsv").lines().skip(1) {
        let [scene, lines, outcome] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let (start, answer) = (staged(scene), outcome.strip_prefix("= "));
        let mut expected = start.clone();
        for command in outcome.split("; ").filter(|_| answer.is_none() && outcome != "-") {
            assert!(expected.legal_lines().iter().any(|it| it.command == command), "{command}");
            expected.say(command);
        }
        for line in lines.split('|') {
            let mut master = start.clone();
            let reply = master.say(line);
            assert_well_formed(&master, &reply);
            let told = text(&reply);
            if state(&master) != state(&expected) || !told.contains(answer.unwrap_or_default()) {
                wrong.push(format!("{line}: {told}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn foes_of_one_kind_are_told_apart_by_their_wounds() {
    let mut save = serde_json::json!(fight_at("toll_bridge", "fighter").save());
    for (foe, health) in [(0, 1), (1, 6)] {
        save["fight"]["foes"][foe]["health"] = health.into();
        save["fight"]["foes"][foe]["max_health"] = 6.into();
    }
    let save = serde_json::from_value(save).unwrap();
    let fight = rpg_rules::Adventure::restore(&crate::support::rules(), &save).unwrap();
    let master = master_of(&fight, Lang::En);
    for (lines, index) in [
        ("hit the healthier bandit|attack the one with more hp|打血多的那個|砍沒受傷的強盜", 1),
        ("finish off the wounded one|attack the weakest|先打残血的|攻擊血比較少的強盜", 0),
    ] {
        for line in lines.split('|') {
            let events = master.clone().say(line).events;
            let struck = matches!(events.first(), Some(rpg_rules::Event::Struck { foe, .. }) if foe.index == index);
            assert!(struck, "{line}");
        }
    }
}

#[test]
fn no_command_changes_the_game_once_it_is_asked_about_or_denied() {
    let moods = [
        "{}?",
        "should I {}",
        "what if I {}",
        "maybe {}",
        "don't {}",
        "要不要{}",
        "{}嗎",
        "如果{}",
        "別{}",
    ];
    for start in ["square", "market", "fight goblin_hall"].map(staged) {
        for line in start.legal_lines().iter().filter(|it| !it.command.ends_with('?')) {
            for typed in moods.map(|mood| mood.replace("{}", &line.command)) {
                assert!(!start.clone().say(&typed).acted, "{typed}");
            }
        }
    }
}

#[test]
fn what_follows_an_ambush_is_left_undone_and_the_player_is_told() {
    let mut master = staged("south_road");
    let told = text(&master.say("go south and drink a potion"));
    assert!(told.contains("will have to wait"), "{told}");
    assert_eq!(master.adventure().unwrap().turns(), 1);
}
