#[allow(dead_code, unused_imports, unused_macros, reason = "the rules' own tests use all of it")]
#[path = "../../rules/tests/rules/fixture.rs"]
mod fixture;

use playtest::{Playtest, Request, Revision};
use serde_json::{Value, json};

use self::fixture::World;
use crate::Options;

/// An elder wants a ring that a post guards, and then a visit to the tower beyond a locked gate.
fn story() -> World {
    World::arena().with(json!({
        "jobs": [{ "id": "squire", "name": { "zh": "侍從", "en": "Squire" } }],
        "monsters": [{ "id": "post", "hp": "1d4" }],
        "items": [{ "id": "ring", "kind": "quest" }],
        "loot": [{ "monster": "post", "item": "ring" }],
        "npcs": [{ "id": "elder" }],
        "places": [
            { "id": "camp", "west": "pond" }, { "id": "pond", "x": -1, "east": "camp" },
            { "id": "field", "east": "tower" }, { "id": "tower", "x": 2, "west": "field" },
        ],
        "locks": [{ "id": "gate", "place": "field", "direction": "east", "after": "ring" }],
        "quests": [
            { "id": "ring", "giver": "elder" },
            { "id": "last", "after": "ring" },
            { "id": "stroll", "kind": "side", "giver": "elder" },
        ],
        "steps": [
            { "id": "slay", "quest": "ring", "order": 1, "goal": "kill", "monster": "post" },
            { "id": "bring", "quest": "ring", "order": 2, "goal": "deliver", "item": "ring", "npc": "elder" },
            { "id": "climb", "quest": "last", "goal": "go", "place": "tower" },
            { "id": "wade", "quest": "stroll", "goal": "go", "place": "pond" },
        ],
    }))
}

fn deadly_story() -> World {
    story().with(json!({
        "monsters": [{ "id": "post", "hp": "0d1+1000" }],
        "attacks": [{ "id": "poke", "damage": "0d1+9999" }],
    }))
}

fn request(world: &World, options: &str) -> Request<Options> {
    Request::parse(world.content(), options).unwrap()
}

fn played(world: &World, options: &str) -> Value {
    request(world, options).summary().unwrap().json
}

fn total(result: &Value, list: &str, key: &str) -> u64 {
    result[list].as_array().unwrap().iter().map(|row| row[key].as_u64().unwrap()).sum()
}

#[test]
fn the_expert_follows_the_main_line_and_the_thorough_bot_does_every_quest() {
    for (bot, side_quests) in [("expert", 0), ("thorough", 6)] {
        let result = played(&story(), &format!("--bot {bot} --runs 6"));
        let wins = [&result["jobs"][0]["wins"], &result["jobs"][1]["wins"], &result["stuck"]];
        assert_eq!(json!(wins), json!([3, 3, 0]), "{result}");
        assert_eq!(result["stages"][2]["done"], side_quests);
    }
}

#[test]
fn each_death_is_counted_once_in_every_list() {
    let result = played(&deadly_story(), "--runs 6");
    assert_eq!(result["died"], 6, "{result}");
    let [quests, places, killers] =
        ["stages", "deadly_places", "killers"].map(|list| total(&result, list, "lost"));
    assert_eq!([quests + result["lost_off_quest"].as_u64().unwrap(), places, killers], [6; 3]);
}

#[test]
fn a_run_with_no_way_on_is_listed_as_stuck() {
    let shut = story().with(json!({ "locks": [{ "id": "gate", "after": "last" }] }));
    let result = played(&shut, "--runs 1");
    assert_eq!(json!([result["stuck"], result["stuck_runs"][0]["step"]]), json!([1, "climb"]));
}

#[test]
fn a_job_is_found_by_name() {
    let result = played(&story(), "--runs 2 --job 侍從");
    assert_eq!(json!([result["jobs"][0]["id"], result["jobs"][0]["runs"]]), json!(["squire", 2]));
}

#[test]
fn a_comparison_shows_where_runs_now_end() {
    let (name, commit) = Default::default();
    let revision = Revision { name, commit, content: story().content(), edits: Vec::new() };
    let result =
        request(&deadly_story(), "--runs 6 --job fighter").compare(&revision).unwrap().json;
    let usual = &result["usual"];
    assert_eq!(json!([usual["wins"]["before"], usual["wins"]["after"]]), json!([6, 0]));
    assert_eq!(result["jobs"][0]["wins"], usual["wins"]);
    assert_eq!(
        json!([usual["stages"][0]["quest"], usual["stages"][0]["lost"]["after"]]),
        json!(["ring", 6])
    );
}

#[test]
fn the_report_has_both_bots_and_every_job() {
    let page = Options::report(&request(&story(), "--runs 4")).unwrap().files.remove(0).1;
    for expected in
        ["| All runs | 100.0% (51.0–100.0) | 100.0% (51.0–100.0) |", "| Squire 侍從 | 100.0%"]
    {
        assert!(page.contains(expected), "{page}");
    }
}
