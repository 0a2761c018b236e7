use game_common::Lang;
use rpg_master::{Master, Request, Stage};
use rpg_rules::{Creation, LONGEST_NAME};

use crate::support::{assert_well_formed, id, rules, text};

fn after(lines: &[&str]) -> Master {
    let mut master = Master::new(&rules(), 7, Lang::Zh);
    let opening = master.opening();
    assert_well_formed(&master, &opening);
    for line in lines {
        let reply = master.say(line);
        assert!(reply.understood, "{line}");
        assert_well_formed(&master, &reply);
    }
    master
}

#[test]
fn a_hero_is_made_in_words_of_either_language() {
    let master = after(&["我叫阿爾薩斯", "I'd like to be a half-orc", "牧师", "隨便", "farmer"]);
    let sheet = master.adventure().unwrap().sheet();
    assert_eq!(sheet.name, "阿爾薩斯");
    let chosen = (sheet.race.id, sheet.job.id, sheet.background.id);
    assert_eq!(chosen, (id("half_orc"), id("cleric"), id("farmer")));
}

#[test]
fn a_question_is_answered_and_a_denial_picks_nothing() {
    for (line, told) in [
        ("what does a cleric do?", "牧師"),
        ("法師厲害嗎", "法師"),
        ("anything but a wizard", "不選"),
        ("不要法師", "不選"),
    ] {
        let mut master = after(&["Ann", "human"]);
        assert!(text(&master.say(line)).contains(told), "{line}");
        assert_eq!(master.draft().job, None, "{line}");
    }
    assert_eq!(after(&["Ann", "human", "not a wizard, a thief"]).draft().job, Some(id("thief")));
    assert_eq!(after(&["I'm Tess"]).draft().name.unwrap(), "Tess");
    assert_eq!(after(&["what should I call myself?"]).stage(), Stage::Naming);
}

#[test]
fn every_option_is_offered_and_explained() {
    for (lines, count) in [(&["Ann"][..], 8), (&["Ann", "1"], 5), (&["Ann", "1", "1", "1"], 5)] {
        let choices = after(lines).choices();
        assert_eq!(choices.iter().filter(|choice| !choice.help.is_empty()).count(), count);
    }
}

#[test]
fn the_player_places_the_rolls_and_can_take_an_answer_back() {
    let lines =
        ["Ann", "elf", "back", "human", "wizard", "str", "返回", "魅力", "wis", "dex", "int"];
    let master = after(&[&lines[..], &["con", "1"]].concat());
    let scores = master.adventure().unwrap().sheet().scores;
    let rolls = Creation::new(&rules(), 7).rolls().clone().map(|roll| roll.score + 1);
    let placed = [scores.charisma, scores.wisdom, scores.dexterity, scores.intelligence];
    assert_eq!((&placed[..], scores.strength), (&rolls[..4], rolls[5]));
}

#[test]
fn a_name_stays_text() {
    let mut master = Master::new(&rules(), 1, Lang::En);
    let reply = master.say("x{name}\u{1b}[2J\u{202e}{level}");
    assert!(text(&reply).starts_with("x{name}[2J{level}."), "{}", text(&reply));
    let mut master = Master::with_hero(&rules(), 1, Lang::En, &"長".repeat(5000));
    assert!(text(&master.opening()).contains(&"長".repeat(LONGEST_NAME)));
    assert_eq!(master.draft().name.unwrap().chars().count(), LONGEST_NAME);
}

#[test]
fn naming_takes_no_blank_and_still_lets_the_player_leave() {
    let mut master = after(&[]);
    assert!(!master.say(" \t").understood);
    assert_eq!(master.say("quit").request, Some(Request::Quit));
    assert_eq!(master.stage(), Stage::Naming);
    assert_eq!(Master::with_hero(&rules(), 1, Lang::En, " ").stage(), Stage::Exploring);
}
