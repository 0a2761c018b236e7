use super::*;

/// The elder's errand uses every goal, and leads to the last quest.
pub fn story() -> World {
    World::arena().with(json!({
        "monsters": [{ "id": "post", "hp": "1d4" }],
        "items": [{ "id": "ring", "kind": "quest" }, { "id": "gem", "price": 5 }],
        "loot": [{ "monster": "post", "item": "ring" }],
        "npcs": [{ "id": "elder" }],
        "places": [{ "id": "field", "east": "tower" }, { "id": "tower", "x": 2, "west": "field" }],
        "locks": [{ "id": "gate", "place": "field", "direction": "east", "after": "errand" }],
        "quests": [
            { "id": "errand", "giver": "elder", "xp": 50, "gold": 2, "items": ["gem"] },
            { "id": "last", "after": "errand" },
        ],
        "steps": [
            { "id": "slay", "quest": "errand", "order": 1, "goal": "kill", "monster": "post" },
            { "id": "find", "quest": "errand", "order": 2, "goal": "fetch", "item": "ring" },
            { "id": "bring", "quest": "errand", "order": 3, "goal": "deliver", "item": "ring", "npc": "elder" },
            { "id": "climb", "quest": "last", "order": 1, "goal": "go", "place": "tower" },
            { "id": "report", "quest": "last", "order": 2, "goal": "talk", "npc": "elder" },
        ],
    }))
}

fn talk() -> Command {
    Command::Talk(id("elder"))
}

fn to_do(adventure: &Adventure) -> Option<&'static str> {
    adventure.quests().first()?.step.map(|step| step.id.key().as_str())
}

#[test]
fn the_story_goes_step_by_step_to_its_ending() {
    let mut adventure = story().begin();
    assert!(to_do(&adventure).is_none() && adventure.has_business(adventure.people()[0]));
    play(&mut adventure, &[talk(), talk(), EAST]);
    assert_eq!(to_do(&adventure), Some("slay"));
    fight_out(&mut adventure);
    assert_eq!(to_do(&adventure), Some("bring"));
    assert!(matches!(adventure.check(EAST), Err(Refusal::Locked(_))));
    play(&mut adventure, &[WEST, talk()]);
    let sheet = adventure.sheet();
    assert_eq!((sheet.xp, sheet.money), (50, 200));
    assert_eq!((held(&adventure, "gem"), held(&adventure, "ring")), (1, 0));
    play(&mut adventure, &[EAST, EAST, WEST, WEST]);
    assert!(!adventure.is_won());
    assert_eq!(play(&mut adventure, &[talk()]).last(), Some(&Event::Won));
    assert!(adventure.is_won() && adventure.check(EAST).is_ok());
}

#[test]
fn what_was_done_before_the_quest_asks_still_counts() {
    let mut adventure = story()
        .with(json!({ "encounters": [{ "id": "guard", "monsters": ["post", "post"] }] }))
        .begin();
    play(&mut adventure, &[EAST]);
    fight_out(&mut adventure);
    assert_eq!(held(&adventure, "ring"), 1, "no more drop than the story needs");
    play(&mut adventure, &[WEST, talk()]);
    assert_eq!(to_do(&adventure), Some("climb"));
}

#[test]
fn greetings_and_topics_follow_the_story() {
    let mut adventure = story().with(json!({ "dialogue": [
        { "id": "hurry", "npc": "elder", "from": "errand", "text": words("hurry") },
        { "id": "hint", "npc": "elder", "topic": words("where"), "step": "slay" },
        { "id": "more", "npc": "elder", "topic": words("and"), "follows": "hint", "gives": ["gem"] },
    ] })).begin();
    let topics =
        |it: &Adventure| Vec::from_iter(it.topics(id("elder")).iter().map(|line| line.id.key()));
    assert_eq!(adventure.check(Command::Ask(id("hint"))), Err(Refusal::NoTopic));
    let events = play(&mut adventure, &[talk(), talk()]);
    assert_eq!(
        picked!(events, Event::Said { text, .. } => text.en),
        ["greeting", "opening", "hurry"]
    );
    assert_eq!(topics(&adventure), ["hint"]);
    play(&mut adventure, &[Command::Ask(id("hint")), Command::Ask(id("more"))]);
    assert_eq!((topics(&adventure).len(), held(&adventure, "gem")), (1, 1));
}

#[test]
fn a_failed_check_costs_nothing_and_can_be_tried_the_next_day() {
    let mut adventure = story()
        .with(json!({ "dialogue": [{
        "id": "beg", "npc": "elder", "topic": words("please"), "failure": words("no"),
        "skill": "persuasion", "difficulty": 25, "cost": 1, "takes": "gem", "heals": true,
    }] }))
        .staged(json!({ "money": 100, "pack": { "gem": 1 }, "scores": { "charisma": 14 } }));
    let beg = Command::Ask(id("beg"));
    let roll = checks(&play(&mut adventure, &[beg]))[0];
    assert_eq!((roll.modifier, roll.success), (2, false));
    assert_eq!(adventure.check(beg), Err(Refusal::TriedToday));
    while held(&adventure, "gem") > 0 {
        assert_eq!(adventure.sheet().money, 100);
        play(&mut adventure, &[Command::Rest(Rest::Long); 3]);
        play(&mut adventure, &[beg]);
    }
    assert_eq!(adventure.sheet().money, 0);
}
